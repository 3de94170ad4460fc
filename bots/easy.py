"""A bot that plays as a beginner does."""

from random import Random

from bots.normal import NormalBot
from bots.normal.cards import is_a, is_late
from engine import Move, View


class EasyBot:
    """Plays its hand soundly, but often buys whatever Action catches its eye, with no plan for the deck."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: View) -> Move:
        sound = NormalBot().decide(view)
        if sound.type != "buy" or sound.card in ("province", "gold") or is_late(view) or self._rng.random() < 0.45:
            return sound
        affordable = [card for card, left in view.supply.items() if left > 1 and view.cost(card) <= view.coins]
        actions = [card for card in affordable if is_a(card, "action") and view.cost(card) >= view.cost(sound.card)]
        return Move.buy(self._rng.choice(actions)) if actions else sound
