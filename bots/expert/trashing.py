"""Chooses what to trash.

A Treasure that is trashed from the hand is missing from this turn's purchase, so each option is valued together with
the best purchase that it leaves.
"""

from typing import Final

from bots.expert.buying import baskets, on_offer, worth_of
from bots.expert.cards import COINS
from bots.expert.playing import INCOME
from bots.expert.queries import Cards, Evaluation, Option, best_of, situation
from engine import View

JUNK: Final = ("curse", "estate", "copper")
# The bot keeps this many coins in its whole deck, so that it does not have to buy Coppers again.
LEAST_INCOME: Final = 4
# For each card that Remodel could trash, this many of the best gains are valued.
GAINS_TRIED: Final = 2
# A pile with more cards than this is too far from empty to be worth running down.
HIGH_PILE: Final = 8


def coins_with_treasures(view: View) -> int:
    return view.coins + sum([COINS.get(card, 0) for card in view.hand])


def from_hand(view: View, hand: list[str], most: int) -> Evaluation[Cards]:
    """The cards that Chapel should trash."""
    junk = [card for card in hand if card == "curse"][:most]
    estates, coppers = hand.count("estate"), hand.count("copper")
    choices: list[Cards] = [(), tuple(junk)]
    for estate_count in dict.fromkeys((0, estates)):
        for copper_count in range(coppers + 1):
            choices.append(tuple((junk + ["estate"] * estate_count + ["copper"] * copper_count)[:most]))
    # Also try each Action that may no longer be of use, such as a Moneylender in a deck without Coppers.
    outdated = [card for card in ("chapel", "moneylender", "workshop", "bureaucrat", "thief") if card in hand]
    choices += [(*choices[-1], card)[-most:] for card in outdated]
    spare = max(0.0, sum([INCOME[card] * copies for card, copies in view.me.owned.items()]) - LEAST_INCOME)
    choices = [choice for choice in dict.fromkeys(choices) if choice.count("copper") <= spare]
    if len(choices) == 1:
        return ()
    coins = coins_with_treasures(view)
    worth = yield from worth_of(situation(view), on_offer(view, coins))
    _, trashed = yield from best_of(view, [_with_purchase(view, worth, coins, (), choice) for choice in choices])
    return trashed


def trade(view: View, hand: list[str], extra: int, *, optional: bool) -> Evaluation[Cards]:
    """The card that Remodel should trash. If playing it is `optional`, that can be no card at all."""
    cards = list(dict.fromkeys(hand))
    if not cards:
        return ()
    coins = coins_with_treasures(view)
    highest_cost = max(coins, max([view.cost(card) for card in cards]) + extra)
    worth = yield from worth_of(situation(view), on_offer(view, highest_cost))
    ranked = [card for _, card in sorted([(value, card) for card, value in worth.items()], reverse=True)]
    options = [_with_purchase(view, worth, coins, (), ())] if optional else []
    for card in cards:
        gains = [gain for gain in ranked if view.cost(gain) <= view.cost(card) + extra][:GAINS_TRIED]
        if optional and gains[:1] == [card] and view.supply[card] > HIGH_PILE:
            # Remodelling a card into a copy of itself is of use only to empty its pile.
            continue
        options += [_with_purchase(view, worth, coins, (gain,), (card,)) for gain in gains]
        options += [] if gains else [_with_purchase(view, worth, coins, (), (card,))]
    _, trashed = yield from best_of(view, options)
    return trashed


def from_deck(view: View, cards: Cards) -> Evaluation[Cards]:
    """Those of its one or two cards that Sentry should trash."""
    outdated = [card for card in cards if card in JUNK or card in ("chapel", "moneylender", "silver", "witch")]
    if not outdated:
        return ()
    choices: list[Cards] = [(), tuple(outdated), *[(card,) for card in outdated]]
    _, trashed = yield from best_of(view, [((), choice) for choice in dict.fromkeys(choices)])
    return trashed


def _with_purchase(view: View, worth: dict[str, float], coins: int, gained: Cards, trashed: Cards) -> Option:
    """The option of gaining and trashing these cards, and then buying the best basket with the coins left."""
    coins -= sum([COINS.get(card, 0) for card in trashed])
    left = {card: value for card, value in worth.items() if view.supply[card] > gained.count(card)}
    return gained + baskets(view, left, coins, view.buys)[0], trashed
