"""How the normal bot answers what cards ask."""

from collections import Counter

from bots.normal.buying import forced_gain
from bots.normal.cards import TERMINALS, VILLAGES, is_a, is_dead, usefulness, worth_trashing
from bots.normal.playing import best_action, to_remodel
from engine import Decision, View


def answer(view: View, question: Decision) -> list[str]:
    options = list(question.options)
    chosen = _preferred(view, question, options)[: question.max]
    if (missing := question.min - len(chosen)) > 0:
        # What must be chosen beyond that is given up, so it is what is missed least.
        chosen += least_useful_first(view, _without(options, chosen))[:missing]
    return chosen


def _without(cards: list[str], removed: list[str]) -> list[str]:
    return list((Counter(cards) - Counter(removed)).elements())


def _preferred(view: View, question: Decision, options: list[str]) -> list[str]:
    """The options that the bot would like to choose, the best first."""
    best_first = sorted(options, key=usefulness, reverse=True) if question.kind != "option" else options
    match question.kind, question.source:
        case ("react" | "option", _) | ("play", "vassal") | ("trash", "moneylender"):
            return options
        case "play", _:
            return _to_double(view, options)
        case "gain", "thief":
            return [card for card in options if card != "copper"]
        case "gain", "mine":
            return [card for card in best_first if view.rank_after(card) in (None, 1)] or best_first
        case "gain", _:
            return [forced_gain(view, options)]
        case "trash", "thief":
            return best_first
        case "trash", "mine":
            return [card for card in ("silver", "copper") if card in options]
        case "trash", "remodel":
            cheapest = min(options, key=view.cost)
            return [to_remodel(view, options) or cheapest]
        case "trash", "chapel" | "sentry":
            return worth_trashing(view, options)
        case "discard", "spy":
            return [card for card in options if (usefulness(card) <= 1) == (question.target == view.seat)]
        case "discard", "cellar" | "sentry":
            weak = [card for card in options if usefulness(card) <= (1 if _deck_is_rich(view) else 0)]
            return weak + (spare_terminals(view, options) if question.source == "cellar" else [])
        case "set_aside", _:
            return [] if view.actions else options
        case "topdeck", "harbinger":
            return [card for card in best_first if usefulness(card) >= 2]
        case "topdeck", "sentry":
            return best_first
        case "topdeck", "artisan":
            return spare_terminals(view, options)
    return []


def _to_double(view: View, options: list[str]) -> list[str]:
    card = best_action(view, options, view.actions)
    # A Throne Room on a Throne Room pays only with two more Actions to double.
    if card == "throne_room" and len(options) < 3:
        card = best_action(view, [other for other in options if other != "throne_room"], view.actions)
    return [card] if card else []


def _deck_is_rich(view: View) -> bool:
    """Whether an unknown card of the seat's is clearly better than a Copper."""
    owned = view.me.owned
    return sum(usefulness(card) * copies for card, copies in owned.items()) > 1.2 * sum(owned.values())


def spare_terminals(view: View, hand: list[str]) -> list[str]:
    """The Actions in this hand that there will be no Action left for, the best first."""
    actions = view.actions if view.active == view.seat else 1
    if not actions:
        return sorted((card for card in hand if is_a(card, "action")), key=usefulness, reverse=True)
    actions += sum(card in VILLAGES or card == "throne_room" for card in hand)
    return sorted((card for card in hand if card in TERMINALS), key=TERMINALS.index)[actions:]


def least_useful_first(view: View, cards: list[str]) -> list[str]:
    spare = spare_terminals(view, cards)
    rest = _without(cards, spare)
    dead = [card for card in rest if is_dead(card)]
    return dead + spare + sorted((card for card in rest if not is_dead(card)), key=usefulness)
