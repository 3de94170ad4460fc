"""A rough description of each Base card. The network's inputs and the rules of thumb use it."""

from typing import Final, NamedTuple

from engine import CARDS


class Traits(NamedTuple):
    """Roughly what one play of a card adds to a turn. `harm` is to the opponents, where Militia's counts as 1."""

    cards: float = 0
    actions: float = 0
    coins: float = 0
    buys: float = 0
    gains: float = 0
    trashes: float = 0
    harm: float = 0


ACTIONS: Final = {
    "adventurer": Traits(coins=3.3),
    "artisan": Traits(gains=1),
    "bandit": Traits(gains=1, harm=0.5),
    "bureaucrat": Traits(gains=0.7, harm=0.4),
    "cellar": Traits(cards=0.5, actions=1),
    "chancellor": Traits(coins=2),
    "chapel": Traits(trashes=3),
    "council_room": Traits(cards=4, buys=1, harm=-0.5),
    "feast": Traits(gains=1),
    "festival": Traits(actions=2, coins=2, buys=1),
    "harbinger": Traits(cards=1, actions=1),
    "laboratory": Traits(cards=2, actions=1),
    "library": Traits(cards=3),
    "market": Traits(cards=1, actions=1, coins=1, buys=1),
    "merchant": Traits(cards=1, actions=1, coins=0.6),
    "militia": Traits(coins=2, harm=1),
    "mine": Traits(coins=1, gains=0.5, trashes=0.5),
    "moat": Traits(cards=2),
    "moneylender": Traits(coins=2, trashes=1),
    "poacher": Traits(cards=1, actions=1, coins=1),
    "remodel": Traits(gains=1, trashes=1),
    "sentry": Traits(cards=1, actions=1, trashes=1.5),
    "smithy": Traits(cards=3),
    "spy": Traits(cards=1, actions=1, harm=0.2),
    "thief": Traits(gains=0.3, harm=0.3),
    "throne_room": Traits(cards=1, actions=1.3, coins=0.3),
    "vassal": Traits(actions=0.3, coins=2),
    "village": Traits(cards=1, actions=2),
    "witch": Traits(cards=2, harm=1),
    "woodcutter": Traits(coins=2, buys=1),
    "workshop": Traits(gains=0.8),
}
COINS: Final = {card: CARDS[card].coins for card in ("copper", "silver", "gold")}
OTHERS: Final = ("copper", "silver", "gold", "estate", "duchy", "province", "gardens", "curse")
TRAITS: Final = {card: ACTIONS.get(card, Traits(coins=COINS.get(card, 0))) for card in sorted([*ACTIONS, *OTHERS])}
TERMINALS: Final = frozenset(card for card, traits in ACTIONS.items() if traits.actions < 1)
VICTORY: Final = frozenset(card for card in TRAITS if "victory" in CARDS[card].types)

# Each card's place in a list of counts. The network depends on this, so adding a card means training it again.
CARD_INDEX: Final = {card: index for index, card in enumerate(TRAITS)}
