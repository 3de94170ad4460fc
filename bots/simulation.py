"""`simulate`, which plays many games between bots, in several processes if asked, and adds up the results."""

import signal
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import Final

from bots.bot import play_out
from bots.catalogue import BotKind, kingdom_for
from bots.tally import Tally
from engine import Game, InvalidInput, Rules

# The games are split into at most this many batches: enough for a smooth progress bar, and to keep all processes busy.
BATCHES: Final = 200


@dataclass(frozen=True)
class Report:
    """The results of a simulation. `players` are in the order given, and `cpu_seconds` counts all processes."""

    games: int
    players: list[Tally]
    cpu_seconds: float


@dataclass(frozen=True)
class _Match:
    """The set-up that all games of a simulation share."""

    kinds: Sequence[BotKind]
    seed: str
    kingdom: Sequence[str]
    rules: Rules
    sets: Sequence[str]
    fixed_seats: bool

    def start(self, number: int) -> Game:
        seed = f"{self.seed}/{number}"
        return Game.start(len(self.kinds), seed=seed, kingdom=self.kingdom, rules=self.rules, sets=self.sets)

    def play(self, numbers: range) -> Report:
        """Play the games with these numbers. A game depends only on its number, not on the process that plays it."""
        began = time.process_time()
        tallies = [Tally(kind.name) for kind in self.kinds]
        for number in numbers:
            shift = 0 if self.fixed_seats else number
            # Which of the kinds sits in each seat.
            seating = [(seat - shift) % len(tallies) for seat in range(len(tallies))]
            rng = Random(f"bots/{self.seed}/{number}")
            result = play_out(self.start(number), [self.kinds[player].make(rng) for player in seating])
            for seat, player in enumerate(seating):
                tallies[player].count(result, seat)
        return Report(len(numbers), tallies, time.process_time() - began)


def simulate(
    kinds: Sequence[BotKind],
    games: int,
    *,
    seed: str,
    kingdom: Iterable[str] = (),
    sets: Iterable[str] = ("base",),
    rules: Rules | None = None,
    fixed_seats: bool = False,
    jobs: int = 1,
    progress: Callable[[int], object] | None = None,
) -> Report:
    """Play games between the bots. `progress` is called now and then with the number of games done.

    Seats rotate unless `fixed_seats` is set. The kingdom has the cards in `kingdom` and those that the bots need, and
    the rest is drawn from the `sets`, anew for each game. The same seed gives the same results with any number of
    `jobs` (processes). For more than one, pickle must be able to send the kinds to them.
    """
    if games < 1:
        raise InvalidInput("games", "min_value", "At least one game must be played.")
    match = _Match(kinds, seed, kingdom_for(kinds, kingdom), rules or Rules(), tuple(sets), fixed_seats)
    # Start one game here, so that a wrong set-up raises its error before any process is started.
    match.start(0)
    size = ceil(games / BATCHES)
    batches = [range(first, min(games, first + size)) for first in range(0, games, size)]
    total = Report(0, [Tally(kind.name) for kind in kinds], 0)
    for part in _reports(match, batches, min(jobs, len(batches))):
        players = [a + b for a, b in zip(total.players, part.players, strict=True)]
        total = Report(total.games + part.games, players, total.cpu_seconds + part.cpu_seconds)
        if progress is not None:
            progress(total.games)
    return total


def _reports(match: _Match, batches: list[range], jobs: int) -> Iterator[Report]:
    if jobs == 1:
        yield from map(match.play, batches)
        return
    # With the default handler for SIGINT, Ctrl-C ends the worker processes at once, without a traceback from each.
    with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)) as pool:
        yield from pool.map(match.play, batches)
