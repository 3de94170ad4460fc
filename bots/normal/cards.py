"""How the normal bot judges single cards, its deck, and how far the game has come."""

from collections import Counter
from typing import Final

from bots.normal.traits import Traits, measure
from engine import CARDS, View
from engine.core.card import PLAIN_TREASURES

# The Base Actions that give at least +1 Action, in the order in which to play them.
NON_TERMINALS: Final = (
    "village", "festival", "laboratory", "market", "sentry", "spy", "harbinger", "merchant", "poacher", "cellar",
)  # fmt: skip
# The worth of the terminal Base Actions. It must not change: bots from strategy files play their Actions in this order,
# and a seed must keep giving them the same games.
TERMINALS: Final = {
    "witch": 6.0, "militia": 3.8, "smithy": 3.6, "council_room": 3.5, "library": 3.3, "bandit": 3.2,
    "moneylender": 2.9, "bureaucrat": 2.6, "moat": 2.5, "mine": 2.4, "artisan": 2.3, "adventurer": 2.2, "vassal": 2.1,
    "woodcutter": 2.0, "chancellor": 1.9, "feast": 1.5, "remodel": 1.2, "thief": 1.0, "workshop": 0.8, "chapel": 0.5,
}  # fmt: skip
VILLAGES: Final = frozenset(("village", "festival"))
DRAWING: Final = frozenset(("witch", "smithy", "council_room", "library", "moat"))

# On the scale of `usefulness`.
COPPER_USEFULNESS: Final = 1
SILVER_USEFULNESS: Final = 2
# The game is nearly over when its three lowest piles hold no more than this many cards together.
FEW_CARDS_LEFT: Final = 4
# The bot trashes Coppers only while its deck keeps this much money, so that it can still buy a Gold.
LEAST_MONEY: Final = 7

ACTIONS: Final = frozenset(card.id for card in CARDS.values() if "action" in card.types)
TREASURES: Final = frozenset(card.id for card in CARDS.values() if "treasure" in card.types)
ASKING_TREASURES: Final = frozenset(card.id for card in CARDS.values() if card.asks)
# This includes the cards that are Treasures only in some kingdoms, as Curse is with Charlatan.
POSSIBLE_TREASURES: Final = TREASURES | {made for card in CARDS.values() for made, _ in card.makes_treasures}

# The traits of the Base cards are written here. `traits` measures any other card when it is first asked about it.
_TRAITS: Final[dict[str, Traits]] = {
    **{card: Traits(actions=2 if card in VILLAGES else 1) for card in NON_TERMINALS},
    **{card: Traits(worth, draws=card in DRAWING, curses=card == "witch") for card, worth in TERMINALS.items()},
    **{card: Traits(coins) for card, coins in PLAIN_TREASURES.items()},
    "throne_room": Traits(repeats=True),
}


def traits(card: str) -> Traits:
    if card not in _TRAITS:
        _TRAITS[card] = Traits() if is_unplayable(card) else measure(card)
    return _TRAITS[card]


def is_a(card: str, card_type: str) -> bool:
    return card_type in CARDS[card].types


def is_unplayable(card: str) -> bool:
    """Whether the card does nothing in a hand, as an Estate or a Curse."""
    return card not in ACTIONS and card not in TREASURES


def is_terminal(card: str) -> bool:
    """Whether the card is an Action that gives no Action back."""
    return card in ACTIONS and not traits(card).actions and not traits(card).repeats


def usefulness(card: str) -> float:
    """About how many coins the card adds to a hand."""
    if card in ACTIONS:
        # Half its cost, and a little more so that it wins a tie with a Treasure.
        return CARDS[card].cost / 2 + 0.1
    return max(CARDS[card].coins, traits(card).worth) if card in TREASURES else 0


def money(view: View) -> int:
    """The coins of all the Treasures that the seat owns."""
    return sum(CARDS[card].coins * copies for card, copies in view.me.owned.items())


def deck_size(view: View) -> int:
    return sum(view.me.owned.values())


def cards_to_end(view: View) -> int:
    """The cards left in the Province pile, or in the Colony pile if that is lower."""
    provinces = view.supply["province"]
    return min(provinces, view.supply.get("colony", provinces))


def is_late(view: View) -> bool:
    """Whether points now matter more than a good deck: about two rounds of Provinces are left, or piles are low."""
    return cards_to_end(view) <= 2 * len(view.seats) or piles_are_low(view)


def piles_are_low(view: View) -> bool:
    return sum(sorted(view.supply.values())[:3]) <= FEW_CARDS_LEFT


def worth_trashing(view: View, cards: list[str]) -> list[str]:
    """Those of the cards that the deck is better off without, the worst first."""
    junk = [card for card in cards if card == "curse"]
    if not is_late(view):
        junk += [card for card in cards if card == "estate"]
        junk += [card for card in cards if card == "copper"][: max(0, money(view) - LEAST_MONEY)]
    return junk


def without(cards: list[str], removed: list[str]) -> list[str]:
    """The cards, less one copy for each entry in `removed`."""
    return list((Counter(cards) - Counter(removed)).elements())
