"""The bots that a command line can name: built in, a strategy file, or the user's own Python."""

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
from config.commands.files import blaming, read_document
from engine import Move, View
from engine.names import suggest, to_id

MAX_STRATEGY = 100_000


def find_bot(argument: str) -> BotKind:
    path = Path(argument).expanduser()
    if to_id(argument) in BOTS:
        return BOTS[to_id(argument)]
    if ":" in argument and argument.rpartition(":")[2].isidentifier():
        _load(argument)
        return BotKind(argument, partial(UsersBot, argument))
    with blaming(argument):
        if not path.exists() and path.stem == argument:
            raise CommandFailed(f"There is no bot or file called {argument!r}. {suggest(argument, BOTS)}")
        kind = BotKind.from_strategy(read_document(path, MAX_STRATEGY), path.stem)
    for warning in kind.warnings:
        print(f"dominion: warning: {argument}: {warning}", file=sys.stderr)
    return kind


class UsersBot:
    """The user's bot, with its failures put in one line that points into the user's code."""

    def __init__(self, reference: str, rng: random.Random) -> None:
        self._reference = reference
        # So that a bot which uses the module's own generator repeats itself for a seed too.
        random.seed(rng.getrandbits(64))
        self._decide = _running(reference, _instantiate, _load(reference), random.Random(rng.getrandbits(64)))

    def __str__(self) -> str:
        return self._reference

    def decide(self, view: View) -> Move:
        move = _running(self._reference, self._decide, view)
        if not isinstance(move, Move):
            raise CommandFailed(f"{self._reference} returned {move!r:.60} instead of a Move.")
        return move


def _instantiate(target: Callable[..., Any], rng: random.Random) -> Callable[[View], object]:
    call = partial(target, rng=rng) if "rng" in inspect.signature(target).parameters else target
    return call().decide if inspect.isclass(target) else call


@cache
def _load(reference: str) -> object:
    module, _, name = reference.rpartition(":")
    folder = Path.cwd()
    if module.endswith(".py"):
        folder, module = Path(module).expanduser().resolve().parent, Path(module).stem
    sys.path.insert(0, str(folder))
    target = getattr(_running(reference, import_module, module), name, None)
    if not (hasattr(target, "decide") if inspect.isclass(target) else inspect.isfunction(target)):
        raise CommandFailed(f"{reference}: {module} has no function {name}, and no such class with a decide method.")
    return target


def _running(reference: str, function: Callable[..., Any], *arguments: object) -> Any:
    try:
        return function(*arguments)
    except Exception as error:
        theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_users(Path(frame.filename))]
        place = f" ({theirs[-1].filename}, line {theirs[-1].lineno})" if theirs else ""
        raise CommandFailed(f"{reference}{place}: {type(error).__name__}: {' '.join(str(error).split())}") from None


def _is_users(file: Path) -> bool:
    ours = [Path(__file__).parents[2] / package for package in ("engine", "bots", "config")]
    return file.is_file() and not any(map(file.is_relative_to, [*ours, Path(sysconfig.get_path("stdlib"))]))
