"""The order in which the normal bot would play the Actions in its hand."""

from collections.abc import Sequence

from bots.normal.buying import best_gain, piles_up_to, to_remodel
from bots.normal.cards import ACTIONS, NON_TERMINALS, is_terminal, traits, worth_trashing
from engine import View


def ranked_actions(view: View, cards: Sequence[str], actions_left: int) -> list[str]:
    """The Actions among `cards` that may be of use, in the order in which to play them.

    `actions_left` is how many Actions the seat will still have after it has played the first.
    """
    actions = [card for card in dict.fromkeys(cards) if card in ACTIONS and _has_a_use(view, card)]
    ranked = sorted([card for card in actions if not traits(card).repeats], key=_play_order)
    if actions_left:
        # Play terminals that draw before other terminals, while an Action is left for what they may draw.
        ranked.sort(key=lambda card: is_terminal(card) and not traits(card).draws)
    # A card such as Throne Room comes first, but only if there is something safe to repeat.
    if all(traits(card).risky for card in ranked):
        return ranked
    return [card for card in actions if traits(card).repeats] + ranked


def to_repeat(view: View, options: list[str]) -> list[str]:
    """The Actions to play more than once, the best first."""
    ranked = [card for card in ranked_actions(view, options, view.actions) if not traits(card).risky]
    # A Throne Room on a Throne Room pays only with two more Actions to double.
    return [card for card in ranked if len(options) >= 3 or not traits(card).repeats]


def _play_order(card: str) -> tuple[bool, int, int, float]:
    """A sort key: non-terminals first, those with most Actions first, then the fixed Base order, then by worth."""
    known = NON_TERMINALS.index(card) if card in NON_TERMINALS else len(NON_TERMINALS)
    return is_terminal(card), -traits(card).actions, known, -traits(card).worth


def _has_a_use(view: View, card: str) -> bool:
    """False for a Base card that would do nothing, or do harm, with this hand."""
    others = view.hand
    others.remove(card)
    match card:
        case "chapel":
            return bool(worth_trashing(view, others))
        case "moneylender":
            return "copper" in others
        case "mine":
            return "copper" in others or "silver" in others
        case "remodel":
            return to_remodel(view, others) is not None
        case "workshop":
            return best_gain(view, piles_up_to(view, 4)) is not None
        case "library":
            return len(others) < 7
    return True
