"""Turns the command's arguments into the games to be played, and one of those games back into a command."""

import re
import shlex
from argparse import Namespace
from collections.abc import Sequence
from itertools import combinations
from math import ceil, comb

from bots import BotKind
from bots.simulation import BATCHES, Match, split
from config.commands.errors import CommandFailed
from config.commands.simulate.batches import Batch, Wanted
from engine import PRESETS, InvalidInput, Rules
from engine.names import look_up
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

DEFAULT_GAMES = 1000
# Enough for every pair of 200 bots.
MAX_MATCHES = 20_000
LIST_SEPARATOR = re.compile(r"[,;\t\r\n]")
BYTE_ORDER_MARK = "\ufeff"


def batches_for(kinds: Sequence[BotKind], arguments: Namespace, seed: str) -> list[Batch]:
    """A match for every group of bots that fills the seats, each split into batches.

    All matches have the same seed. So each is the very simulation that its bots would play if they were named alone.
    """
    groups = _groups(len(kinds), arguments.seats)
    preset = None if arguments.preset is None else PRESETS[look_up(arguments.preset, PRESETS, "preset")]
    kingdom = preset.kingdom if preset else _names_in(arguments.kingdom)
    sets = _names_in(arguments.sets)
    rules = Rules(edition=arguments.edition or (preset.edition if preset else 1), colonies=arguments.colonies)
    wanted = Wanted(logs=arguments.log, records=bool(arguments.records), turn_totals=bool(arguments.plot))
    parts = list(split(_game_numbers(arguments), ceil(BATCHES / len(groups))))
    batches = []
    for players in groups:
        seated = [kinds[player] for player in players]
        try:
            match = Match(seated, seed, kingdom, sets, rules, arguments.fixed_seats)
        except InvalidInput as error:
            which = f"{' against '.join(kind.name for kind in seated)}: " if len(groups) > 1 else ""
            raise CommandFailed(which + error.detail) from None
        batches += [Batch(match, players, numbers, wanted) for numbers in parts]
    return batches


def _groups(bots: int, seats: int | None) -> list[tuple[int, ...]]:
    seats = seats or (bots if bots <= MAX_PLAYERS else MIN_PLAYERS)
    if seats > bots:
        raise CommandFailed(f"{seats} seats need at least {seats} bots, not {bots}. A bot may be named more than once.")
    if (matches := comb(bots, seats)) > MAX_MATCHES:
        raise CommandFailed(f"{bots} bots in {seats} seats make {matches:,} matches, and the limit is {MAX_MATCHES:,}.")
    return list(combinations(range(bots), seats))


def _game_numbers(arguments: Namespace) -> range:
    if arguments.only is not None:
        return range(arguments.only, arguments.only + 1)
    return range(arguments.games or (1 if arguments.log else DEFAULT_GAMES))


def _names_in(text: str) -> list[str]:
    """Split a list of names, as it is typed or as it is pasted from a file or a spreadsheet."""
    names = [part.strip(f' "{BYTE_ORDER_MARK}') for part in LIST_SEPARATOR.split(text)]
    return [name for name in names if name]


def replay_command(arguments: Namespace, seed: str, players: Sequence[int], number: int) -> str:
    """The command that plays one game again, and prints its log. `players` are places in the list of bots."""
    sets = ",".join(_names_in(arguments.sets))
    options = {
        "preset": arguments.preset,
        "kingdom": ",".join(_names_in(arguments.kingdom)) or None,
        "sets": None if sets == "base" else sets,
        "edition": arguments.edition,
        "seed": seed,
        "only": number,
    }
    switches = {
        "colonies": arguments.colonies is True,
        "no-colonies": arguments.colonies is False,
        "fixed-seats": arguments.fixed_seats,
        "log": True,
    }
    words = ["dominion", "simulate", *(arguments.bots[player] for player in players)]
    # With "=", even a seed that starts with a dash is taken as a value.
    words += [f"--{name}={value}" for name, value in options.items() if value is not None]
    words += [f"--{name}" for name, is_on in switches.items() if is_on]
    return shlex.join(words)
