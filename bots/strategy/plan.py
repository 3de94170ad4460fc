"""`Plan`, which answers what a strategy's lists say in a given situation."""

from collections.abc import Collection
from typing import Final

from bots.strategy.evaluation import Test, all_of
from bots.strategy.measures import Situation
from bots.strategy.rules import Rule, Strategy
from engine import View

# For each rule: its card, and the test of its conditions if it has any.
_Rules = list[tuple[str, Test | None]]


class Plan:
    def __init__(self, strategy: Strategy) -> None:
        self._buy: Final = _with_tests(strategy.buy)
        self._play: Final = _with_tests(strategy.play or ())
        self._discard: Final = _with_tests(strategy.discard)
        self._trash: Final = _with_tests(strategy.trash or ())
        self._avoids_losing: Final = strategy.avoid_losing_buy
        self.cards: Final = frozenset(rule.card for rule in strategy.buy)
        self.lists_plays: Final = strategy.play is not None
        self.lists_trash: Final = strategy.trash is not None

    def purchase(self, view: View, coins: int, now: Situation | None = None) -> str | None:
        """The card of the first rule that can be bought with that many coins."""
        for card, test in self._buy:
            if view.price(card) > coins:
                continue
            if test is not None:
                if now is None:
                    now = Situation(view, coins)
                if not test(now):
                    continue
            if view.may_buy(card) and (view.supply[card] > 1 or not self.refuses_last(view, card)):
                return card
        return None

    def basket(self, view: View, coins: int, buys: int) -> list[str]:
        """All that the rules would buy with these coins and Buys. Their conditions see the supply as it is now."""
        now, cards = Situation(view, coins), list[str]()
        now.buys_used = view.buys - buys
        while len(cards) < buys and (card := self.purchase(view, coins, now)):
            if cards.count(card) == view.supply[card]:
                break
            cards.append(card)
            coins -= view.price(card)
            now.budget, now.buys_used = coins, now.buys_used + 1
            now.change_owned(card, 1)
        return cards

    def gain(self, view: View, options: Collection[str], from_supply: bool = True) -> str | None:
        """The card of the first rule that fits among the options."""
        now = Situation(view)
        for card, test in self._buy:
            if card in options and (test is None or test(now)) and not (from_supply and self.refuses_last(view, card)):
                return card
        return None

    def wants(self, view: View, card: str) -> bool:
        """Whether a rule would take the card now, whatever it costs."""
        return card in self.cards and self.gain(view, (card,), from_supply=False) is not None

    def refuses_last(self, view: View, card: str) -> bool:
        """Whether the strategy avoids this card, as gaining it would end the game with the seat not in first place."""
        if not self._avoids_losing or view.supply.get(card) != 1:
            return False
        return view.rank_after(card) not in (None, 1) and view.rank_after() is None

    def action(self, view: View, cards: Collection[str]) -> str | None:
        """The first entry of `play` that fits among the cards."""
        for card, test in self._play:
            if card in cards and (test is None or test(Situation(view))):
                return card
        return None

    def to_discard(self, view: View, cards: list[str], most: int) -> list[str]:
        return _pick(self._discard, Situation(view), cards, most, for_good=False)

    def to_trash(self, view: View, cards: list[str], most: int) -> list[str]:
        return _pick(self._trash, Situation(view), cards, most, for_good=True)


def _with_tests(rules: tuple[Rule, ...]) -> _Rules:
    return [(rule.card, all_of(rule.conditions) if rule.conditions else None) for rule in rules]


def _pick(rules: _Rules, now: Situation, cards: list[str], most: int, for_good: bool) -> list[str]:
    """Pick cards one at a time by the first rule that fits, as if those picked before were gone already."""
    left, picked = list(cards), list[str]()
    while len(picked) < most and (card := _first(rules, now, left)):
        left.remove(card)
        picked.append(card)
        if now.left_hand.count(card) < now.view.hand.count(card):
            now.left_hand += (card,)
        if for_good:
            now.change_owned(card, -1)
    return picked


def _first(rules: _Rules, now: Situation, cards: list[str]) -> str | None:
    for card, test in rules:
        if card in cards and (test is None or test(now)):
            return card
    return None
