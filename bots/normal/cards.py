"""What the normal bot believes about cards."""

from collections import Counter
from typing import Final

from bots.normal.traits import Traits, measure
from engine import CARDS, View
from engine.core.card import PLAIN_TREASURES

# The Base Actions that give their Action back, in the order in which to play them.
CHAINING: Final = (
    "village", "festival", "laboratory", "market", "sentry", "spy", "harbinger", "merchant", "poacher", "cellar",
)  # fmt: skip
# The worth of those that use it up. It is fixed, because a strategy file's Base games depend on this order.
TERMINALS: Final = {
    "witch": 6.0, "militia": 3.8, "smithy": 3.6, "council_room": 3.5, "library": 3.3, "bandit": 3.2,
    "moneylender": 2.9, "bureaucrat": 2.6, "moat": 2.5, "mine": 2.4, "artisan": 2.3, "adventurer": 2.2, "vassal": 2.1,
    "woodcutter": 2.0, "chancellor": 1.9, "feast": 1.5, "remodel": 1.2, "thief": 1.0, "workshop": 0.8, "chapel": 0.5,
}  # fmt: skip
VILLAGES: Final = frozenset(("village", "festival"))
DRAWING: Final = frozenset(("witch", "smithy", "council_room", "library", "moat"))

ACTIONS: Final = frozenset(card.id for card in CARDS.values() if "action" in card.types)
TREASURES: Final = frozenset(card.id for card in CARDS.values() if "treasure" in card.types)
ASKING_TREASURES: Final = frozenset(card.id for card in CARDS.values() if card.asks)
# With the cards that some kingdom makes Treasures of.
POSSIBLE_TREASURES: Final = TREASURES | {made for card in CARDS.values() for made, _ in card.makes_treasures}

# Any other card is added when it is first met.
_TRAITS: Final[dict[str, Traits]] = {
    **{card: Traits(actions=2 if card in VILLAGES else 1) for card in CHAINING},
    **{card: Traits(worth, draws=card in DRAWING, curses=card == "witch") for card, worth in TERMINALS.items()},
    **{card: Traits(coins) for card, coins in PLAIN_TREASURES.items()},
    "throne_room": Traits(repeats=True),
}


def traits(card: str) -> Traits:
    if card not in _TRAITS:
        _TRAITS[card] = Traits() if is_dead(card) else measure(card)
    return _TRAITS[card]


def is_a(card: str, card_type: str) -> bool:
    return card_type in CARDS[card].types


def is_dead(card: str) -> bool:
    """Whether the card does nothing in a hand."""
    return card not in ACTIONS and card not in TREASURES


def is_terminal(card: str) -> bool:
    """Whether the card uses an Action up."""
    return card in ACTIONS and not traits(card).actions and not traits(card).repeats


def usefulness(card: str) -> float:
    """About how many coins the card adds to a hand."""
    if card in ACTIONS:
        return CARDS[card].cost / 2 + 0.1
    return max(CARDS[card].coins, traits(card).worth) if card in TREASURES else 0


def money(view: View) -> int:
    """The coins of all the Treasures that the seat owns."""
    return sum(CARDS[card].coins * copies for card, copies in view.me.owned.items())


def deck_size(view: View) -> int:
    return sum(view.me.owned.values())


def end_pile(view: View) -> int:
    """The cards left in the Province pile, or in the Colony pile if that is lower."""
    provinces = view.supply["province"]
    return min(provinces, view.supply.get("colony", provinces))


def is_late(view: View) -> bool:
    """Whether points now matter more than a good deck."""
    return end_pile(view) <= 2 * len(view.seats) or piles_are_low(view)


def piles_are_low(view: View) -> bool:
    return sum(sorted(view.supply.values())[:3]) <= 4


def worth_trashing(view: View, cards: list[str]) -> list[str]:
    """Those of the cards that the deck is better off without, the worst first."""
    junk = [card for card in cards if card == "curse"]
    if not is_late(view):
        junk += [card for card in cards if card == "estate"]
        # Enough money must stay to buy a Gold.
        junk += [card for card in cards if card == "copper"][: max(0, money(view) - 7)]
    return junk


def without(cards: list[str], removed: list[str]) -> list[str]:
    return list((Counter(cards) - Counter(removed)).elements())
