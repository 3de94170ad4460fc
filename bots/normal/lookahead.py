"""Choices whose worth depends on what follows. Each is tried on a few guesses at the hidden cards."""

from collections.abc import Callable
from itertools import islice
from random import Random
from typing import Final

from bots.normal.cards import traits, without
from bots.normal.outlook import outlook
from engine import Decision, Game, Move, View, intents

# How a seat answers without looking ahead.
Rule = Callable[[View, Decision], list[str]]

GUESSES: Final = 3
MOST_CHOICES: Final = 12
# A trial ends after so many further questions.
MOST_QUESTIONS: Final = 8


def is_open(question: Decision) -> bool:
    """Whether the intent leaves open which answer is good."""
    return question.intent in (intents.PICK_BONUS, intents.TRADE)


def best_choice(view: View, question: Decision, rule: Rule) -> list[str]:
    games = _guesses(view, GUESSES if question.kind == "option" else 1)

    def outcome(choice: tuple[str, ...]) -> float:
        return sum(_outcome(game.copy(), question.seat, Move.choose(*choice), rule) for game in games)

    best = max(islice(question.choices(), MOST_CHOICES), key=outcome)
    return list(best)


def pays_to_play(view: View, card: str, rule: Rule) -> bool:
    """Whether the seat stands better for playing the card than for leaving it in its hand."""

    def thoughtful(asked: View, question: Decision) -> list[str]:
        is_own = asked.seat == view.seat
        return best_choice(asked, question, rule) if is_own and is_open(question) else rule(asked, question)

    (game,) = _guesses(view, 1)
    played = _outcome(game, view.me.number, Move.play(card), thoughtful) + traits(card).later
    return played > outlook(view, without(view.hand, [card]))


def _guesses(view: View, count: int) -> list[Game]:
    # Seeded by the turn, so that the same view always gets the same move.
    rng = Random(view.me.turns)
    return [Game.sample(view, rng) for _ in range(count)]


def _outcome(game: Game, seat: int, move: Move, rule: Rule) -> float:
    game.apply(move)
    for _ in range(MOST_QUESTIONS):
        asked = game.view(game.waiting_on)
        if (question := asked.question) is None:
            break
        game.apply(Move.choose(*rule(asked, question)))
    view = game.view(seat)
    return outlook(view, view.hand)
