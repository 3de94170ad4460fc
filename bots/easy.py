"""The bot `easy`, which plays as a beginner does."""

from random import Random
from typing import Final

from bots.normal import NormalBot
from bots.normal.buying import on_sale
from bots.normal.cards import is_a, is_late
from engine import Move, View

# When `normal` would buy one of these, so does this bot.
ALWAYS_BOUGHT: Final = ("colony", "platinum", "province", "gold", "copper")
# How often it follows `normal` in any other purchase.
SENSIBLE_SHARE: Final = 0.45


class EasyBot:
    """Plays its hand as `normal` does, but often buys a random Action, with no plan for its deck."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: View) -> Move:
        sensible = NormalBot().decide(view)
        if sensible.type != "buy" or sensible.card in ALWAYS_BOUGHT or is_late(view):
            return sensible
        if self._rng.random() < SENSIBLE_SHARE:
            return sensible
        # Never the last card of a pile, which might end the game.
        affordable = [card for card in on_sale(view, view.coins) if view.supply[card] > 1]
        least_cost = view.cost(sensible.card)
        actions = [card for card in affordable if is_a(card, "action") and view.cost(card) >= least_cost]
        return Move.buy(self._rng.choice(actions)) if actions else sensible
