"""Rules of thumb that answer a card's question by its intent, whichever card asks.

`by_traits` answers the questions that concern only the present hand. `by_appraisal` answers those that change a deck.
The rest are left to `probing`, which tries the answers out.
"""

from typing import Final

from bots.expert.appraisal import Appraisal
from bots.expert.decks import JUNK, Cards, without
from bots.expert.hands import NEXT_TURN_SHARE, Prospects, mean_worth, use_of
from bots.expert.playing import best_to_repeat
from bots.expert.traits import traits_of
from bots.expert.trials import LOSING_KINDS
from bots.normal.answers import answer_by_rule as normal_answer
from engine import CARDS, Decision, View, intents

# From a greater hand than this, cards are given up by their own worth, without weighing the rest of the hand.
BIG_HAND: Final = 9
# What a card is expected to bring when it is discarded for a reward, in coins.
REWARD: Final = 1.0


def needs_probing(question: Decision) -> bool:
    """Whether the intent does not say which answer is good. What a revealed card leads to depends on the card too."""
    is_open = question.intent == intents.PICK_BONUS or question.intent == intents.TRADE
    return is_open or (question.kind == "reveal" and question.intent == intents.LOSE_WORST)


def by_traits(view: View, question: Decision) -> Cards | None:
    """The answer, or None if it takes an appraisal."""
    intent, kind, options = question.intent, question.kind, list(question.options)
    if needs_probing(question) or kind in LOSING_KINDS or kind == "gain" or intent == intents.PLACE_GAIN:
        return None
    if intent == intents.SAVE_FOR_LATER and kind != "option":
        return None
    if intent == intents.PLAY_BEST:
        return _completed(question, best_to_repeat(view, question))
    if intent == intents.LOSE_WORST:
        return tuple([card for _, card in _least_missed(view, options, question.min)])
    if intent == intents.CASH_IN and kind == "discard":
        return _completed(
            question, [card for worth, card in _least_missed(view, options, question.max) if worth < REWARD]
        )
    if intent == intents.SWAP_WEAK and kind == "discard":
        return _completed(question, _worse_than_a_draw(view, question))
    if intent == intents.KEEP_BEST:
        least = -1.0 if question.ordered else mean_worth(view.me.deck or [])
        return _completed(question, [card for card in _best_first(options) if use_of(card).worth > least])
    if intent == intents.GUESS:
        return _completed(question, _likely_top_card(view, options))
    return tuple(normal_answer(view, question))


def by_appraisal(view: View, question: Decision, appraisal: Appraisal) -> Cards:
    intent, kind, options = question.intent, question.kind, list(question.options)
    if intent == intents.PLACE_GAIN and view.occasion is not None and view.occasion.card is not None:
        return _completed(question, _place_for(view.occasion.card, options, appraisal))
    if kind == "option":
        return tuple(normal_answer(view, question))
    if intent == intents.SAVE_FOR_LATER:
        return _completed(question, _to_save(view, options, appraisal))
    if intent == intents.HARM_TARGET:
        # The other seats are taken to value a card as this one does.
        best_first = [card for _, card in sorted([(appraisal.gain(card), card) for card in options], reverse=True)]
        return tuple((best_first[::-1] if kind == "gain" else best_first)[: question.max])
    if intent == intents.CASH_IN:
        return question.options[: question.max]
    if kind == "gain":
        return _worthwhile(question, [(appraisal.gain(card), card) for card in worth_gaining(view, question)])
    if intent == intents.KEEP_BEST:
        return _worthwhile(question, [(appraisal.gain(card), card) for card in options])
    return _worthwhile(question, gains_from_losing(view, question, appraisal))


def worth_gaining(view: View, question: Decision) -> list[str]:
    """The options, without the card that has just been traded in for one of them.

    A Victory card stays, since trading it for itself empties its pile, and so does a card that only junk could replace.
    """
    options, traded = list(question.options), view.last_trashed
    is_trade = (
        question.source is not None and view.active == view.seat and traits_of(question.source).effects.trashes > 0
    )
    if not is_trade or traded is None or "victory" in CARDS[traded].types:
        return options
    others = [card for card in options if card != traded]
    return others if any(card not in JUNK for card in others) else options


