"""What to buy with a turn's coins."""

from itertools import combinations
from typing import Final

from bots.expert.cards import VICTORY
from bots.expert.questions import NO_CHANGE, Cards, Option, Thinking, situation
from engine import View

# A turn with more Buys than this is planned a part at a time.
MOST_BUYS: Final = 4
BASKETS_TRIED: Final = 8
# In all the ways to end the game together. Only a made-up position has more.
MOST_FINISHING_CARDS: Final = 4_000


def purchases(view: View) -> Thinking[list[tuple[float, Cards]]]:
    """The purchases that are worth a look, each with its value, the best first."""
    here, coins, buys = situation(view), view.coins, view.buys
    cards = on_offer(view, coins)
    options = [NO_CHANGE] + [gaining(card) for card in cards]
    values = yield here, options
    if buys > 1 and cards:
        several = [basket for basket in baskets(view, _gains(cards, values), coins, buys) if len(basket) > 1]
        if several := several[:BASKETS_TRIED] + finishers(view, coins, buys):
            singles = sorted([(-value, index) for index, value in enumerate(values)])[:3]
            options = [options[index] for _, index in singles] + [(basket, ()) for basket in dict.fromkeys(several)]
            values = yield here, options
    # Of equal values, as at the end of a game, the fewest cards.
    return sorted([(values[at] - 1e-9 * len(option[0]), option[0]) for at, option in enumerate(options)], reverse=True)


def worth_of(here: list[float], cards: list[str]) -> Thinking[dict[str, float]]:
    """What each card would add by itself."""
    values = yield here, [NO_CHANGE] + [gaining(card) for card in cards]
    return _gains(cards, values)


def _gains(cards: list[str], values: list[float]) -> dict[str, float]:
    return {card: values[index + 1] - values[0] for index, card in enumerate(cards)}


def gaining(card: str) -> Option:
    return (card,), ()


def on_offer(view: View, cost: int) -> list[str]:
    """A Curse is of use only to empty its pile."""
    return [c for c, left in view.supply.items() if left and view.cost(c) <= cost and (c != "curse" or left <= 2)]


def baskets(view: View, worth: dict[str, float], coins: int, buys: int) -> list[Cards]:
    """What can be bought together, the best first by the worth of each card alone. The last resort is nothing."""
    shortlist: list[tuple[str, int, float]] = []
    for value, card in sorted([(value, card) for card, value in worth.items()], reverse=True):
        cost = view.cost(card)
        if value > 0 and cost <= coins and len([1 for better in shortlist if better[1] <= cost]) < 3:
            shortlist.append((card, cost, value))
    found: list[tuple[float, Cards]] = [(0.0, ())]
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


def finishers(view: View, coins: int, buys: int) -> list[Cards]:
    """Each way to end the game with these Buys, with what is left spent on points."""
    supply = view.supply
    low = [card for card, left in supply.items() if 0 < left <= buys and left * view.cost(card) <= coins]
    missing = max(0, view.piles_to_end - list(supply.values()).count(0)) if supply["province"] else 0
    ways: list[Cards] = [*combinations(low, missing), *([("province",)] if "province" in low else [])]
    found: list[Cards] = []
    room = MOST_FINISHING_CARDS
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


# Copper last, for the tenth card that makes each Gardens worth more.
_SCORING: Final = ("province", "duchy", "gardens", "estate", "copper")


def _with_points(view: View, basket: Cards, coins: int, buys: int, first: int) -> list[Cards]:
    """The basket filled up in each way that may score most."""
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
        for copies in range(most, max(-1, most - 3), -1)
        for filled in _with_points(view, basket + (card,) * copies, coins - copies * cost, buys - copies, first + 1)
    ]
