"""Leanings that last for many turns, so that self-play tries plans of which no single step pays by itself."""

from random import Random
from typing import Final

from bots.expert.cards import ACTIONS, TERMINALS, VICTORY
from bots.normal.cards import DRAWING
from engine import CARDS, View

# How likely an engine is to want a copy. Other terminal Actions that draw nothing are seldom wanted.
SUPPORT: Final = {
    "artisan": 0.4, "bandit": 0.4, "chapel": 0.85, "militia": 0.85, "mine": 0.4, "moneylender": 0.7,
    "remodel": 0.7, "witch": 0.95, "workshop": 0.5,
}  # fmt: skip
THINNING: Final = frozenset(("chapel", "moneylender", "remodel", "sentry", "workshop"))


class Whim:
    """Adds to the value of gaining each card: at random, and in some games towards an engine or a rush."""

    def __init__(self, kingdom: tuple[str, ...], rng: Random, daring: float) -> None:
        self._taste = dict.fromkeys(CARDS, 0.0)
        if rng.random() < 0.4:
            self._taste |= {card: rng.gauss(0, daring) for card in kingdom}
            self._taste[rng.choice(kingdom)] += 2 * daring
        self._plan = rng.choices(["", "engine", "rush"], [55, 45 * min(1.0, 5 * daring), 8 * ("gardens" in kingdom)])[0]
        self._strength = daring * rng.uniform(0.2, 1.5)
        self._last_turn = rng.randint(4, 15)
        self._slack = rng.choice([0, 1])
        self._most = {"gold": rng.randint(0, 2), "silver": rng.randint(1, 2), "cellar": rng.randint(0, 2)}
        self._most |= {card: int(rng.random() < SUPPORT.get(card, 0.1)) for card in kingdom if card in TERMINALS}
        self._most |= {"sentry": rng.randint(1, 3), "throne_room": rng.randint(0, 4), "festival": rng.randint(1, 5)}
        self._priority = {card: CARDS[card].cost + rng.gauss(0, 0.7) for card in kingdom}

    def taste(self, view: View) -> dict[str, float]:
        if not self._plan or view.me.turns >= self._last_turn or view.supply["province"] <= 3:
            return self._taste
        wishes = self._engine(view) if self._plan == "engine" else self._rush(view)
        return {card: self._strength * wishes.get(card, -2.0) for card in self._taste}

    def _engine(self, view: View) -> dict[str, float]:
        owned, turns = view.me.owned, view.me.turns
        terminals = sum([copies for card, copies in owned.items() if card in TERMINALS])
        spare = owned.get("village", 0) + owned.get("festival", 0) - terminals
        money = owned.get("silver", 0) + owned.get("gold", 0)
        wishes = {
            "gold": 6.0 if owned.get("gold", 0) < self._most["gold"] else 1.0,
            "silver": 3.7 if money < self._most["silver"] else 0.2,
        }
        for card, priority in self._priority.items():
            wanted = owned.get(card, 0) < self._most.get(card, 10)
            if card in VICTORY:
                continue
            if card == "village" or (card == "festival" and spare < 0):
                wishes[card] = priority + (1.8 if spare < -1 else 0.5 if spare < 0 else -1.5)
            elif card in DRAWING and not (card == "witch" and wanted):
                wishes[card] = priority + ACTIONS[card].cards - 2.5 if spare >= -self._slack and turns > 1 else 0.5
            elif wanted and card in THINNING:
                wishes[card] = 5.5 + priority / 10 if turns < 6 and spare >= -1 else 0.0
            elif wanted and (card not in TERMINALS or spare >= -1):
                wishes[card] = priority + 2 * (card == "witch") - 2 * (card == "throne_room" and turns < 5)
        return wishes

    def _rush(self, view: View) -> dict[str, float]:
        early = view.me.turns < self._last_turn / 2
        return {"workshop": 4.0, "woodcutter": 2.0, "silver": 1.0, "copper": 0.5, "gardens": 2.0 if early else 6.0}
