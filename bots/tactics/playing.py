"""Which Action a strategy's bot plays next, if its file has no `play` list."""

from typing import Final

from bots.normal.buying import piles_up_to
from bots.normal.cards import ACTIONS
from bots.normal.ranking import ranked_actions
from bots.strategy.plan import Plan
from bots.tactics.answers import answer
from bots.tactics.hand import DRAWS_UP_TO, TIMES_PLAYED, USUAL, cards_to_draw, other_actions, strength
from bots.tactics.options import is_worth_a_village
from bots.tactics.repeating import may_do_harm, to_repeat
from bots.tactics.trials import worth_of_playing
from engine import CARDS, View

# The Actions that gain a card, with the most that it may cost. They are played only for a card that a rule wants.
_GAINERS: Final = {"artisan": 5, "feast": 5, "ironworks": 4, "workshop": 4}
# The Actions that do more with a larger hand, or with fewer Actions in it. They wait for the others.
_SIFTERS: Final = ("shanty_town", "cellar", "warehouse", "haven", "secret_passage")
# The Actions that lose what is left in the hand.
_USES_UP_HAND: Final = ("minion", "secret_chamber", "tactician")
# How many Actions must have been played for Conspirator to draw, and the largest hand that makes Diplomat a village.
CONSPIRATORS_NEED: Final = 2
DIPLOMATS_HAND: Final = 4

# The stages of a turn with Actions to spare, in their order.
_CHAINING: Final = 0
_DRAWING: Final = 1
_SIFTING: Final = 2
_PAYING: Final = 3
_ATTACKING: Final = 4
_REFILLING: Final = 5
_LAST: Final = 6


def best_action(plan: Plan, view: View, hand: list[str]) -> str | None:
    actions = [card for card in dict.fromkeys(hand) if card in ACTIONS and _has_a_use(plan, view, card)]
    repeaters = [card for card in actions if card in TIMES_PLAYED]
    if repeaters:
        repeater = max(repeaters, key=lambda card: TIMES_PLAYED[card])
        if to_repeat(view, [card for card in other_actions(hand, repeater) if card in actions], view.actions - 1):
            return repeater
    chaining = [card for card in actions if _gives_an_action(plan, view, card, hand)]
    terminals = [card for card in actions if card not in chaining and card not in repeaters]
    chaining = ranked_actions(view, chaining, view.actions) if len(chaining) > 1 else chaining
    if view.actions > 1:
        terminals.sort(key=lambda card: -strength(view, card, hand))
        return _first_that_pays(plan, view, sorted(chaining + terminals, key=lambda card: _stage(view, card, chaining)))
    order = sorted(chaining, key=lambda card: _stage(view, card, chaining))
    return _first_that_pays(plan, view, order) or _best_terminal(plan, view, terminals)


def _has_a_use(plan: Plan, view: View, card: str) -> bool:
    return card not in _GAINERS or _wanted_gain(plan, view, card) is not None


def _wanted_gain(plan: Plan, view: View, gainer: str) -> str | None:
    return plan.gain(view, [card for card in piles_up_to(view, _GAINERS[gainer]) if view.supply[card]])


def _gives_an_action(plan: Plan, view: View, card: str, hand: list[str]) -> bool:
    match card:
        case "conspirator":
            return _actions_played(view) >= CONSPIRATORS_NEED
        case "diplomat":
            return len(hand) <= DIPLOMATS_HAND
        case "ironworks":
            return _wanted_gain(plan, view, card) in ACTIONS
        case "nobles":
            return view.actions == 1 and is_worth_a_village(other_actions(hand, card))
    return USUAL[card].actions > 0


def _actions_played(view: View) -> int:
    """About how many Actions the seat has played in this turn. A Duration from its last turn is only in play."""
    played = [card for card in view.me.in_play if card in ACTIONS and "duration" not in CARDS[card].types]
    durations = [effect for effect in view.effects if effect.owner == view.seat and effect.when == "next_turn"]
    return sum([TIMES_PLAYED.get(card, 1) for card in played]) + len(durations)


def _stage(view: View, card: str, chaining: list[str]) -> int:
    """When in the turn to play the card."""
    if card in _USES_UP_HAND:
        return _LAST + _USES_UP_HAND.index(card)
    if card in chaining:
        return _SIFTING if card in _SIFTERS or may_do_harm(card) else _CHAINING
    if card in DRAWS_UP_TO:
        return _REFILLING
    if card == "treasure_map":
        # Its Golds go onto the deck, where they can still be drawn.
        return _CHAINING
    if USUAL[card].cards and cards_to_draw(view):
        return _DRAWING
    # If every Action gets played, an Attack waits, or a Council Room would give back what it has taken.
    can_wait = view.actions >= len([other for other in view.hand if other in ACTIONS])
    return _ATTACKING if can_wait and "attack" in CARDS[card].types else _PAYING


def _first_that_pays(plan: Plan, view: View, cards: list[str]) -> str | None:
    for card in cards:
        if not may_do_harm(card) or worth_of_playing(plan, view, card, answer) > 0:
            return card
    return None


def _best_terminal(plan: Plan, view: View, terminals: list[str]) -> str | None:
    """The card to spend the last Action on."""
    if len(terminals) <= 1:
        return _first_that_pays(plan, view, terminals)
    worth = {card: _worth(plan, view, card) for card in terminals}
    best = max(worth, key=lambda card: worth[card])
    return best if worth[best] > 0 or not may_do_harm(best) else None


def _worth(plan: Plan, view: View, card: str) -> float:
    if may_do_harm(card) or card in _GAINERS or card == "steward":
        return worth_of_playing(plan, view, card, answer)
    return strength(view, card, view.hand)
