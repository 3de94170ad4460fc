"""The groups of cards that a condition can count: the printed types, and the kinds of Action that players speak of."""

from collections.abc import Callable, Mapping
from typing import Final

from engine import CARDS, Card

# The kinds mostly follow from what every play of a card gives. These cards give Actions or cards only by choice or on
# a condition, and are counted as DominionSim counts them.
_NOT_TERMINALS: Final = ("courtier", "diplomat", "ironworks", "kings_court", "nobles", "pawn", "throne_room")
_ALSO_VILLAGES: Final = ("nobles",)
_ALSO_CANTRIPS: Final = ("cellar", "pawn", "scout")


def cards_where(belongs: Callable[[Card], object]) -> tuple[str, ...]:
    return tuple(card.id for card in CARDS.values() if belongs(card))


_TYPES: Final = sorted({card_type for card in CARDS.values() for card_type in card.types})

GROUPS: Final[Mapping[str, tuple[str, ...]]] = {
    **{card_type: tuple(card.id for card in CARDS.values() if card_type in card.types) for card_type in _TYPES},
    "terminal": cards_where(
        lambda card: "action" in card.types and not card.bonus.actions and card.id not in _NOT_TERMINALS
    ),
    "village": cards_where(lambda card: card.bonus.actions >= 2 or card.id in _ALSO_VILLAGES),
    "cantrip": cards_where(lambda card: (card.bonus.actions and card.bonus.cards) or card.id in _ALSO_CANTRIPS),
}
