"""What follows from the cards that are in a game. It is worked out once, so that a game pays only for what they use."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from engine.core.card import PLAIN_TREASURES, REGISTRY, SPECIAL, TYPES, Card
from engine.core.stack import Step
from engine.core.triggers import ATTACK, TRIGGERS, Trigger
from engine.core.zones import HAND, IN_PLAY

# Where a card listens from, beside the hand and play.
ITSELF: Final = "itself"
ON_PILE: Final = "on_pile"


class Listener:
    __slots__ = ("card", "place", "step", "trigger")

    def __init__(self, card: str, place: str, step: Step) -> None:
        self.card = card
        self.place = place
        self.step = step
        self.trigger: Trigger = TRIGGERS[step[0]]


class Setup:
    """Shared by all games with the same special cards, and never changed."""

    __slots__ = ("has_buy_bans", "has_discounts", "listeners", "plain_treasures", "remembers_gains", "simple", "types")

    def __init__(self, present: list[Card], in_kingdom: list[Card]) -> None:
        made = dict([pair for card in in_kingdom for pair in card.makes_treasures])
        self.types = TYPES | {card: (*TYPES[card], "treasure") for card in made} if made else TYPES
        self.plain_treasures = PLAIN_TREASURES | made if made else PLAIN_TREASURES
        # By the kind of moment.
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
        # Whether nothing ever comes between playing Treasures, buying, clean-up and the next turn.
        self.simple = self.listeners.keys() <= {ATTACK} and not (
            has_durations or self.has_discounts or self.has_buy_bans or self.remembers_gains
        )


def setup_for(kingdom: Iterable[str], elsewhere: Iterable[str] = ()) -> Setup:
    """`elsewhere` are the cards of a position or a saved game, which need not have a pile."""
    return _setup(frozenset(SPECIAL.intersection(kingdom)), frozenset(SPECIAL.intersection(elsewhere)))


@lru_cache(maxsize=256)
def _setup(in_kingdom: frozenset[str], elsewhere: frozenset[str]) -> Setup:
    present = [REGISTRY[card] for card in sorted(in_kingdom | elsewhere)]
    return Setup(present, [card for card in present if card.id in in_kingdom])
