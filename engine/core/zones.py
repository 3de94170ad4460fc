"""Zones: the places where a card can be. A zone is known by its name, which events and saved games hold too."""

from typing import Final

SUPPLY: Final = "supply"
TRASH: Final = "trash"
DECK: Final = "deck"
HAND: Final = "hand"
DISCARD: Final = "discard"
IN_PLAY: Final = "in_play"
# Revealed cards that an effect is working on, such as those that Thief turns up.
SET_ASIDE: Final = "set_aside"
# Cards that an effect is working on and that only their owner sees, such as those that Sentry looks at.
HELD: Final = "held"

# Every seat has these zones. A card can declare more, with `mat` and `aside`.
SEAT_ZONES: Final = (DECK, HAND, DISCARD, IN_PLAY, SET_ASIDE, HELD)
MATS: Final[list[str]] = []
# The zones that views and events all call `set_aside`.
ASIDE: Final = [SET_ASIDE, HELD]
# The zones whose cards everyone sees.
FACE_UP: Final = {SUPPLY, TRASH, IN_PLAY, SET_ASIDE}


def mat(name: str, *, face_up: bool) -> str:
    """Declare a mat: a zone in which cards can stay for the rest of the game (Island)."""
    MATS.append(name)
    if face_up:
        FACE_UP.add(name)
    return name


def aside(name: str, *, face_up: bool) -> str:
    """Declare a zone in which a card keeps other cards until a later turn (Haven). The oldest is first in its list."""
    ASIDE.append(name)
    if face_up:
        FACE_UP.add(name)
    return name
