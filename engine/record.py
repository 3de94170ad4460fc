"""A *record* is a whole game as JSON: its set-up, its moves and its outcome. `verification` replays one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, Final, NamedTuple

from engine.events import Event
from engine.game import Game
from engine.moves import Move
from engine.rules import REVISION, Rules

# The version of the record format.
FORMAT: Final = 1
# A record lists resignations among the moves.
RESIGN: Final = Move("resign")


class Entry(NamedTuple):
    """A move or a resignation, and whose it is."""

    seat: int
    move: Move

    def to_json(self) -> dict[str, Any]:
        return {"seat": self.seat, **self.move.to_json()}

    @staticmethod
    def from_json(trusted: dict[str, Any]) -> "Entry":
        return Entry(trusted["seat"], Move(trusted["type"], trusted.get("card", ""), tuple(trusted.get("choice", ()))))


class Stretch(NamedTuple):
    """Moves of an earlier game, and the seed under which they were made."""

    seed: str
    moves: Sequence[Entry]

    def to_json(self) -> dict[str, Any]:
        return {"seed": self.seed, "moves": [entry.to_json() for entry in self.moves]}

    @staticmethod
    def from_json(trusted: dict[str, Any]) -> "Stretch":
        return Stretch(trusted["seed"], [Entry.from_json(entry) for entry in trusted["moves"]])


@dataclass(frozen=True)
class Opening:
    """All that decides how a game stands before its first move.

    A game that plays on from the middle of another has that game's moves as its `lead_in`. If the other had a lead-in
    itself, there are several stretches.
    """

    players: int
    seed: str
    kingdom: Sequence[str]
    rules: Rules
    revision: int
    position: object = None
    lead_in: Sequence[Stretch] = ()

    def deal(self, events: list[Event] | None = None) -> Game:
        """The game before even its lead-in."""
        return Game.start(
            self.players,
            seed=self.lead_in[0].seed if self.lead_in else self.seed,
            kingdom=self.kingdom,
            rules=self.rules,
            revision=self.revision,
            position=self.position,
            events=events,
        )

    def start(self, events: list[Event] | None = None) -> Game:
        game = self.deal(events)
        for stretch in self.lead_in:
            game.reseed(stretch.seed)
            for seat, move in stretch.moves:
                perform(game, seat, move)
        game.reseed(self.seed)
        return game


class Record(NamedTuple):
    """A game's opening and its moves, which are known to be legal."""

    opening: Opening
    moves: Sequence[Entry]


def perform(game: Game, seat: int, move: Move) -> None:
    """Carry out one entry of a record."""
    if move == RESIGN:
        game.resign(seat)
    else:
        game.apply(move)


def write(game: Game, seed: str, moves: Sequence[Entry], position: object = None) -> dict[str, Any]:
    """The record of a finished game that was started with this seed and position, under the present rules."""
    return {
        "format": FORMAT,
        "players": len(game.view(None).seats),
        "rules": asdict(game.rules),
        "revision": REVISION,
        "kingdom": list(game.kingdom),
        "seed": seed,
        "position": position,
        "moves": [entry.to_json() for entry in moves],
        "outcome": outcome_of(game),
    }


def outcome_of(game: Game) -> dict[str, Any] | None:
    """A record's `outcome`, or None while the game runs."""
    if (result := game.result) is None:
        return None
    return {
        "end": result.end,
        "scores": list(result.scores),
        "ranks": list(result.ranks),
        "turns": list(result.turns),
        "owned": [dict(sorted(seat.owned.items())) for seat in game.view(None).seats],
    }
