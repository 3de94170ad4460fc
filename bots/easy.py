"""A bot that plays as a beginner does."""

from random import Random
from typing import Final

from bots.normal import NormalBot
from bots.normal.buying import on_sale
from bots.normal.cards import is_a, is_late
from engine import Move, View

NEVER_PASSED_UP: Final = ("colony", "platinum", "province", "gold", "copper")


class EasyBot:
    """Plays its hand soundly, but often buys whatever Action catches its eye, with no plan for the deck."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: View) -> Move:
        sound = NormalBot().decide(view)
        if sound.type != "buy" or sound.card in NEVER_PASSED_UP or is_late(view) or self._rng.random() < 0.45:
            return sound
        affordable = [card for card in on_sale(view, view.coins) if view.supply[card] > 1]
        actions = [card for card in affordable if is_a(card, "action") and view.cost(card) >= view.cost(sound.card)]
        return Move.buy(self._rng.choice(actions)) if actions else sound
