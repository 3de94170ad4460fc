"""The places in which a card can be."""

from typing import Final

SUPPLY: Final = "supply"
TRASH: Final = "trash"
DECK: Final = "deck"
HAND: Final = "hand"
DISCARD: Final = "discard"
IN_PLAY: Final = "in_play"
# Revealed cards, while a card is at work on them.
SET_ASIDE: Final = "set_aside"
# The same, for their owner's eyes only.
HELD: Final = "held"

# Every seat has these. Cards declare more with `mat` and `aside`.
SEAT_ZONES: Final = (DECK, HAND, DISCARD, IN_PLAY, SET_ASIDE, HELD)
MATS: Final[list[str]] = []
# Outside the engine, these all count as `set_aside`.
ASIDE: Final = [SET_ASIDE, HELD]
FACE_UP: Final = {SUPPLY, TRASH, IN_PLAY, SET_ASIDE}


def mat(name: str, *, face_up: bool) -> str:
    """Declare a zone in which cards stay for as long as their owner likes."""
    MATS.append(name)
    FACE_UP.update([name] if face_up else [])
    return name


def aside(name: str, *, face_up: bool) -> str:
    """Declare a zone in which one kind of card keeps others until a later turn, the oldest first."""
    ASIDE.append(name)
    FACE_UP.update([name] if face_up else [])
    return name
