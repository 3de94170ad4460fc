"""How well a seat stands, as a number by which the normal bot compares the outcomes of its choices."""

from typing import Final

from bots.normal.cards import end_pile, money, piles_are_low, usefulness, without
from bots.normal.hand import expected_coins
from engine import View
from engine.view import SeatView

# The unit is a coin in this turn.
AVERAGE_CARD: Final = 1.3
# How often a card that is gained at the start will be drawn.
DRAWS: Final = 3.0
POINT: Final = 1.3
CARD_IN_RIVALS_HAND: Final = 0.8
# For reaching the cost of a Province, and again of a Colony.
BIG_PURCHASE: Final = 2.0
# A deck with less money than this cannot get going, however few its cards.
LEAST_MONEY: Final = 7


def outlook(view: View, hand: list[str]) -> float:
    ahead = 0.15 if piles_are_low(view) else min(1.0, end_pile(view) / 8)
    rivals = [seat for seat in view.seats if seat.number != view.seat]
    theirs = sum(_holdings(seat, ahead) + CARD_IN_RIVALS_HAND * seat.hand_count for seat in rivals) / len(rivals)
    poverty = DRAWS * max(0, LEAST_MONEY - money(view))
    return _purchase(view, hand) + _holdings(view.me, ahead) - poverty - theirs


def _purchase(view: View, hand: list[str]) -> float:
    coins = expected_coins(view, hand)
    prices = [view.price(card) for card in ("province", "colony") if card in view.supply]
    buys = view.buys if view.active == view.seat else 1
    return min(coins, max(prices) * max(1, buys)) + BIG_PURCHASE * sum(coins >= price for price in prices)


def _holdings(seat: SeatView, ahead: float) -> float:
    """`ahead` is the share of the game that is still to come."""
    owned = [card for card, copies in seat.owned.items() for _ in range(copies)]
    drawn = without(owned, [card for mat in seat.mats.values() for card in mat or ()])
    tokens = sum(count for kind, count in seat.tokens.items() if kind != "points")
    quality = sum(usefulness(card) - AVERAGE_CARD for card in drawn) + tokens
    return DRAWS * ahead * quality + (POINT + 1 - ahead) * seat.score
