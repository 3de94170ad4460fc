"""Makes the choices that no rule of thumb covers, by trying each one on a few guesses at the hidden cards."""

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Final

from bots.normal.cards import traits, without
from bots.normal.outlook import outlook
from engine import Decision, Game, Move, View, intents

# A function that answers a question without looking ahead. In a trial, it answers all further questions.
AnswerRule = Callable[[View, Decision], list[str]]

# How many guesses at the hidden cards an option such as "+2 Cards" is tried on. A choice of cards gets one.
GUESSES: Final = 3
# Only this many of a question's possible answers are tried.
MOST_CHOICES: Final = 12
# A trial ends after so many further questions.
MOST_QUESTIONS: Final = 8


def needs_lookahead(question: Decision) -> bool:
    """Whether the question's intent does not say which answer is good."""
    return question.intent in (intents.PICK_BONUS, intents.TRADE)


def best_choice(view: View, question: Decision, rule: AnswerRule) -> list[str]:
    """The answer that leaves the seat with the best outlook."""
    games = _guesses(view, GUESSES if question.kind == "option" else 1)

    def outcome(choice: tuple[str, ...]) -> float:
        return sum(_outcome(game.copy(), question.seat, Move.choose(*choice), rule) for game in games)

    best = max(islice(question.choices(), MOST_CHOICES), key=outcome)
    return list(best)


def pays_to_play(view: View, card: str, rule: AnswerRule) -> bool:
    """Whether the seat stands better for playing the card than for leaving it in its hand."""

    def look_ahead_if_own(asked: View, question: Decision) -> list[str]:
        is_own = asked.seat == view.seat
        return best_choice(asked, question, rule) if is_own and needs_lookahead(question) else rule(asked, question)

    (game,) = _guesses(view, 1)
    played = _outcome(game, view.me.number, Move.play(card), look_ahead_if_own) + traits(card).later
    return played > outlook(view, without(view.hand, [card]))


def _guesses(view: View, count: int) -> list[Game]:
    # Seeded by the turn, so that the same view always gets the same move.
    rng = Random(view.me.turns)
    return [Game.sample(view, rng) for _ in range(count)]


def _outcome(game: Game, seat: int, move: Move, rule: AnswerRule) -> float:
    """The seat's outlook after making the move, once the questions that follow from it have been answered."""
    game.apply(move)
    for _ in range(MOST_QUESTIONS):
        asked = game.view(game.waiting_on)
        if (question := asked.question) is None:
            break
        game.apply(Move.choose(*rule(asked, question)))
    view = game.view(seat)
    return outlook(view, view.hand)
