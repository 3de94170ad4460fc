"""Small facts about decks and points that several parts of the expert need."""

from collections.abc import Mapping
from typing import Final

from engine import CARDS, View
from engine.core.scoring import points_by_card
from engine.core.zones import FACE_UP, MATS
from engine.view import SeatView

Cards = tuple[str, ...]

# The cards that a good deck is better off without, the worst first.
JUNK: Final = ("curse", "estate", "copper")
# Cards on these mats never come back (Island).
_FINAL_MATS: Final = [mat for mat in MATS if mat in FACE_UP]


def cards_in_use(seat: SeatView) -> dict[str, int]:
    """How many of each card the seat owns, without those that it can never draw again."""
    counts, mats = dict(seat.owned), seat.mats
    for mat in _FINAL_MATS:
        for card in mats[mat] or ():
            counts[card] -= 1
    return counts


def without(cards: list[str], card: str) -> list[str]:
    """The cards, less one copy of `card` if there is one."""
    rest = cards[:]
    if card in rest:
        rest.remove(card)
    return rest


def opponents_of(view: View) -> list[SeatView]:
    """The other seats that still play, the next to move first."""
    number = view.me.number
    return [seat for seat in view.seats[number + 1 :] + view.seats[:number] if not seat.resigned]


def has_varying_points(owned: Mapping[str, int]) -> bool:
    """Whether any of the cards scores by what else its owner has (Gardens, Duke)."""
    return any(CARDS[card].fixed_points is None for card in owned)


def points_added(owned: Mapping[str, int], gained: Cards, lost: Cards, *, vary: bool) -> int:
    """By how much the points of a seat's cards change. `vary` is `has_varying_points` of what it owns now."""
    added = 0
    for card in gained:
        fixed = CARDS[card].fixed_points
        vary = vary or fixed is None
        added += fixed or 0
    for card in lost:
        added -= CARDS[card].fixed_points or 0
    if not vary:
        return added
    after = dict(owned)
    for card in gained:
        after[card] = after.get(card, 0) + 1
    for card in lost:
        after[card] = max(0, after.get(card, 0) - 1)
    return sum(points_by_card(after).values()) - sum(points_by_card(owned).values())
