"""The bot that follows a strategy file, which `strategy` reads."""

from typing import Final

from bots.normal import answers as normal_answers
from bots.normal import playing as normal_playing
from bots.normal.cards import ACTIONS, POSSIBLE_TREASURES, without
from bots.normal.hand import least_useful_first
from bots.strategy.plan import Plan
from bots.strategy.rules import Strategy
from bots.tactics import answers, playing, treasures
from engine import CARDS, Decision, Move, View, intents

END_TURN: Final = Move.end_turn()
_PLAYS: Final = {card: Move.play(card) for card in ACTIONS}
_BUYS: Final = {card: Move.buy(card) for card in CARDS}


class ScriptedBot:
    """Does what the strategy says. Where that says nothing, `tactics` or `normal` decides. It keeps no state."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self._plan = Plan(strategy)
        self._uses_tactics = strategy.uses_tactics

    def __reduce__(self) -> tuple[object, ...]:
        # The simulator pickles bots for its processes, and pickle cannot read the fields of a compiled class.
        return ScriptedBot, (self._strategy,)

    def decide(self, view: View) -> Move:
        plan = self._plan
        if (question := view.question) is not None:
            if self._uses_tactics:
                return Move.choose(*answers.answer(plan, view, question))
            return Move.choose(*self._answer_as_normal(view, question))
        phase, hand = view.phase, view.hand
        if phase == "action" and not ACTIONS.isdisjoint(hand) and view.actions:
            card = plan.action(view, hand) if plan.lists_plays else self._unlisted_action(view, hand)
            if card is not None:
                return _PLAYS[card]
        if phase != "buy" and not POSSIBLE_TREASURES.isdisjoint(hand):
            if self._uses_tactics:
                move = treasures.next_move(plan, view, hand)
            else:
                move = normal_playing.treasure_move(view, hand)
            if move is not None:
                return move
        card = plan.purchase(view, view.coins)
        return END_TURN if card is None else _BUYS[card]

    def _unlisted_action(self, view: View, hand: list[str]) -> str | None:
        if self._uses_tactics:
            return playing.best_action(self._plan, view, hand)
        return normal_playing.best_action(view, hand)

    def _answer_as_normal(self, view: View, question: Decision) -> list[str]:
        if question.kind == "gain" and question.intent != intents.HARM_TARGET:
            # A gain with another intent than this is from the trash (Thief).
            if card := self._plan.gain(view, question.options, from_supply=question.intent == intents.GAIN_BEST):
                return [card]
        elif question.kind == "discard" and question.intent == intents.LOSE_WORST and view.active != view.seat:
            # Another seat's Attack makes the bot discard.
            options = list(question.options)
            listed = self._plan.to_discard(view, options, question.min)
            rest = without(options, listed) if listed else options
            return (listed + least_useful_first(view, rest))[: question.min]
        return normal_answers.answer(view, question)
