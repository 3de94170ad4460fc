"""What to trash. A Treasure that goes now is missing from this turn's purchase, so the two are valued together."""

from typing import Final

from bots.expert.buying import baskets, on_offer, worth_of
from bots.expert.cards import COINS
from bots.expert.playing import INCOME
from bots.expert.questions import Cards, Option, Thinking, best_of, situation
from engine import View

JUNK: Final = ("curse", "estate", "copper")
# The coins that a whole deck keeps, so that it need not buy its Coppers back.
LEAST_INCOME: Final = 4


def coins_in_sight(view: View) -> int:
    return view.coins + sum([COINS.get(card, 0) for card in view.hand])


def from_hand(view: View, hand: list[str], most: int) -> Thinking[Cards]:
    """The cards that Chapel should trash."""
    junk = [card for card in hand if card == "curse"][:most]
    estates, coppers = hand.count("estate"), hand.count("copper")
    choices: list[Cards] = [(), tuple(junk)]
    for estate_count in dict.fromkeys((0, estates)):
        for copper_count in range(coppers + 1):
            choices.append(tuple((junk + ["estate"] * estate_count + ["copper"] * copper_count)[:most]))
    # An Action that has outlived its use, such as a Moneylender without Coppers.
    spent = [card for card in ("chapel", "moneylender", "workshop", "bureaucrat", "thief") if card in hand]
    choices += [(*choices[-1], card)[-most:] for card in spent]
    spare = max(0.0, sum([INCOME[card] * copies for card, copies in view.me.owned.items()]) - LEAST_INCOME)
    choices = [choice for choice in dict.fromkeys(choices) if choice.count("copper") <= spare]
    if len(choices) == 1:
        return ()
    coins = coins_in_sight(view)
    worth = yield from worth_of(situation(view), on_offer(view, coins))
    best = yield from best_of(view, [_with_purchase(view, worth, coins, (), choice) for choice in choices])
    return best[1]


def trade(view: View, hand: list[str], extra: int, *, optional: bool) -> Thinking[Cards]:
    """The card that Remodel should trash. Nothing, if that is allowed and better."""
    cards = list(dict.fromkeys(hand))
    if not cards:
        return ()
    coins = coins_in_sight(view)
    dearest = max(coins, max([view.cost(card) for card in cards]) + extra)
    worth = yield from worth_of(situation(view), on_offer(view, dearest))
    ranked = [card for _, card in sorted([(value, card) for card, value in worth.items()], reverse=True)]
    options = [_with_purchase(view, worth, coins, (), ())] if optional else []
    for card in cards:
        gains = [gain for gain in ranked if view.cost(gain) <= view.cost(card) + extra][:2]
        if optional and gains[:1] == [card] and view.supply[card] > 8:
            # Swapping a card for its like is of use only to run a pile down.
            continue
        options += [_with_purchase(view, worth, coins, (gain,), (card,)) for gain in gains]
        options += [] if gains else [_with_purchase(view, worth, coins, (), (card,))]
    best = yield from best_of(view, options)
    return best[1]


def from_deck(view: View, cards: Cards) -> Thinking[Cards]:
    """Those of its one or two cards that Sentry should trash."""
    spent = [card for card in cards if card in JUNK or card in ("chapel", "moneylender", "silver", "witch")]
    if not spent:
        return ()
    choices: list[Cards] = [(), tuple(spent), *[(card,) for card in spent]]
    best = yield from best_of(view, [((), choice) for choice in dict.fromkeys(choices)])
    return best[1]


def _with_purchase(view: View, worth: dict[str, float], coins: int, gained: Cards, trashed: Cards) -> Option:
    coins -= sum([COINS.get(card, 0) for card in trashed])
    left = {card: value for card, value in worth.items() if view.supply[card] > gained.count(card)}
    return gained + baskets(view, left, coins, view.buys)[0], trashed
