"""The options of a game."""

from dataclasses import dataclass
from typing import Final

from engine.errors import InvalidInput

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4

RULE_CHOICES: Final[dict[str, tuple[int | str, ...]]] = {
    "edition": (1, 2),
    "four_player_piles": (3, 4),
    "tie_break": ("fewer_turns", "later_seat"),
}


@dataclass(frozen=True)
class Rules:
    edition: int = 1
    four_player_piles: int = 3
    tie_break: str = "fewer_turns"

    def __post_init__(self) -> None:
        for option, choices in RULE_CHOICES.items():
            value = getattr(self, option)
            if value not in choices or type(value) is not type(choices[0]):
                detail = f"Expected {' or '.join(map(repr, choices))}."
                raise InvalidInput(f"rules.{option}", "invalid_choice", detail)
