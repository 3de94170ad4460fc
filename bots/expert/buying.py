"""Lists the baskets that a turn's coins and Buys could pay for, and has the network value them."""

from itertools import combinations
from typing import Final

from bots.expert.cards import VICTORY
from bots.expert.queries import NO_CHANGE, Cards, Evaluation, Option, situation
from engine import View

# A turn with more Buys than this is planned a part at a time.
MOST_BUYS: Final = 4
# How many baskets of several cards the network values, and how many of the best single options go with them.
BASKETS_TRIED: Final = 8
SINGLES_KEPT: Final = 3
# A card is left out of baskets if this many better ones cost no more.
MOST_BETTER_CARDS: Final = 3
# To fill a basket with a Victory card, this many numbers of copies are tried, from the most that it can pay for down.
COPY_COUNTS_TRIED: Final = 3
# A Curse is bought only to empty its pile, so only when no more than this many are left.
FEW_CURSES: Final = 2
# Taken off a basket's value for each card, so that the smaller of two equally good baskets wins.
TIE_BREAK: Final = 1e-9
# A limit on the cards in all game-ending baskets together. Only a made-up position reaches it.
MOST_GAME_ENDING_CARDS: Final = 4_000


def purchases(view: View) -> Evaluation[list[tuple[float, Cards]]]:
    """The baskets that are worth considering, each with its value, the best first."""
    here, coins, buys = situation(view), view.coins, view.buys
    cards = on_offer(view, coins)
    options = [NO_CHANGE] + [gaining(card) for card in cards]
    values = yield here, options
    if buys > 1 and cards:
        several = [basket for basket in baskets(view, _gains(cards, values), coins, buys) if len(basket) > 1]
        if several := several[:BASKETS_TRIED] + game_ending_baskets(view, coins, buys):
            singles = sorted([(-value, index) for index, value in enumerate(values)])[:SINGLES_KEPT]
            options = [options[index] for _, index in singles] + [(basket, ()) for basket in dict.fromkeys(several)]
            values = yield here, options
    valued = [(values[index] - TIE_BREAK * len(basket), basket) for index, (basket, _) in enumerate(options)]
    return sorted(valued, reverse=True)


def worth_of(here: list[float], cards: list[str]) -> Evaluation[dict[str, float]]:
    """How much gaining each card by itself would add to the value of the situation `here`."""
    values = yield here, [NO_CHANGE] + [gaining(card) for card in cards]
    return _gains(cards, values)


def _gains(cards: list[str], values: list[float]) -> dict[str, float]:
    return {card: values[index + 1] - values[0] for index, card in enumerate(cards)}


def gaining(card: str) -> Option:
    return (card,), ()


def on_offer(view: View, cost: int) -> list[str]:
    """The cards worth considering among those that cost up to that much."""
    return [
        card
        for card, left in view.supply.items()
        if left and view.cost(card) <= cost and (card != "curse" or left <= FEW_CURSES)
    ]


def baskets(view: View, worth: dict[str, float], coins: int, buys: int) -> list[Cards]:
    """The affordable baskets, the best first by the sum of their cards' `worth`. The empty one is among them."""
    shortlist: list[tuple[str, int, float]] = []
    for value, card in sorted([(value, card) for card, value in worth.items()], reverse=True):
        cost = view.cost(card)
        if value > 0 and cost <= coins and len([1 for better in shortlist if better[1] <= cost]) < MOST_BETTER_CARDS:
            shortlist.append((card, cost, value))
    found: list[tuple[float, Cards]] = [(0.0, ())]
    # Baskets grow by one card in each round. An entry is a basket's worth, its cards, the coins left, and the first
    # index of the shortlist that may still be added, so that no basket is made twice.
    growing: list[tuple[float, Cards, int, int]] = [(0.0, (), coins, 0)]
    for _ in range(min(buys, MOST_BUYS)):
        grown: list[tuple[float, Cards, int, int]] = []
        for total, basket, left, first in growing:
            for index in range(first, len(shortlist)):
                card, cost, value = shortlist[index]
                copies = basket.count(card)
                if cost <= left and copies < view.supply[card]:
                    # A second copy is seldom as good as the first, unless it is for its points.
                    more = value if card in VICTORY else value / (1 + copies)
                    grown.append((total + more, (*basket, card), left - cost, index))
        found += [(entry[0], entry[1]) for entry in grown]
        growing = grown
    return [basket for _, basket in sorted(found, reverse=True)]


def game_ending_baskets(view: View, coins: int, buys: int) -> list[Cards]:
    """A basket for each way to end the game in this turn, with the remaining coins and Buys spent on points."""
    supply = view.supply
    low = [card for card, left in supply.items() if 0 < left <= buys and left * view.cost(card) <= coins]
    missing = max(0, view.piles_to_end - list(supply.values()).count(0)) if supply["province"] else 0
    ways: list[Cards] = [*combinations(low, missing), *([("province",)] if "province" in low else [])]
    found: list[Cards] = []
    room = MOST_GAME_ENDING_CARDS
    for piles in ways:
        basket = tuple([card for card in piles for _ in range(supply[card])])
        left = coins - sum([view.cost(card) for card in basket])
        if left >= 0 and len(basket) <= buys:
            filled = _with_points(view, basket, left, buys - len(basket), 0)
            found += filled
            room -= sum([len(cards) for cards in filled])
            if room < 0:
                break
    return found


# The cards that can add points. A Copper can, by being the tenth card that makes each Gardens worth more.
_SCORING: Final = ("province", "duchy", "gardens", "estate", "copper")


def _with_points(view: View, basket: Cards, coins: int, buys: int, first: int) -> list[Cards]:
    """The ways to fill the basket up with the cards of `_SCORING`, from the index `first` on, that may score most."""
    if first == len(_SCORING) or not buys:
        return [basket]
    card = _SCORING[first]
    most = min(buys, view.supply.get(card, 0) - basket.count(card))
    cost = view.cost(card)
    if cost:
        most = min(most, coins // cost)
    elif "gardens" not in view.me.owned and "gardens" not in basket:
        most = 0
    return [
        filled
        for copies in range(most, max(-1, most - COPY_COUNTS_TRIED), -1)
        for filled in _with_points(view, basket + (card,) * copies, coins - copies * cost, buys - copies, first + 1)
    ]
