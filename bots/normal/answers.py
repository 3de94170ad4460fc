"""How the normal bot answers a card's question. It goes by the question's intent, not by which card asks."""

from collections import Counter
from typing import Final

from bots.normal.buying import best_gain, forced_gain, on_sale, to_remodel, wish_list
from bots.normal.cards import (
    ACTIONS,
    COPPER_USEFULNESS,
    SILVER_USEFULNESS,
    deck_size,
    is_a,
    is_unplayable,
    traits,
    usefulness,
    without,
    worth_trashing,
)
from bots.normal.hand import expected_coins, least_useful_first, spare_terminals
from bots.normal.lookahead import best_choice, needs_lookahead
from bots.normal.ranking import to_repeat
from engine import CARDS, Decision, View, intents
from engine.core.triggers import GAINED, TURN_START

# The kinds of question whose chosen cards the seat loses for good. With "reveal" it may do so (Ambassador).
PERMANENT_LOSS: Final = ("trash", "pass", "return", "reveal")
JUNK: Final = ("curse", "copper")
# A Copper is worth swapping for a new card once the deck's average card is more useful than this.
RICH_DECK_AVERAGE: Final = 1.2


def answer(view: View, question: Decision) -> list[str]:
    """The options to choose."""
    if needs_lookahead(question) and _fixed_answer(view, question) is None:
        return best_choice(view, question, answer_by_rule)
    return answer_by_rule(view, question)


def answer_by_rule(view: View, question: Decision) -> list[str]:
    """The options to choose by rules of thumb, without looking ahead."""
    fixed = _fixed_answer(view, question)
    chosen = (_preferred(view, question) if fixed is None else fixed)[: question.max]
    if (missing := question.min - len(chosen)) > 0:
        chosen += _cheapest_to_lose_first(view, question, without(list(question.options), chosen))[:missing]
    return chosen


def _cheapest_to_lose_first(view: View, question: Decision, options: list[str]) -> list[str]:
    """The order in which to give options up, when the bot must choose more than it would like to."""
    if question.kind == "option":
        return options
    if question.kind in PERMANENT_LOSS:
        return sorted(options, key=lambda card: CARDS[card].cost)
    return least_useful_first(view, options)


def _fixed_answer(view: View, question: Decision) -> list[str] | None:
    """The answer to some Base cards, or None for any other question.

    These must not change: bots from strategy files answer in the same way, and a seed must keep giving them the same
    games.
    """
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
            return worth_trashing(view, options) if kind in PERMANENT_LOSS else []
        case intents.SWAP_WEAK:
            return _to_swap(view, kind, options)
        case intents.CASH_IN:
            cheap = [card for card in options if usefulness(card) <= COPPER_USEFULNESS]
            return cheap + spare_terminals(view, options) if kind == "discard" else options
        case intents.SAVE_FOR_LATER:
            return _depth(view, options) if kind == "option" else _to_save(view, options)
        case intents.GAIN_BEST:
            gain = forced_gain(view, options) if question.min else best_gain(view, options)
            return [gain] if gain else []
        case intents.KEEP_BEST:
            return [card for card in _best_first(options) if question.ordered or usefulness(card) >= SILVER_USEFULNESS]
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
    """The cards that are clearly worse than a random card from the seat's deck."""
    limit = COPPER_USEFULNESS if _deck_usefulness(view) > RICH_DECK_AVERAGE * deck_size(view) else 0
    return [card for card in cards if usefulness(card) <= limit]


def _deck_usefulness(view: View) -> float:
    return sum(usefulness(card) * copies for card, copies in view.me.owned.items())


def _to_swap(view: View, kind: str, options: list[str]) -> list[str]:
    """What to give up for other cards: an Action that Library drew, all that Navigator shows, or single weak cards."""
    if kind == "set_aside":
        return [] if view.actions else options
    if kind == "option":
        seen = view.me.set_aside
        is_below_average = sum(usefulness(card) for card in seen) * deck_size(view) < _deck_usefulness(view) * len(seen)
        return options if is_below_average else []
    return _weak(view, options)


def _to_save(view: View, hand: list[str]) -> list[str]:
    """The cards worth keeping for next turn: Actions that cannot be played, then Treasures that are not needed now."""
    coins = int(expected_coins(view, hand))
    purchase = best_gain(view, on_sale(view, coins))
    extra = coins - (view.price(purchase) if purchase else 0)
    return spare_terminals(view, hand) + _best_first([card for card in hand if 0 < CARDS[card].coins <= extra])


def _depth(view: View, depths: list[str]) -> list[str]:
    """Where to put a card into the deck: on top if it is worth saving, and otherwise at the bottom."""
    return depths if _to_save(view, view.hand) else depths[::-1]


def _most_harmful(view: View, question: Decision, options: list[str]) -> list[str]:
    """The options that do the other seats most harm."""
    match question.kind:
        case "discard":
            # Spy: discard the bot's own weak cards, and the other seats' good ones.
            return [
                card for card in options if (usefulness(card) <= COPPER_USEFULNESS) == (question.target == view.seat)
            ]
        case "gain":
            # Swindler: a Curse, or else a card that cannot be played, or else the one that is worth least.
            return sorted(options, key=lambda card: (card != "curse", not is_unplayable(card), traits(card).worth))
        case "name":
            return _piles_to_deny(view, question, options)
    return _best_first(options)


def _piles_to_deny(view: View, question: Decision, piles: list[str]) -> list[str]:
    """The piles to name so as to hinder another seat. The bot assumes that they want what it would want."""
    wanted = [card for card in wish_list(view) if view.supply.get(card)]
    if view.active == view.seat:
        # Embargo hinders the bot too. So it names a pile that it has no use for, and that others have bought most from.
        unwanted = [card for card in piles if card not in wanted and CARDS[card].kingdom]
        return sorted(unwanted, key=lambda card: view.supply[card])
    limit = traits(question.source).gains_up_to if question.source else 0
    return [card for card in wanted if card in piles and (not limit or view.cost(card) <= limit)]


def _effects_to_use(view: View, question: Decision, cards: list[str]) -> list[str]:
    """Which Reactions and effects to use in a window, the first one first."""
    occasion = view.occasion
    if occasion is None or occasion.kind == TURN_START:
        return cards
    # Use each card only once, or the bot would reveal the same Reaction for ever.
    wanted = [card for card in cards if card not in occasion.used]
    if occasion.kind == GAINED and occasion.seat == view.seat and occasion.card is not None:
        # A Reaction may trash the junk (Watchtower). Neither junk nor a Victory card should go onto the deck.
        if occasion.card in JUNK:
            wanted = [card for card in wanted if is_a(card, "reaction")]
        elif is_unplayable(occasion.card):
            wanted = []
    # If the bot must choose something, a compulsory effect is due: take that rather than a Reaction.
    return wanted + sorted(cards, key=lambda card: is_a(card, "reaction"))[: question.min]
