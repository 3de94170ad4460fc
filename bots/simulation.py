"""`simulate`, which plays many games between bots, in several processes if asked, and adds up the results."""

import signal
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import Final, TypeVar

from bots.bot import Bot, play_out
from bots.catalogue import BotKind, kingdom_for, rules_for
from bots.tally import Tally
from engine import Event, Game, InvalidInput, Result, Rules

# The games are split into about this many batches: enough for a smooth progress bar, and to keep all processes busy.
BATCHES: Final = 200

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Report:
    """The results of a simulation. `players` are in the order given, and `cpu_seconds` counts all processes."""

    games: int
    players: list[Tally]
    cpu_seconds: float

    def __add__(self, other: "Report") -> "Report":
        players = [a + b for a, b in zip(self.players, other.players, strict=True)]
        return Report(self.games + other.games, players, self.cpu_seconds + other.cpu_seconds)


class Match:
    """A series of games between the same bots, with the options of `simulate`.

    The games are numbered from 0. Each depends only on its number, and not on the process that plays it.
    """

    def __init__(
        self,
        kinds: Sequence[BotKind],
        seed: str,
        kingdom: Iterable[str],
        sets: Iterable[str],
        rules: Rules,
        fixed_seats: bool,
    ) -> None:
        self.kinds = kinds
        self._seed = seed
        self._kingdom = kingdom_for(kinds, kingdom)
        self._sets = tuple(sets)
        self._rules = rules_for(kinds, rules)
        self._fixed_seats = fixed_seats
        # Start one game here, so that a wrong set-up raises its error before any process is started.
        self.start(0)

    def seed_of(self, number: int) -> str:
        return f"{self._seed}/{number}"

    def seating(self, number: int) -> list[int]:
        """For each seat, the index of the kind that sits there."""
        shift = 0 if self._fixed_seats else number
        return [(seat - shift) % len(self.kinds) for seat in range(len(self.kinds))]

    def start(self, number: int, events: list[Event] | None = None) -> Game:
        seats, seed = len(self.kinds), self.seed_of(number)
        return Game.start(seats, seed=seed, kingdom=self._kingdom, rules=self._rules, sets=self._sets, events=events)

    def make_bots(self, number: int) -> list[Bot]:
        rng = Random(f"bots/{self.seed_of(number)}")
        return [self.kinds[player].make(rng) for player in self.seating(number)]

    def empty_tallies(self) -> list[Tally]:
        return [Tally(kind.name) for kind in self.kinds]

    def count(self, number: int, result: Result, tallies: Sequence[Tally]) -> None:
        """Add a game's result to each kind's tally."""
        for seat, player in enumerate(self.seating(number)):
            tallies[player].count(result, seat)

    def play(self, numbers: range) -> Report:
        began = time.process_time()
        tallies = self.empty_tallies()
        for number in numbers:
            try:
                result = play_out(self.start(number), self.make_bots(number))
            except Exception as error:
                error.add_note(f"The game's seed is {self.seed_of(number)!r}.")
                raise
            self.count(number, result, tallies)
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

    If a bot fails, its exception gets a note with the seed of that game.
    """
    if games < 1:
        raise InvalidInput("games", "min_value", "At least one game must be played.")
    match = Match(kinds, seed, kingdom, sets, rules or Rules(), fixed_seats)
    total = Report(0, match.empty_tallies(), 0)
    for part in in_processes(match.play, list(split(range(games), BATCHES)), jobs):
        total += part
        if progress is not None:
            progress(total.games)
    return total


def split(numbers: range, parts: int) -> Iterator[range]:
    """The numbers in at most that many parts."""
    size = ceil(len(numbers) / parts)
    return (numbers[first : first + size] for first in range(0, len(numbers), size))


def in_processes(work: Callable[[Task], Outcome], tasks: Sequence[Task], jobs: int) -> Generator[Outcome, None, None]:
    """Like `map`, in up to `jobs` processes. Closing the generator drops the tasks that have not begun."""
    jobs = min(jobs, len(tasks))
    if jobs == 1:
        yield from map(work, tasks)
        return
    # With the default handler for SIGINT, Ctrl-C ends the worker processes at once, without a traceback from each.
    with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)) as pool:
        yield from pool.map(work, tasks)
