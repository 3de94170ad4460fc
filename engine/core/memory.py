"""Keeps track of which cards on top of a deck the players have seen going there.

A seat has two counts: how many of its top cards it knows itself, and how many of those everyone knows. Only an unbroken
run of cards from the top is remembered, so a card that is put deeper into the deck is forgotten.
"""

from engine.core.state import Seat


def note_added(seat: Seat, count: int, *, depth: int = 0, public: bool) -> None:
    """Cards have gone into the deck, with `depth` cards above them. If `public`, everyone has seen which they are."""
    if depth <= seat.top_known_to_owner:
        seat.top_known_to_owner += count
    if depth <= seat.top_known_to_all:
        seat.top_known_to_all = seat.top_known_to_all + count if public else depth


def note_removed(seat: Seat, count: int, *, depth: int = 0) -> None:
    """Cards have left the deck that had `depth` cards above them."""
    if depth < seat.top_known_to_owner:
        seat.top_known_to_owner = max(depth, seat.top_known_to_owner - count)
    if depth < seat.top_known_to_all:
        seat.top_known_to_all = max(depth, seat.top_known_to_all - count)


def known_top(seat: Seat, *, to_owner: bool) -> list[str]:
    """The known cards on top of the deck, the top one first."""
    count = seat.top_known_to_owner if to_owner else seat.top_known_to_all
    return seat.deck[: -count - 1 : -1]
