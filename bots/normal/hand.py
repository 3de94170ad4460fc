"""Which cards of a hand the normal bot needs, and what they come to."""

from math import fsum

from bots.normal.cards import ACTIONS, is_dead, is_terminal, traits, usefulness, without
from engine import View


def spare_terminals(view: View, hand: list[str]) -> list[str]:
    """The Actions in this hand that there will be no Action left for, the best first."""
    actions = 1 if view.active != view.seat else view.actions if view.phase == "action" else 0
    if not actions:
        return sorted([card for card in hand if card in ACTIONS], key=usefulness, reverse=True)
    actions += sum([traits(card).actions > 1 or traits(card).repeats for card in hand])
    return sorted([card for card in hand if is_terminal(card)], key=lambda card: -traits(card).worth)[actions:]


def least_useful_first(view: View, cards: list[str]) -> list[str]:
    spare = spare_terminals(view, cards)
    rest = without(cards, spare)
    dead = [card for card in rest if is_dead(card)]
    return dead + spare + sorted([card for card in rest if not is_dead(card)], key=usefulness)


def expected_coins(view: View, hand: list[str]) -> float:
    """About how many coins the seat's turn will have with this hand: this turn, or else its next."""
    coins = view.coins if view.active == view.seat else 0
    return coins + fsum([usefulness(card) for card in without(hand, spare_terminals(view, hand))])
