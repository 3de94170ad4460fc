"""How the normal bot judges a hand: which cards it can do without, and how many coins it will make."""

from math import fsum

from bots.normal.cards import ACTIONS, is_terminal, is_unplayable, traits, usefulness, without
from engine import View


def spare_terminals(view: View, hand: list[str]) -> list[str]:
    """The Action cards in this hand that the seat will have no Action left to play, the best first."""
    if view.active != view.seat:
        # The hand is for its next turn, which starts with one Action.
        actions = 1
    elif view.phase == "action":
        actions = view.actions
    else:
        actions = 0
    if not actions:
        return sorted([card for card in hand if card in ACTIONS], key=usefulness, reverse=True)
    # Each village or Throne Room makes room for one more terminal.
    actions += sum([traits(card).actions > 1 or traits(card).repeats for card in hand])
    return sorted([card for card in hand if is_terminal(card)], key=lambda card: -traits(card).worth)[actions:]


def least_useful_first(view: View, cards: list[str]) -> list[str]:
    spare = spare_terminals(view, cards)
    rest = without(cards, spare)
    unplayable = [card for card in rest if is_unplayable(card)]
    return unplayable + spare + sorted([card for card in rest if not is_unplayable(card)], key=usefulness)


def expected_coins(view: View, hand: list[str]) -> float:
    """About how many coins the seat will have with this hand: in this turn if it is active, or else in its next."""
    coins = view.coins if view.active == view.seat else 0
    return coins + fsum([usefulness(card) for card in without(hand, spare_terminals(view, hand))])
