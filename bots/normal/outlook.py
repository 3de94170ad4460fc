"""Scores how well a seat stands, so that the normal bot can compare where its choices lead.

The score adds up what the seat can buy in this turn, the quality of its deck and its points. From that it takes the
mean of its opponents' decks, points and hand sizes. Its unit is one coin in this turn.
"""

from typing import Final

from bots.normal.cards import LEAST_MONEY, cards_to_end, money, piles_are_low, usefulness, without
from bots.normal.hand import expected_coins
from engine import View
from engine.view import SeatView

# The usefulness of an average card. A card below this makes a deck worse.
AVERAGE_CARD: Final = 1.3
# How often a card that is gained at the start of the game will be drawn.
DRAWS: Final = 3.0
# What a point counts at the start of the game. By the end it counts 1 more.
POINT: Final = 1.3
CARD_IN_OPPONENTS_HAND: Final = 0.8
# The bonus for having the coins for a Province, and again for having those for a Colony.
BIG_PURCHASE: Final = 2.0
# The share of the game that is left is taken from the Province pile, which starts with this many cards for two seats.
FULL_PILE: Final = 8
SHARE_LEFT_WITH_LOW_PILES: Final = 0.15


def outlook(view: View, hand: list[str]) -> float:
    share_left = SHARE_LEFT_WITH_LOW_PILES if piles_are_low(view) else min(1.0, cards_to_end(view) / FULL_PILE)
    opponents = [seat for seat in view.seats if seat.number != view.seat]
    each = [_deck_and_points(seat, share_left) + CARD_IN_OPPONENTS_HAND * seat.hand_count for seat in opponents]
    theirs = sum(each) / len(opponents)
    # A deck with too little money cannot get going, however few its cards are.
    poverty = DRAWS * max(0, LEAST_MONEY - money(view))
    return _buying_power(view, hand) + _deck_and_points(view.me, share_left) - poverty - theirs


def _buying_power(view: View, hand: list[str]) -> float:
    coins = expected_coins(view, hand)
    prices = [view.price(card) for card in ("province", "colony") if card in view.supply]
    buys = view.buys if view.active == view.seat else 1
    return min(coins, max(prices) * max(1, buys)) + BIG_PURCHASE * sum(coins >= price for price in prices)


def _deck_and_points(seat: SeatView, share_left: float) -> float:
    """`share_left` is the share of the game that is still to come. The less that is, the less the deck matters."""
    owned = [card for card, copies in seat.owned.items() for _ in range(copies)]
    # Cards on a mat are never drawn.
    drawn = without(owned, [card for mat in seat.mats.values() for card in mat or ()])
    tokens = sum(count for kind, count in seat.tokens.items() if kind != "points")
    quality = sum(usefulness(card) - AVERAGE_CARD for card in drawn) + tokens
    return DRAWS * share_left * quality + (POINT + 1 - share_left) * seat.score
