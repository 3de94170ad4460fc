"""The options of a new game, their defaults, and the checks that they fit together."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import UUID

from engine import InvalidInput
from engine.rules import REVISION
from games.services.play import clocks

FIXED_BY_FROM = ("preset", "kingdom", "banned", "sets", "rules", "position")


class WantedSeat(NamedTuple):
    """A seat: `me`, `open`, or a `bot` or `player` with its name."""

    kind: str
    name: str = ""


class BranchPoint(NamedTuple):
    """A game that is over, and how many of its moves have been made."""

    game: UUID
    move: int


@dataclass(frozen=True)
class Setup:
    """A request for a game. Each field has been validated by itself, and None stands for its default."""

    seats: list[WantedSeat] = field(default_factory=list)
    preset: str | None = None
    kingdom: list[str] = field(default_factory=list)
    banned: list[str] = field(default_factory=list)
    sets: list[str] | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    seat_order: str | None = None
    rated: bool = False
    public: bool = False
    seconds_to_move: int | None = None
    time_bank: int = 0
    tag: str = ""
    seed: str | None = None
    position: dict[str, Any] | None = None
    play_on_from: BranchPoint | None = None
    # No request names these two. They come from the game that this one plays on from, or is a rematch of.
    lead_in: list[dict[str, Any]] | None = None
    revision: int = REVISION

    @property
    def kinds(self) -> list[str]:
        return [seat.kind for seat in self.seats]

    @property
    def practice(self) -> bool:
        is_arranged = (self.seed, self.position, self.play_on_from, self.lead_in) != (None,) * 4
        return is_arranged or self.kinds.count("me") > 1

    @property
    def has_guests(self) -> bool:
        """Whether a seat is meant for another person than the creator."""
        return "player" in self.kinds or "open" in self.kinds

    @property
    def random_order(self) -> bool:
        return self.seat_order == "random" if self.seat_order else not self.practice

    @property
    def clock(self) -> int:
        if self.seconds_to_move is None:
            return int(clocks.DEFAULT.total_seconds()) if self.has_guests else 0
        return self.seconds_to_move

    def check(self) -> None:
        """Refuse options that contradict each other."""
        if self.preset and self.kingdom:
            raise InvalidInput("kingdom", "invalid", "Give a preset or a kingdom, not both.")
        if self.play_on_from and (given := next((name for name in FIXED_BY_FROM if getattr(self, name)), None)):
            raise InvalidInput(given, "invalid", f"A game that plays on `from` another takes no `{given}`.")
        if self.play_on_from and self.random_order:
            raise InvalidInput("seat_order", "invalid", "A game that plays on `from` another keeps its seat order.")
        if self.practice and self.has_guests:
            detail = "A seed, a position, `from` or two 'me' seats make a practice game, which seats only you and bots."
            raise InvalidInput("seats", "invalid", detail)
        if self.time_bank and not self.clock:
            raise InvalidInput("time_bank", "invalid", "A time bank needs a clock. Give `seconds_to_move` too.")
        if self.rated and (missing := self._missing_to_be_rated()):
            raise InvalidInput("rated", "invalid", f"A rated game needs {missing}.")

    def _missing_to_be_rated(self) -> str | None:
        if self.practice or "bot" in self.kinds:
            return "a different account in every seat, and no seed or position"
        if not self.clock:
            return "a clock"
        if not self.random_order:
            return "a random seat order"
        return None
