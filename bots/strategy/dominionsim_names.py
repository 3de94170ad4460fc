"""DominionSim's names for measures, groups of cards and operators, each with what it stands for here."""

from collections.abc import Mapping
from typing import Final

from bots.strategy.groups import GROUPS, cards_where

CONSTANT: Final = "constant"
# Each is a measure, or one measure less another.
MEASURES: Final[Mapping[str, tuple[str, ...]]] = {
    "countCardsInDeck": ("own",),
    "countCardTypeInDeck": ("own",),
    "countCardsInDeckNoMats": ("own", "on_mats"),
    "countCardsInSupply": ("supply",),
    "countCardsInHand": ("hand",),
    "countCardsInPlay": ("in_play",),
    "countCardsInOpponentsDecks": ("all_opponents",),
    "countAllCardsInDeck": ("deck_size",),
    "countAllCardsInOpponentsDeck": ("opponent_deck_size",),
    "countCardsLeftInDrawDeck": ("draw_pile",),
    "getTotalMoney": ("total_money",),
    "getTotalMoneyExcludingMats": ("total_money", "money_on_mat"),
    "getTotalMoneyExcludingNativeVillage": ("total_money", "money_on_mat"),
    "countAvailableMoney": ("coins",),
    "countBuysLeft": ("buys",),
    "actionsLeft": ("actions",),
    "countTurns": ("turn",),
    "isActionPhase": ("action_phase",),
    "countVP": ("score",),
    "countMAXOpponentVP": ("opponent_score",),
    "gainsNeededToEndGame": ("gains_to_end",),
    "countEmptyPiles": ("empty_piles",),
    "countCardsLeftInSmallestPile": ("smallest_pile",),
}
# The one measure whose attribute is a group, and not a card.
MEASURE_OF_GROUP: Final = "countCardTypeInDeck"

_TRASH_FOR_BENEFIT: Final = ("bishop", "expand", "forge", "remodel", "replace", "salvager", "upgrade")
_OTHER_TRASHERS: Final = ("ambassador", "chapel", "masquerade", "sentry", "steward", "trade_route", "trading_post")
# Cards that draw more than they take, besides those that always draw two or more.
_OTHER_DRAWERS: Final = ("caravan", "library", "nobles", "shanty_town", "steward", "tactician", "watchtower")
# Cards that draw two or more, but leave the hand no larger.
_SIFTERS: Final = ("secret_passage", "warehouse")

CARD_TYPES: Final[Mapping[str, tuple[str, ...]]] = {
    **{name.title(): cards for name, cards in GROUPS.items() if name != "cantrip"},
    "Cycler": GROUPS["cantrip"],
    "Kingdom": cards_where(lambda card: card.kingdom),
    "Base": cards_where(lambda card: not card.kingdom),
    "Multiplier": ("kings_court", "throne_room"),
    "Trasher": _TRASH_FOR_BENEFIT + _OTHER_TRASHERS,
    "TrashForBenefit": _TRASH_FOR_BENEFIT,
    "Card_Advantage": _OTHER_DRAWERS + cards_where(lambda card: card.bonus.cards >= 2 and card.id not in _SIFTERS),
}

COMPARISONS: Final[Mapping[str, str]] = {
    "smallerThan": "<",
    "smallerOrEqualThan": "<=",
    "equalTo": "==",
    "greaterOrEqualThan": ">=",
    "greaterThan": ">",
}
ARITHMETIC: Final[Mapping[str, str]] = {"plus": "+", "minus": "-", "multiplyWith": "*", "divideBy": "/"}

# The labels of a bot that are about how it plays or shuffles.
HINT_LABELS: Final = ("AppliesPPR", "ShuffleOverhand", "RiffleShuffle")
