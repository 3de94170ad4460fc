"""Which Action to play more than once, with Throne Room or King's Court."""

from typing import Final

from bots.normal.cards import traits
from bots.tactics.hand import CASHES_IN, DRAWS_UP_TO, TIMES_PLAYED, USUAL, cards_to_draw, strength
from engine import View

# Actions that may cost their player cards, or gain unwanted ones. They are tried out before they are played.
_HARMLESS_AFTER_ALL: Final = frozenset(("embargo", "masquerade", "native_village"))
_MAY_DO_HARM: Final = frozenset(("baron", "chapel", "mine", "moneylender", "remodel", "smugglers"))
# Actions that do little or nothing when they are played a second time.
_ONCE_IS_ENOUGH: Final = frozenset((*DRAWS_UP_TO, *CASHES_IN, "counting_house", "outpost"))
# What it is worth to get the Actions for playing the rest of the hand, and to draw a card that can still be played.
MORE_ACTIONS: Final = 3.0
LIVE_CARD: Final = 0.5


def may_do_harm(card: str) -> bool:
    return card in _MAY_DO_HARM or (traits(card).risky and card not in _HARMLESS_AFTER_ALL)


def to_repeat(view: View, actions: list[str], actions_left: int) -> list[str]:
    """Those of the Actions that are safe to repeat, the best first. The seat then still has `actions_left`."""
    safe = [card for card in actions if card not in TIMES_PLAYED and not may_do_harm(card)]
    hand, can_draw = view.hand, cards_to_draw(view) > 0

    def worth(card: str) -> float:
        if card in _ONCE_IS_ENOUGH:
            return 0.0
        bonus = USUAL[card]
        frees_hand = bonus.actions and not actions_left and len(actions) > 1
        goes_on = can_draw and (bonus.actions or actions_left)
        # A Bridge is worth more for each further card that is bought.
        buying = view.buys + 1 if card == "bridge" else 0
        extra = (MORE_ACTIONS if frees_hand else 0.0) + (LIVE_CARD * bonus.cards if goes_on else 0.0)
        return strength(view, card, hand) + buying + extra

    # One such card on another pays with two Actions to repeat, or with one that may draw the second.
    chains = len(safe) > 1 or (can_draw and any(USUAL[card].cards for card in safe))
    repeaters = [card for card in actions if card in TIMES_PLAYED and chains]
    return sorted(repeaters, key=lambda card: -TIMES_PLAYED[card]) + sorted(safe, key=worth, reverse=True)
