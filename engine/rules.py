"""`Rules`, the options that a game is played with, and the revision of the rules themselves."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from engine.errors import InvalidInput

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4

# Add 1 to this whenever a correction changes what a seed and a list of moves lead to. A game keeps the revision that it
# began with, and the corrected card checks `play.revision`, so that stored games and records still replay.
REVISION: Final = 1

# The values that each option can have.
RULE_CHOICES: Final[dict[str, tuple[int | str, ...]]] = {
    "edition": (1, 2),
    "four_player_piles": (3, 4),
    "tie_break": ("fewer_turns", "later_seat"),
}


@dataclass(frozen=True)
class Rules:
    """A game's options, which docs/rules.md explains. With `colonies` left at None, the kingdom decides that."""

    edition: int = 1
    four_player_piles: int = 3
    tie_break: str = "fewer_turns"
    colonies: bool | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.colonies, bool | None):
            raise InvalidInput("rules.colonies", "invalid", "Expected true or false.")
        for option, choices in RULE_CHOICES.items():
            value = getattr(self, option)
            if value not in choices or type(value) is not type(choices[0]):
                detail = f"Expected {' or '.join(map(repr, choices))}."
                raise InvalidInput(f"rules.{option}", "invalid_choice", detail)


def stored_rules(options: Mapping[str, Any]) -> Rules:
    """The rules of a saved game or a record. There, a missing `colonies` means no Colonies, not "undecided"."""
    return Rules(**{"colonies": False, **options})
