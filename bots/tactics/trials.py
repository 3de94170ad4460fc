"""Tries moves out on guesses at the hidden cards, and scores them by what the strategy's rules would then get."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Final

from bots.normal import answers as normal_answers
from bots.normal.cards import is_unplayable, traits, without
from bots.strategy.measures import gains_to_end
from bots.strategy.plan import Plan
from bots.tactics.deck import DEAD_CARD, POINT, Appraisal
from bots.tactics.hand import actions_to_use, expected
from engine import Decision, Game, Move, View
from engine.core.card import POINT_TOKENS

# A function that answers the seat's own further questions in a trial.
AnswerRule = Callable[[Plan, View, Decision], list[str]]

# How many guesses a move is tried on if it turns up cards from a deck. Any other move needs only one.
GUESSES: Final = 3
# Only this many of a question's possible answers are tried, and a trial ends after so many further questions.
MOST_CHOICES: Final = 24
MOST_QUESTIONS: Final = 8
# What a token other than a point is worth at the start of the game (Pirate Ship's).
TOKEN: Final = 5.0
# What it is worth to end the game in first place, and what it costs to end it in any other.
ENDING: Final = 20.0
# What a coin in the next turn is worth, where `traits` has measured it.
COIN_LATER: Final = 2.0
# The chance of another turn, once one gain by each of the other seats could end the game.
LAST_ROUND: Final = 0.5


def best_choice(plan: Plan, view: View, question: Decision, rule: AnswerRule) -> list[str]:
    """The answer that leaves the seat best off."""
    trials = _Trials(plan, view, rule)
    choices = list(islice(question.choices(), MOST_CHOICES))
    scores = [trials.score(Move.choose(*choice), None) for choice in choices]
    return list(choices[scores.index(max(scores))])


def worth_of_playing(plan: Plan, view: View, card: str, rule: AnswerRule) -> float:
    """How much better off the seat is for playing the card than for leaving it in its hand."""
    trials = _Trials(plan, view, rule)
    return trials.score(Move.play(card), without(view.hand, [card])) + _of_next_turn(view, card)


def _of_next_turn(view: View, card: str) -> float:
    """What the card adds to the seat's next turn. That is worth as much late in the game, if the turn still comes."""
    if card == "tactician" and len(view.hand) == 1:
        return 0.0
    chance = 1.0 if gains_to_end(view) >= len(view.seats) else LAST_ROUND
    return COIN_LATER * traits(card).later * chance


class _Trials:
    """Trials that all start from one view, on the same guesses."""

    def __init__(self, plan: Plan, view: View, rule: AnswerRule) -> None:
        self.appraisal: Final = Appraisal(plan, view)
        self._view: Final = view
        self._rule: Final = rule
        # Seeded by the turn, so that the same view always gets the same move.
        self._rng: Final = Random(view.me.turns)
        self._guesses: Final[list[Game]] = []

    def score(self, move: Move, instead_of: list[str] | None) -> float:
        """The mean score after the move, less that of the hand `instead_of`, if one is given."""
        scores = []
        for number in range(GUESSES):
            after = self._play_out(number, move)
            actions = actions_to_use(after)
            score = self._of_changes(after) + self._of_hand(after, after.hand, actions)
            scores.append(score - (0.0 if instead_of is None else self._of_hand(self._view, instead_of, actions)))
            if all(old.deck_count == new.deck_count for old, new in zip(self._view.seats, after.seats, strict=True)):
                break
        return sum(scores) / len(scores)

    def _play_out(self, guess: int, move: Move) -> View:
        """The seat's view after the move, once the questions that follow from it have been answered."""
        if guess == len(self._guesses):
            self._guesses.append(Game.sample(self._view, self._rng))
        game = self._guesses[guess].copy()
        game.apply(move)
        for _ in range(MOST_QUESTIONS):
            asked = game.view(game.waiting_on)
            if (question := asked.question) is None:
                break
            if asked.seat == self._view.seat:
                game.apply(Move.choose(*self._rule(self.appraisal.plan, asked, question)))
            else:
                game.apply(Move.choose(*normal_answers.answer_by_rule(asked, question)))
        return game.view(self._view.seat)

    def _of_hand(self, view: View, hand: list[str], actions: int) -> float:
        coins, buys = expected(view, hand, actions)
        return self.appraisal.of_turn(view, coins, buys)

    def _of_changes(self, after: View) -> float:
        """The worth of all that the seat has gained, lost and put away, less that of what the others have gained."""
        appraisal, before = self.appraisal, self._view
        old, new = Counter(before.me.owned), Counter(after.me.owned)
        total = appraisal.of_losing(list((old - new).elements()))
        total += sum([appraisal.of_gain(card) for card in (new - old).elements()], 0.0)
        for card in without(after.me.mats["island"] or [], before.me.mats["island"] or []):
            # It keeps its points there, and is never drawn again.
            is_dead = is_unplayable(card) or card == "island"
            total += DEAD_CARD * appraisal.share if is_dead else appraisal.of_losing([card])
        for kind, count in after.me.tokens.items():
            total += (count - before.me.tokens[kind]) * (POINT if kind == POINT_TOKENS else TOKEN * appraisal.share)
        for was, seat in zip(before.seats, after.seats, strict=True):
            if seat.number != before.seat:
                gained = (Counter(seat.owned) - Counter(was.owned)).elements()
                total -= sum([appraisal.of_unwanted(card) for card in gained], 0.0) / (len(before.seats) - 1)
        if (rank := after.rank_after()) is not None and before.rank_after() is None:
            total += ENDING if rank == 1 else -ENDING
        return total
