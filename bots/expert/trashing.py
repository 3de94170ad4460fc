"""How many cards to trash when a card, such as Chapel, lets the seat choose."""

from typing import Final

from bots.expert import answers
from bots.expert.appraisal import Appraisal
from bots.expert.decks import JUNK, Cards, without
from bots.expert.hands import Prospects, use_of
from bots.expert.queries import Evaluation, Option, Situation
from engine import Decision, View, intents

# In its first turns, a seat trashes all the junk that it can, unless keeping some pays for a card of `STRONG_COST`.
THINNING_TURNS: Final = 7
STRONG_COST: Final = 5
# It leaves its deck this many coins, to have something to buy with.
LEAST_COINS_IN_DECK: Final = 4


def may_trash_several(view: View, question: Decision) -> bool:
    from_hand = question.kind == "trash" and list(question.options) == view.hand
    return from_hand and question.intent == intents.LOSE_WORST and question.max > 1 + question.min


def is_thinning(view: View) -> bool:
    return view.me.turns < THINNING_TURNS


def trash_several(view: View, question: Decision, appraisal: Appraisal) -> Evaluation[Cards]:
    """An appraisal values one card at a time, and would trash the last Coppers as readily as the first.

    So the network values each choice as a whole, with the purchase that the rest of the hand then pays for.
    """
    if is_thinning(view) and len(junk := _spare_junk(view)) >= question.min:
        unwanted = junk
    else:
        order = sorted(answers.gains_from_losing(view, question, appraisal), reverse=True)
        unwanted = [card for index, (_, card) in enumerate(order) if appraisal.loss(card) > 0 or index < question.min]
    most, prospects = min(question.max, len(unwanted)), Prospects(view)
    choices: list[Cards] = []
    options: list[Option] = []
    for count in range(question.min, most + 1):
        choice, rest = tuple(unwanted[:count]), view.hand
        for card in choice:
            rest = without(rest, card)
        coins = view.coins + int(prospects.of_hand(rest, float(prospects.actions))[0])
        if count == most or coins >= STRONG_COST or not is_thinning(view):
            choices.append(choice)
            options.append(Option(appraisal.basket(view, coins, view.buys), choice))
    values = yield Situation(view), options
    return choices[values.index(max(values))]


def _spare_junk(view: View) -> list[str]:
    """The junk in the hand, the worst first, without the Coppers that the deck cannot do without."""
    coins_in_deck = sum([copies * use_of(card).coins for card, copies in view.me.owned.items()])
    counts = {card: view.hand.count(card) for card in JUNK}
    counts["copper"] = min(counts["copper"], max(0, int(coins_in_deck) - LEAST_COINS_IN_DECK))
    return [card for card in JUNK for _ in range(counts[card])]