def gains_from_losing(view: View, question: Decision, appraisal: Appraisal) -> list[tuple[float, str]]:
    """For each option, how much better off the seat is without it, counting what it would have bought this turn."""
    hand = view.hand
    is_from_hand = view.me.set_aside_count == 0 or all(card in hand for card in question.options)
    prospects = Prospects(view)
    with_all = _spending(view, prospects, hand, appraisal)
    found: list[tuple[float, str]] = []
    for card in dict.fromkeys(question.options):
        gain = appraisal.loss(card)
        if is_from_hand:
            gain += _spending(view, prospects, without(hand, card), appraisal) - with_all
        if question.kind == "pass":
            gain -= appraisal.gain(card)
        found += [(gain, card)] * question.options.count(card)
    return found


def _spending(view: View, prospects: Prospects, hand: list[str], appraisal: Appraisal) -> float:
    coins, side = prospects.of_hand(hand, float(prospects.actions))
    if view.active != view.seat:
        return appraisal.spending(view, coins, 1) + appraisal.coin * side
    return appraisal.spending(view, view.coins + coins, view.buys) + appraisal.coin * side


def _worthwhile(question: Decision, valued: list[tuple[float, str]]) -> Cards:
    """The options with a value above 0, the best first, and as many of the others as must be chosen."""
    ranked = sorted(valued, reverse=True)[: question.max]
    return tuple([card for index, (value, card) in enumerate(ranked) if value > 0 or index < question.min])


def _completed(question: Decision, wanted: list[str]) -> Cards:
    """As many of the wanted options as may be chosen, filled up with others if more must be."""
    chosen, rest = wanted[: question.max], list(question.options)
    if len(chosen) >= question.min:
        return tuple(chosen)
    for option in chosen:
        rest.remove(option)
    if question.kind != "option":
        rest = _best_first(rest)[::-1]
    return tuple(chosen + rest[: question.min - len(chosen)])


def _best_first(cards: list[str]) -> list[str]:
    return [card for _, card in sorted([(use_of(card).worth, card) for card in cards], reverse=True)]


def _least_missed(view: View, options: list[str], count: int) -> list[tuple[float, str]]:
    """That many of the options, which are in the hand, each with what the hand loses by giving it up in its turn."""
    hand, prospects = view.hand, Prospects(view)
    if len(hand) > BIG_HAND:
        return sorted([(_worth_alone(card, prospects), card) for card in options])[:count]
    found: list[tuple[float, str]] = []
    worth = prospects.worth_of_hand(hand)
    for _ in range(count):
        # Between cards that are missed equally, the weaker one goes.
        left, _, card = max(
            [(prospects.worth_of_hand(without(hand, card)), -use_of(card).worth, card) for card in set(options)]
        )
        found.append((worth - left, card))
        hand, options, worth = without(hand, card), without(options, card), left
    return found


def _worth_alone(card: str, prospects: Prospects) -> float:
    use = use_of(card)
    return use.worth if use.traits.is_treasure or prospects.actions else 0.0


def _worse_than_a_draw(view: View, question: Decision) -> list[str]:
    prospects, options = Prospects(view), list(question.options)
    draw = prospects.chained if prospects.actions == 1 else prospects.live if prospects.actions else prospects.dead
    if options != view.hand:
        # They are cards from the top of the deck, and may well be for the next turn.
        return [card for card in _best_first(options)[::-1] if use_of(card).worth < prospects.live]
    weak = [card for worth, card in _least_missed(view, options, question.max) if worth < draw]
    return weak[: prospects.drawable]


def _likely_top_card(view: View, options: list[str]) -> list[str]:
    me = view.me
    pile = me.deck_top[:1] or me.deck or me.discard or []
    ranked = sorted([(pile.count(card) * (use_of(card).worth + 0.3), card) for card in set(pile)], reverse=True)
    return [card for _, card in ranked if card in options]


def _place_for(card: str, places: list[str], appraisal: Appraisal) -> list[str]:
    """Where a card that has just been gained should go."""
    is_unwanted = appraisal.loss(card) > 0
    return [place for place in places if (place == "trash") == is_unwanted]


def _to_save(view: View, options: list[str], appraisal: Appraisal) -> list[str]:
    """The card of the hand that adds most to the next turn, for what this turn loses without it."""
    hand, prospects = view.hand, Prospects(view)
    valued = [
        (
            _spending(view, prospects, without(hand, card), appraisal)
            + NEXT_TURN_SHARE * appraisal.coin * use_of(card).worth,
            card,
        )
        for card in set(options)
    ]
    return [max(valued)[1]]
