"""Makes practice games try out whole strategies, by biasing what a learner gains for many turns.

Random noise alone would hardly find a plan in which no single purchase pays by itself. Two such plans are tried. An
*engine* trashes its weak cards and buys villages and cards that draw, to draw its whole deck every turn. A *rush* gains
Gardens and many cheap cards, to end the game early. The figures here are rough priorities, on a scale like that of card
costs.
"""

from random import Random
from typing import Final

from bots.expert.cards import ACTIONS, TERMINALS, VICTORY
from bots.normal.cards import DRAWING
from engine import CARDS, View

# The chance that an engine wants one copy of each of these terminals, and of any other that is not bought to draw.
SUPPORT: Final = {
    "artisan": 0.4, "bandit": 0.4, "chapel": 0.85, "militia": 0.85, "mine": 0.4, "moneylender": 0.7,
    "remodel": 0.7, "witch": 0.95, "workshop": 0.5,
}  # fmt: skip
OTHER_SUPPORT: Final = 0.1
# The cards that an engine wants in its first turns, because they trash or gain cards.
THINNING: Final = frozenset(("chapel", "moneylender", "remodel", "sentry", "workshop"))
# The share of learners that get a random bias for each kingdom card.
RANDOM_BIAS_SHARE: Final = 0.4
# The priority of a card that is no part of the plan.
UNWANTED: Final = -2.0
# A plan is given up when no more than this many Provinces are left.
FEW_PROVINCES: Final = 3


class Exploration:
    """One learner's bias for one game: for random cards, and in some games towards an engine or a rush."""

    def __init__(self, kingdom: tuple[str, ...], rng: Random, boldness: float) -> None:
        self._random_bias = dict.fromkeys(CARDS, 0.0)
        if rng.random() < RANDOM_BIAS_SHARE:
            self._random_bias |= {card: rng.gauss(0, boldness) for card in kingdom}
            self._random_bias[rng.choice(kingdom)] += 2 * boldness
        weights = {"none": 55.0, "engine": 45 * min(1.0, 5 * boldness), "rush": 8.0 if "gardens" in kingdom else 0.0}
        self._plan = rng.choices(list(weights), list(weights.values()))[0]
        # How strongly the learner follows its plan, and until which turn.
        self._strength = boldness * rng.uniform(0.2, 1.5)
        self._last_turn = rng.randint(4, 15)
        # How many more terminals than villages the engine may have, and still buy another that draws.
        self._terminals_ahead = rng.choice([0, 1])
        self._most_copies = {"gold": rng.randint(0, 2), "silver": rng.randint(1, 2), "cellar": rng.randint(0, 2)}
        self._most_copies |= {
            card: int(rng.random() < SUPPORT.get(card, OTHER_SUPPORT)) for card in kingdom if card in TERMINALS
        }
        self._most_copies |= {
            "sentry": rng.randint(1, 3),
            "throne_room": rng.randint(0, 4),
            "festival": rng.randint(1, 5),
        }
        # An engine prefers the more expensive cards, give or take a little.
        self._priority = {card: CARDS[card].cost + rng.gauss(0, 0.7) for card in kingdom}

    def bias(self, view: View) -> dict[str, float]:
        """What to add to the value of gaining each card now."""
        if self._plan == "none" or view.me.turns >= self._last_turn or view.supply["province"] <= FEW_PROVINCES:
            return self._random_bias
        priorities = self._engine(view) if self._plan == "engine" else self._rush(view)
        return {card: self._strength * priorities.get(card, UNWANTED) for card in self._random_bias}

    def _engine(self, view: View) -> dict[str, float]:
        """The priority of each card for an engine, which keeps its villages and its terminals in balance."""
        owned, turns = view.me.owned, view.me.turns
        terminals = sum([copies for card, copies in owned.items() if card in TERMINALS])
        spare_actions = owned.get("village", 0) + owned.get("festival", 0) - terminals
        money = owned.get("silver", 0) + owned.get("gold", 0)
        priorities = {
            "gold": 6.0 if owned.get("gold", 0) < self._most_copies["gold"] else 1.0,
            "silver": 3.7 if money < self._most_copies["silver"] else 0.2,
        }
        for card, priority in self._priority.items():
            wanted = owned.get(card, 0) < self._most_copies.get(card, 10)
            if card in VICTORY:
                continue
            if card == "village" or (card == "festival" and spare_actions < 0):
                priorities[card] = priority + _need_for_a_village(spare_actions)
            elif card in DRAWING and not (card == "witch" and wanted):
                has_room = spare_actions >= -self._terminals_ahead and turns > 1
                priorities[card] = priority + ACTIONS[card].cards - 2.5 if has_room else 0.5
            elif wanted and card in THINNING:
                priorities[card] = 5.5 + priority / 10 if turns < 6 and spare_actions >= -1 else 0.0
            elif wanted and (card not in TERMINALS or spare_actions >= -1):
                priorities[card] = priority
                if card == "witch":
                    priorities[card] += 2
                elif card == "throne_room" and turns < 5:
                    # There is little to double yet.
                    priorities[card] -= 2
        return priorities

    def _rush(self, view: View) -> dict[str, float]:
        """The priority of each card for a rush: first cards that gain more cards, and later Gardens."""
        early = view.me.turns < self._last_turn / 2
        return {"workshop": 4.0, "woodcutter": 2.0, "silver": 1.0, "copper": 0.5, "gardens": 2.0 if early else 6.0}


def _need_for_a_village(spare_actions: int) -> float:
    """`spare_actions` is the deck's villages less its terminals."""
    if spare_actions < -1:
        return 1.8
    return 0.5 if spare_actions < 0 else -1.5
