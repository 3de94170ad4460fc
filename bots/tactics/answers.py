"""How a strategy's bot answers a card's question. What the strategy has no bearing on is left to `normal`."""

from collections import Counter
from typing import Final

from bots.normal import answers as normal_answers
from bots.normal.answers import PERMANENT_LOSS
from bots.normal.cards import ACTIONS, TREASURES, is_unplayable, usefulness, without
from bots.strategy.plan import Plan
from bots.tactics.deck import Appraisal, junk
from bots.tactics.discarding import least_useful_first, to_cash_in, to_save, to_swap
from bots.tactics.hand import CASHES_IN, actions_to_use, expected
from bots.tactics.options import CHOOSERS
from bots.tactics.repeating import to_repeat
from bots.tactics.trials import best_choice
from engine import CARDS, Decision, View, intents

# The cards that ask for the worst cards, although what else they do depends on the choice.
_TRADES_TOO: Final = ("ambassador", "forge")


def answer(plan: Plan, view: View, question: Decision) -> list[str]:
    """The options to choose."""
    source, kind = question.source or "", question.kind
    is_trade = question.intent == intents.TRADE or (source in _TRADES_TOO and kind in ("reveal", "trash"))
    if is_trade:
        needs_trial = not (plan.lists_trash and _listed_to_lose(plan, view, question))
    else:
        needs_trial = question.intent == intents.PICK_BONUS and source not in CHOOSERS and source != "chancellor"
    return best_choice(plan, view, question, answer_by_rule) if needs_trial else answer_by_rule(plan, view, question)


def answer_by_rule(plan: Plan, view: View, question: Decision) -> list[str]:
    """The options to choose without trying any out."""
    chosen = _own_answer(plan, view, question)
    return normal_answers.answer_by_rule(view, question) if chosen is None else chosen[: question.max]


def _own_answer(plan: Plan, view: View, question: Decision) -> list[str] | None:
    options, kind, intent, source = list(question.options), question.kind, question.intent, question.source or ""
    if intent == intents.PICK_BONUS and source in CHOOSERS:
        return CHOOSERS[source](plan, view)
    if intent == intents.GAIN_BEST:
        return _to_gain(plan, view, question)
    if intent in (intents.LOSE_WORST, intents.TRADE) and kind in PERMANENT_LOSS:
        return _to_lose(plan, view, question)
    if intent == intents.LOSE_WORST and kind in ("discard", "topdeck"):
        return _to_discard(plan, view, question)
    if intent == intents.SWAP_WEAK and source == "cellar":
        return to_swap(view, options)
    if intent == intents.CASH_IN and source in CASHES_IN:
        return to_cash_in(view, options)
    if intent == intents.SAVE_FOR_LATER and kind != "option":
        return [to_save(plan, view, options)]
    if intent == intents.PLAY_BEST and source != "vassal" and options[0] in ACTIONS:
        listed = plan.action(view, options)
        best = [listed] if listed else to_repeat(view, options, view.actions)
        return best or options[: question.min]
    if intent == intents.GUESS:
        return _guess(view, options)
    if intent == intents.HARM_TARGET and kind == "name" and view.active == view.seat:
        return _pile_to_spoil(plan, view, options)
    if source == "spy" and question.target != view.seat and _can_steal(view, options):
        return []
    if intent == intents.KEEP_BEST and kind == "gain":
        # Thief's loot.
        return [card for card in options if card != "copper" or plan.wants(view, card)]
    return None


def _to_gain(plan: Plan, view: View, question: Decision) -> list[str]:
    if card := plan.gain(view, question.options):
        return [card]
    appraisal = Appraisal(plan, view)
    safe = [card for card in question.options if not plan.refuses_last(view, card)]
    card = max(safe or question.options, key=appraisal.of_gain)
    return [card] if question.min or (safe and appraisal.of_gain(card) > 0) else []


def _listed_to_lose(plan: Plan, view: View, question: Decision) -> list[str]:
    is_for_good = question.kind in PERMANENT_LOSS and question.source != "courtier"
    return plan.to_trash(view, list(question.options), question.max) if is_for_good else []


def _to_lose(plan: Plan, view: View, question: Decision) -> list[str]:
    """The cards to trash or give away: as much junk as is worth this turn's coins, and more only if the seat must."""
    appraisal, options, hand = Appraisal(plan, view), list(question.options), view.hand
    order = appraisal.worst_first(options)
    most = max(question.min, min(question.max, len(junk(plan, view, options))))
    is_from_hand = bool(without(options, view.me.set_aside))
    if plan.lists_trash or most == question.min or not is_from_hand:
        return order[:most]

    def outcome(count: int) -> float:
        coins, buys = expected(view, without(hand, order[:count]), actions_to_use(view))
        return appraisal.of_losing(order[:count]) + appraisal.of_turn(view, coins, buys)

    return order[: max(range(question.min, most + 1), key=outcome)]


def _to_discard(plan: Plan, view: View, question: Decision) -> list[str]:
    options = list(question.options)
    is_attack = question.kind == "discard" and view.active != view.seat
    listed = plan.to_discard(view, options, question.min) if is_attack else []
    return (listed + least_useful_first(view, without(options, listed)))[: question.min]


def _guess(view: View, options: list[str]) -> list[str]:
    """The card to name as the top one: that which is most likely and would help most."""
    copies = Counter(view.me.deck_top[:1] or view.me.deck or view.me.discard or [])
    return [max(options, key=lambda card: copies[card] * (0.1 if is_unplayable(card) else 1 + usefulness(card)))]


def _can_steal(view: View, cards: list[str]) -> bool:
    """Whether a Thief in the hand could take a good Treasure among these cards, if they stay on another seat's deck."""
    has_loot = any(card in TREASURES and card != "copper" for card in cards)
    return has_loot and view.actions > 0 and "thief" in view.hand


def _pile_to_spoil(plan: Plan, view: View, piles: list[str]) -> list[str]:
    """The pile for an Embargo token: one that the rules never buy, and of which the other seats have bought most."""
    bought = Counter[str]()
    for seat in view.seats:
        if seat.number != view.seat:
            bought.update({card: copies for card, copies in seat.owned.items() if CARDS[card].cost > 2})
    return [max(piles, key=lambda card: (card not in plan.cards, bought[card], CARDS[card].cost))]
