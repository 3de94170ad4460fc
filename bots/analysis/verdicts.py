"""Finds the decisions that have cost a seat a good part of its chance to win.

A decision is judged on guesses at the hidden cards, made from its seat's view. So luck plays no part, and neither does
anything that the seat could not see.

It takes two looks. The first is quick, and picks the most promising other move. The second compares only that with the
move that was made, on new guesses, since the best of several moves owes part of its lead to luck.
"""

from collections import deque
from collections.abc import Iterable
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from bots.analysis.budget import Budget
from bots.expert import playing
from bots.expert.alternatives import Candidates, candidates
from bots.expert.buying import try_buying
from bots.expert.greedy import PLAY_TREASURES, Greedy
from bots.expert.queries import NO_CHANGE, Evaluation, Situation, win_chance
from bots.expert.rollouts import Outcome, advantage, is_too_big_to_search, roll_out
from bots.expert.traits import traits_of
from engine import Game, Move, View

# The least loss for each label, in chance to win.
LABELS: Final = {"blunder": 0.2, "mistake": 0.1, "inaccuracy": 0.05}
LEAST_LOSS: Final = min(LABELS.values())
MOST_OTHER_MOVES: Final = 3
FIRST_GUESSES: Final = 6
SECOND_GUESSES: Final = 40
# A decision gets a second look if the first shows a loss of this much.
SUSPICIOUS_LOSS: Final = 0.03
# A loss counts only if it is this many standard errors above zero.
ERRORS_TO_BE_SURE: Final = 2.5


class Choice(NamedTuple):
    """A decision of the record: the index of its move, what the seat saw, and what it did."""

    number: int
    view: View
    made: Move


class Suspicion(NamedTuple):
    """A move that may be better, by `loss`, when that many of the seat's `turns` are played out."""

    choice: Choice
    better: Move
    turns: int
    loss: float


def judge(choices: Iterable[Choice], budget: Budget) -> tuple[list[Suspicion], bool]:
    """The suspicions that hold, in the order of the game, and whether there was time to look at every decision."""
    confirmed: list[Suspicion] = []
    # Purchases cost least to judge and matter most, so they come first.
    waiting = deque(sorted(choices, key=lambda choice: choice.made.type not in ("buy", "end_turn")))
    while waiting and not budget.is_spent:
        suspicion = _first_look(waiting.popleft(), budget)
        if suspicion is not None and (verdict := _second_look(suspicion, budget)) is not None:
            confirmed.append(verdict)
    return sorted(confirmed, key=lambda verdict: verdict.choice.number), not waiting


def label_for(loss: float) -> str:
    return next(label for label, least in LABELS.items() if loss >= least)


def _first_look(choice: Choice, budget: Budget) -> Suspicion | None:
    view, rng = choice.view, Random(f"first/{choice.number}")
    if is_too_big_to_search(view):
        return None
    (found,) = budget.run([_candidates(view, Greedy(rng))])
    moves = list(dict.fromkeys(line[0] for line in found.lines))
    # A purchase near the end is played out for a second turn. Any other is left to the network.
    turns = found.turns if len(found.lines) > 1 else 1
    others = [move for move in moves if move != choice.made][:MOST_OTHER_MOVES]
    if not others or (turns == 1 and _is_as_good_as(choice, moves[0])):
        return None
    made, *tried = _try_moves(view, [choice.made, *others], turns, FIRST_GUESSES, rng, budget)
    best = max(range(len(others)), key=lambda index: fmean(tried[index]))
    loss = fmean(tried[best]) - fmean(made)
    return Suspicion(choice, others[best], turns, loss) if loss >= SUSPICIOUS_LOSS else None


def _second_look(suspicion: Suspicion, budget: Budget) -> Suspicion | None:
    choice = suspicion.choice
    rng = Random(f"second/{choice.number}")
    made, better = _try_moves(
        choice.view, [choice.made, suspicion.better], suspicion.turns, SECOND_GUESSES, rng, budget
    )
    loss = fmean(better) - fmean(made)
    is_sure = advantage(better, made, -ERRORS_TO_BE_SURE) > 0
    return suspicion._replace(loss=loss) if is_sure and loss >= LEAST_LOSS else None


def _candidates(view: View, greedy: Greedy) -> Evaluation[tuple[Candidates, int]]:
    found = yield from candidates(view, greedy)
    return found, 1 + greedy.effort


def _is_as_good_as(choice: Choice, greedy_move: Move) -> bool:
    """Whether the move that was made is the greedy one, or only plays the same cards in another order."""
    made, view = choice.made, choice.view
    if made.type == "play" and greedy_move == PLAY_TREASURES:
        return made.card in playing.plain_treasures(view, view.hand)
    if made.type == greedy_move.type == "play" and all(map(_is_harmless_to_play, (made.card, greedy_move.card))):
        return True
    return made == greedy_move


def _is_harmless_to_play(card: str) -> bool:
    return traits_of(card).chains and not traits_of(card).risky


def _try_moves(
    view: View, moves: list[Move], turns: int, guesses: int, rng: Random, budget: Budget
) -> list[list[float]]:
    """For each move, the seat's chance to win after it on each guess. All moves get the same guesses."""
    games = [(Game.sample(view, rng), rng.random()) for _ in range(guesses)]
    chances = budget.run(_try_move(game.copy(), seed, view, move, turns) for move in moves for game, seed in games)
    return [chances[first : first + guesses] for first in range(0, len(chances), guesses)]


def _try_move(guess: Game, seed: float, view: View, move: Move, turns: int) -> Evaluation[Outcome]:
    ends_the_turn = move.type == "end_turn" or (move.type == "buy" and view.buys == 1)
    if turns > 1 or not ends_the_turn:
        return (yield from roll_out(guess, seed, view.me.number, [move], turns))
    # A roll-out would go on to the next turn's purchase, which would only add luck.
    (value,) = yield Situation(view), [try_buying(guess, view, move.card) if move.card else NO_CHANGE]
    return win_chance(value), 1
