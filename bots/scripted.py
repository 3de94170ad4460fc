"""The bot that follows a strategy file, which `strategy` reads."""

from typing import Final

from bots.normal.answers import answer
from bots.normal.cards import ACTIONS, POSSIBLE_TREASURES
from bots.normal.hand import least_useful_first
from bots.normal.playing import best_action, treasure_move
from bots.strategy import Condition, Strategy
from engine import Decision, Move, View, intents

END_TURN: Final = Move.end_turn()


class ScriptedBot:
    """Does what the strategy says, and what `normal` would do where it says nothing. It keeps no state."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._avoids_losing = strategy.avoid_losing_buy
        self._plays = [Move.play(card) for card in strategy.play or ()]
        self._plays_as_normal = strategy.play is None
        self._buys = [(rule.card, rule.conditions, Move.buy(rule.card)) for rule in strategy.buy]

    def __reduce__(self) -> tuple[object, ...]:
        # The simulator pickles bots for its processes, and pickle cannot read the fields of a compiled class.
        return ScriptedBot, (self._strategy,)

    def decide(self, view: View) -> Move:
        if (question := view.question) is not None:
            return Move.choose(*self._answer(view, question))
        phase, hand = view.phase, view.hand
        if phase == "action" and not ACTIONS.isdisjoint(hand) and view.actions:
            if self._plays_as_normal and (action := best_action(view, hand)):
                return Move.play(action)
            for move in self._plays:
                if move.card in hand:
                    return move
        if phase != "buy" and not POSSIBLE_TREASURES.isdisjoint(hand) and (treasures := treasure_move(view, hand)):
            return treasures
        coins = view.coins
        for card, conditions, move in self._buys:
            if view.price(card) > coins or (conditions and not _all_hold(conditions, view)):
                continue
            if view.may_buy(card) and not (self._avoids_losing and _would_lose(view, card)):
                return move
        return END_TURN

    def _answer(self, view: View, question: Decision) -> list[str]:
        if question.kind == "gain" and question.intent != intents.HARM_TARGET:
            # A gain with another intent is from the trash (Thief), so it cannot empty a pile and end the game.
            avoids_losing = self._avoids_losing and question.intent == intents.GAIN_BEST
            for card, conditions, _ in self._buys:
                if (
                    card in question.options
                    and _all_hold(conditions, view)
                    and not (avoids_losing and _would_lose(view, card))
                ):
                    return [card]
        elif question.kind == "discard" and question.intent == intents.LOSE_WORST and view.active != view.seat:
            # Another seat's Attack makes the bot discard.
            order = self._strategy.discard
            listed = sorted([card for card in question.options if card in order], key=order.index)
            rest = least_useful_first(view, [card for card in question.options if card not in order])
            return (listed + rest)[: question.min]
        return answer(view, question)


def _all_hold(conditions: tuple[Condition, ...], view: View) -> bool:
    for condition in conditions:
        if not condition.lowest <= condition.measure(view, condition.card) <= condition.highest:
            return False
    return True


def _would_lose(view: View, card: str) -> bool:
    """Whether gaining the card would end a game that would otherwise go on, with the seat not in first place."""
    return view.supply.get(card) == 1 and view.rank_after(card) not in (None, 1) and view.rank_after() is None
