"""What a creator asks for, and whether that makes a game."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine import InvalidInput
from games.services.play import clocks


class Wanted(NamedTuple):
    """A seat: `me`, `open`, or a `bot` or `player` with its name."""

    kind: str
    name: str = ""


@dataclass(frozen=True)
class Setup:
    """Each field is valid by itself, and None is its default. `check` holds them against each other."""

    seats: list[Wanted]
    preset: str | None = None
    kingdom: list[str] = field(default_factory=list)
    banned: list[str] = field(default_factory=list)
    sets: list[str] | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    seat_order: str | None = None
    rated: bool = False
    public: bool = False
    seconds_to_move: int | None = None
    tag: str = ""
    seed: str | None = None
    position: dict[str, Any] | None = None

    @property
    def kinds(self) -> list[str]:
        return [seat.kind for seat in self.seats]

    @property
    def practice(self) -> bool:
        return self.seed is not None or self.position is not None or self.kinds.count("me") > 1

    @property
    def has_guests(self) -> bool:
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
        if self.preset and self.kingdom:
            raise InvalidInput("kingdom", "invalid", "Give a preset or a kingdom, not both.")
        if self.practice and self.has_guests:
            detail = "A seed, a position or several 'me' seats make a practice game, which seats only you and bots."
            raise InvalidInput("seats", "invalid", detail)
        if self.rated:
            needs = {
                "a different account in every seat, and no seed or position": self.practice or "bot" in self.kinds,
                "a clock": not self.clock,
                "a random seat order": not self.random_order,
            }
            if missing := next((need for need, lacking in needs.items() if lacking), None):
                raise InvalidInput("rated", "invalid", f"A rated game needs {missing}.")
