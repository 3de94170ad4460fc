"""Makes practice games try out whole strategies, by biasing what a learner gains for many turns.

Random noise alone would hardly find a plan in which no single purchase pays by itself. Two such plans are tried. An
*engine* trashes its weak cards and buys villages and cards that draw, to draw its whole deck every turn. A *rush* gains
many cards that score by what else the deck holds, such as Gardens. The figures here are rough priorities, on a scale
like that of card costs.
"""

from random import Random
from typing import Final

from bots.expert.hands import use_of
from bots.expert.playing import DRAWS
from bots.expert.traits import traits_of
from engine import CARDS, View
from engine.flow.between_turns import END_PILES

# The chance that an engine wants a card that attacks or trashes, and any other terminal that does not draw.
KEY_SUPPORT_CHANCE: Final = 0.75
OTHER_SUPPORT_CHANCE: Final = 0.3
# The share of learners that get a random bias for each kingdom card.
RANDOM_BIAS_SHARE: Final = 0.5
# The weights with which a learner has no plan, an engine or a rush, if the kingdom offers one.
NO_PLAN_WEIGHT: Final = 60.0
ENGINE_WEIGHT: Final = 40.0
RUSH_WEIGHT: Final = 10.0
# The priority of a card that is no part of the plan.
UNWANTED: Final = -2.0
# A plan is given up when no more than this many Provinces or Colonies are left.
FEW_PROVINCES: Final = 3
# An engine gets cards that trash only in its first turns, and cards that repeat others only after them.
EARLY_TURNS: Final = 5


def is_village(card: str) -> bool:
    return traits_of(card).effects.actions > 1 or traits_of(card).repeats > 0


def draws(card: str) -> bool:
    effects = traits_of(card).effects
    return effects.cards + effects.next_cards >= DRAWS


def offers_an_engine(kingdom: tuple[str, ...]) -> bool:
    """Whether it has a card that draws and gives its Action back, or one that draws and a village."""
    drawing = [card for card in kingdom if draws(card)]
    has_village = any(is_village(card) for card in kingdom)
    return any(has_village or traits_of(card).chains for card in drawing)


class Exploration:
    """One learner's bias for one game: for random cards, and in some games towards an engine or a rush."""

    def __init__(self, kingdom: tuple[str, ...], rng: Random, boldness: float) -> None:
        self._random_bias: dict[str, float] = {}
        if rng.random() < RANDOM_BIAS_SHARE:
            self._random_bias = {card: rng.gauss(0, boldness) for card in kingdom}
            self._random_bias[rng.choice(kingdom)] += 2 * boldness
        weights = {
            "none": NO_PLAN_WEIGHT,
            "engine": ENGINE_WEIGHT * min(1.0, 6 * boldness) * (1 if offers_an_engine(kingdom) else 0.3),
            "rush": RUSH_WEIGHT * any(CARDS[card].fixed_points is None for card in kingdom),
        }
        self._plan = rng.choices(list(weights), list(weights.values()))[0]
        # How strongly the learner follows its plan, and until which turn.
        self._strength = boldness * rng.uniform(0.2, 1.2)
        self._last_turn = rng.randint(4, 14)
        # How many more terminals than villages the engine may have, and still buy another that draws.
        self._terminals_ahead = rng.choice([0, 1])
        self._most_copies = {"gold": rng.randint(0, 2), "silver": rng.randint(1, 2)}
        self._most_copies.update({card: _most_copies(card, rng) for card in kingdom})
        # An engine prefers the more expensive cards, give or take a little.
        self._priority = {card: CARDS[card].cost + rng.gauss(0, 0.7) for card in kingdom}

    def bias(self, view: View) -> dict[str, float]:
        """What to add to the value of gaining each card now. It is 0 for a card that is not listed."""
        is_late = min([view.supply[card] for card in END_PILES if card in view.supply]) <= FEW_PROVINCES
        if self._plan == "none" or view.me.turns >= self._last_turn or is_late:
            return self._random_bias
        priorities = self._engine(view) if self._plan == "engine" else self._rush(view)
        return {card: self._strength * priorities.get(card, UNWANTED) for card in view.supply}

    def _engine(self, view: View) -> dict[str, float]:
        """The priority of each card for an engine, which keeps its villages and its terminals in balance."""
        owned, turns = view.me.owned, view.me.turns
        spare_actions = 0
        for card, copies in owned.items():
            spare_actions += copies * (int(is_village(card)) - int(traits_of(card).is_terminal))
        money = owned.get("silver", 0) + owned.get("gold", 0)
        priorities = {
            "platinum": 9.0,
            "gold": 6.0 if owned.get("gold", 0) < self._most_copies["gold"] else 1.0,
            "silver": 3.7 if money < self._most_copies["silver"] else 0.2,
        }
        for card, priority in self._priority.items():
            traits = traits_of(card)
            if owned.get(card, 0) >= self._most_copies[card]:
                continue
            if traits.repeats:
                priorities[card] = priority - (2 if turns < EARLY_TURNS else 0)
            elif is_village(card):
                priorities[card] = priority + _need_for_a_village(spare_actions)
            elif traits.effects.trashes >= 0.5:
                priorities[card] = 5.5 + priority / 10 if turns < EARLY_TURNS and spare_actions >= -1 else 0.0
            elif traits.is_terminal and draws(card):
                has_room = spare_actions >= -self._terminals_ahead and turns > 1
                priorities[card] = priority + use_of(card).worth / 2 - 1.5 if has_room else 0.5
            elif not traits.is_terminal or spare_actions >= -1:
                priorities[card] = priority + 2 * min(1.0, traits.effects.junk_given)
        return priorities

    def _rush(self, view: View) -> dict[str, float]:
        """The priority of each card for a rush: first cards that gain more cards, and later the Victory cards."""
        early = view.me.turns < self._last_turn / 2
        priorities = {"silver": 1.0, "copper": 0.3, "gold": 3.0, "duchy": 0.0 if early else 5.0}
        for card in self._priority:
            effects = traits_of(card).effects
            if CARDS[card].fixed_points is None:
                priorities[card] = 2.0 if early else 5.0
            elif effects.buys or effects.gains > effects.trashes:
                priorities[card] = 2.0 + 2 * min(1.0, effects.gains)
        return priorities


def _most_copies(card: str, rng: Random) -> int:
    """How many copies of a kingdom card an engine wants."""
    traits = traits_of(card)
    if traits.repeats:
        return rng.randint(0, 4)
    if is_village(card) or draws(card):
        return 10
    if traits.effects.trashes >= 0.5 or "attack" in CARDS[card].types:
        return int(rng.random() < KEY_SUPPORT_CHANCE) * (rng.randint(1, 4) if traits.chains else rng.choice([1, 1, 2]))
    if traits.chains:
        return rng.choice([0, 2, 10])
    return int(rng.random() < OTHER_SUPPORT_CHANCE) * rng.randint(1, 3) if traits.is_action or traits.is_treasure else 0


def _need_for_a_village(spare_actions: int) -> float:
    """`spare_actions` is the deck's villages less its terminals."""
    if spare_actions < -1:
        return 1.8
    return 0.5 if spare_actions < 0 else -1.5
