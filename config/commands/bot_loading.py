"""Finds the bot that an argument of `dominion simulate` names.

That is a built-in bot (`normal`), a strategy file (`smithy.json`, `bots.xml#Smithy`), or a class or function in the
user's own Python (`my_bot:Curser`, or `bots/mine.py:decide`).
"""

import inspect
import random
import sys
import sysconfig
import traceback
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from bots import BOTS, BotKind
from config.commands.errors import CommandFailed
from config.commands.json_files import reporting_errors_in
from config.commands.strategy_files import read_strategy_file, split_argument
from engine import Move, View
from engine.names import suggest, to_id

SEED_BITS = 64
# When a user's bot fails, the message points to the last line of the traceback that is outside these folders.
NOT_THE_USERS_CODE = [
    *(Path(__file__).parents[2] / package for package in ("engine", "bots", "config")),
    Path(sysconfig.get_path("stdlib")),
]


def find_bot(argument: str) -> BotKind:
    if to_id(argument) in BOTS:
        return BOTS[to_id(argument)]
    _, colon, name = argument.rpartition(":")
    if colon and name.isidentifier() and ".xml#" not in argument.lower():
        # Imported now, so that a mistake is reported before any game starts.
        _import_class_or_function(argument)
        return BotKind(argument, partial(UsersBot, argument))
    return _read_strategy(argument)


def _read_strategy(argument: str) -> BotKind:
    with reporting_errors_in(argument):
        path, player = split_argument(argument)
        # A word with no folder and no extension is more likely a bot's name, misspelled, than a missing file.
        if path.stem == argument and not path.exists():
            raise CommandFailed(f"There is no bot or file called {argument!r}. {suggest(argument, BOTS)}")
        kind = read_strategy_file(path, player)
    for warning in kind.warnings:
        print(f"dominion: warning: {argument}: {warning}", file=sys.stderr)
    return kind


class UsersBot:
    """Wraps the bot that `reference` (module:name) names. If it fails, the user gets one line and no traceback."""

    def __init__(self, reference: str, rng: random.Random) -> None:
        self._reference = reference
        # A bot that calls `random.choice` and the like should also play the same game for the same seed.
        random.seed(rng.getrandbits(SEED_BITS))
        bots_own_rng = random.Random(rng.getrandbits(SEED_BITS))
        class_or_function = _import_class_or_function(reference)
        self._decide = _call_users_code(reference, _make_decide_function, class_or_function, bots_own_rng)

    def __str__(self) -> str:
        return self._reference

    def decide(self, view: View) -> Move:
        move = _call_users_code(self._reference, self._decide, view)
        if not isinstance(move, Move):
            raise CommandFailed(f"{self._reference} returned {move!r:.60} instead of a Move.")
        return move


def _make_decide_function(class_or_function: Callable[..., Any], rng: random.Random) -> Callable[[View], object]:
    """A function is used as it is, and a class gives its `decide` method. Either gets `rng` if it asks for it."""
    takes_rng = "rng" in inspect.signature(class_or_function).parameters
    with_rng = partial(class_or_function, rng=rng) if takes_rng else class_or_function
    return with_rng().decide if inspect.isclass(class_or_function) else with_rng


@cache
def _import_class_or_function(reference: str) -> object:
    module_name, _, name = reference.rpartition(":")
    folder = Path.cwd()
    if module_name.endswith(".py"):
        file = Path(module_name)
        folder, module_name = file.expanduser().resolve().parent, file.stem
    sys.path.insert(0, str(folder))
    module = _call_users_code(reference, import_module, module_name)
    found = getattr(module, name, None)
    is_bot_class = inspect.isclass(found) and hasattr(found, "decide")
    if not (is_bot_class or inspect.isfunction(found)):
        raise CommandFailed(
            f"{reference}: {module_name} has no function {name}, and no such class with a decide method."
        )
    return found


def _call_users_code(reference: str, function: Callable[..., Any], *arguments: object) -> Any:
    """Call the function, and turn any exception into a `CommandFailed` that points to the user's own line."""
    try:
        return function(*arguments)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        users_frames = [frame for frame in frames if _is_users_code(Path(frame.filename))]
        place = f" ({users_frames[-1].filename}, line {users_frames[-1].lineno})" if users_frames else ""
        message_in_one_line = " ".join(str(error).split())
        raise CommandFailed(f"{reference}{place}: {type(error).__name__}: {message_in_one_line}") from None


def _is_users_code(file: Path) -> bool:
    return file.is_file() and not any(file.is_relative_to(folder) for folder in NOT_THE_USERS_CODE)
