"""The bot that follows a strategy file."""

from typing import Final

from bots.normal.answers import answer, least_useful_first
from bots.normal.cards import ACTIONS, TREASURES
from bots.normal.playing import best_action
from bots.strategy import Condition, Strategy
from engine import Decision, Move, View

PLAY_TREASURES: Final = Move.play_treasures()
END_TURN: Final = Move.end_turn()


class ScriptedBot:
    """Does exactly what the strategy says, and what `normal` would where it says nothing. It keeps no state."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._cautious = strategy.avoid_losing_buy
        self._plays = [Move.play(card) for card in strategy.play or ()]
        self._plays_as_normal = strategy.play is None
        self._buys = [(rule.card, rule.conditions, Move.buy(rule.card)) for rule in strategy.buy]

    def __reduce__(self) -> tuple[object, ...]:
        # The simulator pickles bots for its processes, and pickle cannot see into a compiled class.
        return ScriptedBot, (self._strategy,)

    def decide(self, view: View) -> Move:
        if (question := view.question) is not None:
            return Move.choose(*self._answer(view, question))
        if view.phase == "action":
            hand = view.hand
            may_choose = self._plays_as_normal and view.actions and not ACTIONS.isdisjoint(hand)
            if may_choose and (action := best_action(view, hand, view.actions - 1)):
                return Move.play(action)
            for move in self._plays:
                if move.card in hand and view.actions:
                    return move
            if not TREASURES.isdisjoint(hand):
                return PLAY_TREASURES
        coins = view.coins
        for card, conditions, move in self._buys:
            if view.cost(card) > coins or card not in view.supply or not view.supply[card]:
                continue
            if (not conditions or _hold(conditions, view)) and not (self._cautious and _loses(view, card)):
                return move
        return END_TURN

    def _answer(self, view: View, question: Decision) -> list[str]:
        if question.kind == "gain":
            # A gain that may be declined is Thief's, from the trash, and empties no pile.
            cautious = self._cautious and question.min > 0
            for card, conditions, _ in self._buys:
                if card in question.options and _hold(conditions, view) and not (cautious and _loses(view, card)):
                    return [card]
        elif question.kind == "discard" and view.active != view.seat:
            order = self._strategy.discard
            listed = sorted([card for card in question.options if card in order], key=order.index)
            rest = least_useful_first(view, [card for card in question.options if card not in order])
            return (listed + rest)[: question.min]
        return answer(view, question)


def _hold(conditions: tuple[Condition, ...], view: View) -> bool:
    for condition in conditions:
        if not condition.lowest <= condition.measure(view, condition.card) <= condition.highest:
            return False
    return True


def _loses(view: View, card: str) -> bool:
    """Whether it is this gain that ends the game, with the seat not in first place."""
    return view.rank_after(card) not in (None, 1) and view.rank_after() is None
