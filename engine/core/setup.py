"""Works out once, when a game starts or is loaded, which of the engine's mechanisms its cards need.

A game without Durations, discounts or cards that respond to gains can then skip all checks for them.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from engine.core.card import PLAIN_TREASURES, REGISTRY, SPECIAL, TYPES, Card
from engine.core.stack import Step
from engine.core.triggers import ATTACK, TRIGGERS, Trigger
from engine.core.zones import HAND, IN_PLAY

# Two places that a card can listen from, besides the zones HAND and IN_PLAY. See `Card.itself` and `Card.on_pile`.
ITSELF: Final = "itself"
ON_PILE: Final = "on_pile"


class Listener:
    """A trigger of `card` that works for as long as a copy of the card is in `place`."""

    __slots__ = ("card", "place", "step", "trigger")

    def __init__(self, card: str, place: str, step: Step) -> None:
        self.card = card
        self.place = place
        self.step = step
        self.trigger: Trigger = TRIGGERS[step[0]]


class Setup:
    """What follows from the special cards in a game. Games with the same ones share it, so it is never changed."""

    __slots__ = ("has_buy_bans", "has_discounts", "listeners", "plain_treasures", "remembers_gains", "simple", "types")

    def __init__(self, present: list[Card], in_kingdom: list[Card]) -> None:
        made_treasures = dict([pair for card in in_kingdom for pair in card.makes_treasures])
        # Each card's types, and the coins of each Treasure that does nothing else, in this game.
        self.types = TYPES | {card: (*TYPES[card], "treasure") for card in made_treasures} if made_treasures else TYPES
        self.plain_treasures = PLAIN_TREASURES | made_treasures if made_treasures else PLAIN_TREASURES
        # The listeners for each kind of moment.
        self.listeners: dict[str, list[Listener]] = {}
        for card in present:
            places = {HAND: card.in_hand, IN_PLAY: card.in_play, ITSELF: card.itself, ON_PILE: card.on_pile}
            for place, step in places.items():
                if step is not None:
                    listener = Listener(card.id, place, step)
                    self.listeners.setdefault(listener.trigger.moment, []).append(listener)
        self.has_discounts = any(card.buy_phase_discount is not None for card in present)
        self.has_buy_bans = any(card.buy_ban is not None for card in present)
        self.remembers_gains = any(card.remembers_gains for card in present)
        has_durations = any("duration" in card.types for card in present)
        # Whether no card can ever step in while Treasures are played, cards are bought or the turn changes. Those moves
        # then take a short path that does not use the stack.
        self.simple = self.listeners.keys() <= {ATTACK} and not (
            has_durations or self.has_discounts or self.has_buy_bans or self.remembers_gains
        )


def setup_for(kingdom: Iterable[str], elsewhere: Iterable[str] = ()) -> Setup:
    """The set-up for a kingdom. `elsewhere` lists the cards that a position has brought, which need no pile."""
    return _setup(frozenset(SPECIAL.intersection(kingdom)), frozenset(SPECIAL.intersection(elsewhere)))


@lru_cache(maxsize=256)
def _setup(in_kingdom: frozenset[str], elsewhere: frozenset[str]) -> Setup:
    present = [REGISTRY[card] for card in sorted(in_kingdom | elsewhere)]
    return Setup(present, [card for card in present if card.id in in_kingdom])
