"""What the normal bot believes about cards."""

from typing import Final

from engine import CARDS, View

# Actions that give their Action back, in the order in which to play them.
CHAINING: Final = (
    "village", "festival", "laboratory", "market", "sentry", "spy", "harbinger", "merchant", "poacher", "cellar",
)  # fmt: skip

# Actions that use their Action up, the best in a deck of money first.
TERMINALS: Final = (
    "witch", "militia", "smithy", "council_room", "library", "bandit", "moneylender", "bureaucrat", "moat",
    "mine", "artisan", "adventurer", "vassal", "woodcutter", "chancellor", "feast", "remodel", "thief",
    "workshop", "chapel",
)  # fmt: skip

ACTIONS: Final = frozenset(card.id for card in CARDS.values() if "action" in card.types)
TREASURES: Final = frozenset(card.id for card in CARDS.values() if "treasure" in card.types)
VILLAGES: Final = frozenset(("village", "festival"))
DRAWING: Final = frozenset(("witch", "smithy", "council_room", "library", "moat"))


def is_a(card: str, card_type: str) -> bool:
    return card_type in CARDS[card].types


def is_dead(card: str) -> bool:
    """Whether the card does nothing in a hand."""
    return not is_a(card, "action") and not is_a(card, "treasure")


def usefulness(card: str) -> float:
    """About how many coins the card adds to a hand."""
    if is_a(card, "action"):
        return CARDS[card].cost / 2 + 0.1
    return CARDS[card].coins


def money(view: View) -> int:
    """The coins of all the Treasures that the seat owns."""
    return sum(CARDS[card].coins * copies for card, copies in view.me.owned.items())


def deck_size(view: View) -> int:
    return sum(view.me.owned.values())


def is_late(view: View) -> bool:
    """Whether points now matter more than a good deck."""
    return view.supply["province"] <= 2 * len(view.seats) or piles_are_low(view)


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
