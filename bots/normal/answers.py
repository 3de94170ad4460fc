"""How the normal bot answers what cards ask: by the decision's intent, whichever card it comes from."""

from collections import Counter
from typing import Final

from bots.normal.buying import best_gain, forced_gain, on_sale, to_remodel, wishes
from bots.normal.cards import ACTIONS, deck_size, is_a, is_dead, traits, usefulness, without, worth_trashing
from bots.normal.hand import expected_coins, least_useful_first, spare_terminals
from bots.normal.lookahead import best_choice, is_open
from bots.normal.ranking import to_repeat
from engine import CARDS, Decision, View, intents
from engine.core.triggers import GAINED, TURN_START

# The kinds of decision after which the seat no longer owns the card, or may not.
FOR_GOOD: Final = ("trash", "pass", "return", "reveal")
JUNK: Final = ("curse", "copper")


def answer(view: View, question: Decision) -> list[str]:
    if is_open(question) and _habit(view, question) is None:
        return best_choice(view, question, answer_by_rule)
    return answer_by_rule(view, question)


def answer_by_rule(view: View, question: Decision) -> list[str]:
    """Without looking ahead."""
    habit = _habit(view, question)
    chosen = (_preferred(view, question) if habit is None else habit)[: question.max]
    if (missing := question.min - len(chosen)) > 0:
        chosen += _least_missed_first(view, question, without(list(question.options), chosen))[:missing]
    return chosen


def _least_missed_first(view: View, question: Decision, options: list[str]) -> list[str]:
    """What must be chosen beyond what the bot would like to is given up."""
    if question.kind == "option":
        return options
    if question.kind in FOR_GOOD:
        return sorted(options, key=lambda card: CARDS[card].cost)
    return least_useful_first(view, options)


def _habit(view: View, question: Decision) -> list[str] | None:
    """The answers to some Base cards are fixed, because a strategy file's Base games depend on them."""
    options = list(question.options)
    match question.kind, question.source:
        case "option", "chancellor":
            return options
        case "play", "vassal":
            return [card for card in options if not traits(card).risky]
        case "gain", "mine":
            return [card for card in _best_first(options) if view.rank_after(card) in (None, 1)] or _best_first(options)
        case "trash", "mine":
            improvable = ("gold", "silver", "copper") if view.supply.get("platinum") else ("silver", "copper")
            return [card for card in improvable if card in options]
        case "trash", "remodel":
            return [to_remodel(view, options) or min(options, key=view.cost)]
        case "discard", "cellar":
            return _weak(view, options) + spare_terminals(view, options)
        case "topdeck", "artisan":
            return spare_terminals(view, options)
    return None


def _preferred(view: View, question: Decision) -> list[str]:
    """The options that the bot would like to choose, the best first."""
    options, kind = list(question.options), question.kind
    match question.intent:
        case intents.LOSE_WORST:
            return worth_trashing(view, options) if kind in FOR_GOOD else []
        case intents.SWAP_WEAK:
            return _to_swap(view, kind, options)
        case intents.CASH_IN:
            cheap = [card for card in options if usefulness(card) <= 1]
            return cheap + spare_terminals(view, options) if kind == "discard" else options
        case intents.SAVE_FOR_LATER:
            return _depth(view, options) if kind == "option" else _to_save(view, options)
        case intents.GAIN_BEST:
            gain = forced_gain(view, options) if question.min else best_gain(view, options)
            return [gain] if gain else []
        case intents.KEEP_BEST:
            return [card for card in _best_first(options) if question.ordered or usefulness(card) >= 2]
        case intents.PLAY_BEST:
            return to_repeat(view, options) if options[0] in ACTIONS else _best_first(options)
        case intents.HARM_TARGET:
            return _most_harmful(view, question, options)
        case intents.GUESS:
            unseen = Counter(view.me.owned) - Counter(view.hand + view.me.in_play)
            return [max(options, key=lambda card: unseen[card] * (1 + usefulness(card)))]
        case intents.PLACE_GAIN:
            is_junk = view.occasion is not None and view.occasion.card in JUNK
            return [option for option in options if (option == "trash") == is_junk]
        case intents.USE_EFFECT:
            return _effects_to_use(view, question, options)
    return []


def _best_first(cards: list[str]) -> list[str]:
    return sorted(cards, key=usefulness, reverse=True)


def _weak(view: View, cards: list[str]) -> list[str]:
    """Those for which an unknown card of the seat's is clearly the better one."""
    limit = 1 if _deck_worth(view) > 1.2 * deck_size(view) else 0
    return [card for card in cards if usefulness(card) <= limit]


def _deck_worth(view: View) -> float:
    return sum(usefulness(card) * copies for card, copies in view.me.owned.items())


def _to_swap(view: View, kind: str, options: list[str]) -> list[str]:
    if kind == "set_aside":
        return [] if view.actions else options
    if kind == "option":
        seen = view.me.set_aside
        is_below_average = sum(usefulness(card) for card in seen) * deck_size(view) < _deck_worth(view) * len(seen)
        return options if is_below_average else []
    return _weak(view, options)


def _to_save(view: View, hand: list[str]) -> list[str]:
    """An Action that cannot be played, or else a Treasure that this turn's purchase does not need."""
    coins = int(expected_coins(view, hand))
    purchase = best_gain(view, on_sale(view, coins))
    extra = coins - (view.price(purchase) if purchase else 0)
    return spare_terminals(view, hand) + _best_first([card for card in hand if 0 < CARDS[card].coins <= extra])


def _depth(view: View, depths: list[str]) -> list[str]:
    """The top of the deck for a card worth saving, and the bottom for one that is only in the way."""
    return depths if _to_save(view, view.hand) else depths[::-1]


def _most_harmful(view: View, question: Decision, options: list[str]) -> list[str]:
    match question.kind:
        case "discard":
            return [card for card in options if (usefulness(card) <= 1) == (question.target == view.seat)]
        case "gain":
            return sorted(options, key=lambda card: (card != "curse", not is_dead(card), traits(card).worth))
        case "name":
            return _piles_to_deny(view, question, options)
    return _best_first(options)


def _piles_to_deny(view: View, question: Decision, piles: list[str]) -> list[str]:
    wanted = [card for card in wishes(view) if view.supply.get(card)]
    if view.active == view.seat:
        # This will hinder the bot too, so it is a pile that the others have taken to and that it has no use for.
        unwanted = [card for card in piles if card not in wanted and CARDS[card].kingdom]
        return sorted(unwanted, key=lambda card: view.supply[card])
    limit = traits(question.source).gains_up_to if question.source else 0
    return [card for card in wanted if card in piles and (not limit or view.cost(card) <= limit)]


def _effects_to_use(view: View, question: Decision, cards: list[str]) -> list[str]:
    occasion = view.occasion
    if occasion is None or occasion.kind == TURN_START:
        return cards
    # A Reaction could be revealed for ever.
    wanted = [card for card in cards if card not in occasion.used]
    if occasion.kind == GAINED and occasion.seat == view.seat and occasion.card is not None:
        if occasion.card in JUNK:
            wanted = [card for card in wanted if is_a(card, "reaction")]
        elif is_dead(occasion.card):
            wanted = []
    # Where one must be chosen, some effect is due anyway.
    return wanted + sorted(cards, key=lambda card: is_a(card, "reaction"))[: question.min]
