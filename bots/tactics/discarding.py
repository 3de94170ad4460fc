"""Which cards of a hand a strategy's bot can best do without in this turn."""

from typing import Final

from bots.normal.cards import ACTIONS, COPPER_USEFULNESS, is_unplayable, usefulness, without
from bots.strategy.plan import Plan
from bots.tactics.deck import Appraisal
from bots.tactics.hand import PARTNERS, TIMES_PLAYED, USUAL, actions_to_use, expected, strength
from engine import View

# A Copper is swapped for a card that is on average more useful than this.
BETTER_THAN_COPPER: Final = 1.0


def spare_actions(view: View, hand: list[str]) -> list[str]:
    """The Action cards in this hand that the seat will have no Action left to play, the best first."""
    cards, actions = [card for card in hand if card in ACTIONS], actions_to_use(view)
    if not actions:
        return sorted(cards, key=usefulness, reverse=True)
    actions += sum([max(0, USUAL[card].actions - 1) + (card in TIMES_PLAYED) for card in cards])
    terminals = [card for card in cards if not USUAL[card].actions and card not in TIMES_PLAYED and card != "nobles"]
    return sorted(terminals, key=lambda card: -strength(view, card, hand))[actions:]


def least_useful_first(view: View, hand: list[str]) -> list[str]:
    together = _worth_more_together(view, hand)
    spare = without(spare_actions(view, hand), together)
    rest = without(hand, spare + together)
    dead = [card for card in rest if _is_dead(card, hand)]
    return dead + spare + sorted(without(rest, dead), key=usefulness) + together


def _is_dead(card: str, hand: list[str]) -> bool:
    """Whether the card would do nothing in this hand."""
    if card in TIMES_PLAYED:
        return all(other in TIMES_PLAYED or other not in ACTIONS for other in hand)
    if card in PARTNERS:
        return PARTNERS[card][0] not in hand
    return is_unplayable(card) or card == "treasure_map"


def _worth_more_together(view: View, hand: list[str]) -> list[str]:
    """The cards of a hand that only pay if they are kept with each other."""
    if not actions_to_use(view):
        return []
    if hand.count("treasure_map") >= 2:
        return ["treasure_map"] * 2
    if "treasure_map" in hand and "warehouse" in hand and view.me.owned["treasure_map"] >= 2:
        # The Warehouse may find the other map.
        return ["treasure_map", "warehouse"]
    if "baron" in hand and "estate" in hand:
        return ["estate", "baron"]
    if "coppersmith" in hand and hand.count("copper") > 2 and "coppersmith" in without(hand, spare_actions(view, hand)):
        return ["copper"] * hand.count("copper") + ["coppersmith"]
    return []


def to_swap(view: View, hand: list[str]) -> list[str]:
    """The cards to discard for as many new ones: those that do nothing, and Coppers if better cards will come."""
    idle = [card for card in hand if is_unplayable(card)] + spare_actions(view, hand)
    coppers = [card for card in hand if card == "copper"]
    deck = view.me.deck or []
    while coppers:
        # What is discarded now is shuffled in too, if the draws go beyond the deck.
        beyond = (view.me.discard or []) + idle + coppers
        coming = deck if len(idle) + len(coppers) <= len(deck) else beyond
        if sum([usefulness(card) for card in coming]) > BETTER_THAN_COPPER * len(coming):
            break
        coppers.pop()
    return idle + coppers


def to_cash_in(view: View, hand: list[str]) -> list[str]:
    """The cards to discard for a coin each."""
    if view.actions and "tactician" in hand:
        # Tactician is going to discard the hand anyway, and needs only one card to do so.
        return least_useful_first(view, without(hand, ["tactician"]))[: max(0, len(hand) - 2)]
    cheap = [card for card in hand if card not in ACTIONS and usefulness(card) <= COPPER_USEFULNESS]
    return cheap + spare_actions(view, hand)


def to_save(plan: Plan, view: View, hand: list[str]) -> str:
    """The card to keep for next turn: the most useful one that this turn's purchases can do without."""
    if spare := spare_actions(view, hand):
        return spare[0]
    appraisal = Appraisal(plan, view)

    def outcome(card: str) -> float:
        coins, buys = expected(view, without(hand, [card]), actions_to_use(view))
        return appraisal.of_turn(view, coins, buys) + usefulness(card) / 2

    return max(dict.fromkeys(hand), key=outcome)
