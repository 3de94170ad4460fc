"""`ExpertBot`, which looks ahead where the greedy move may be wrong.

It guesses the hidden cards several times, and tries each candidate line on the same guesses. One such trial, a
*roll-out*, plays the line and then goes on with greedy moves for a turn or two.
"""

from random import Random
from statistics import fmean
from typing import Final

from bots.expert.alternatives import Candidates, candidates
from bots.expert.greedy import Greedy
from bots.expert.network import Network, trained
from bots.expert.rollouts import advantage, counting_queries, is_too_big_to_search, roll_out
from engine import Game, Move, View

# How many moves may be simulated for one decision, by the number of the seat's turns that a roll-out plays. Counting
# moves rather than time means that a seed always gives the same game.
MOVE_BUDGET: Final = {1: 700, 2: 4_000}
# After a turn's first buy, the budget for a purchase is divided by this.
LATER_BUY_DIVISOR: Final = 3
# The guesses in the first round. Each later round has up to `GUESS_GROWTH` times as many as the one before.
FIRST_GUESSES: Final = 6
GUESS_GROWTH: Final = 4
# By how many standard errors a line must beat the greedy one to be taken, and trail the best one to be dropped.
ERRORS_TO_TAKE: Final = 1.0
ERRORS_TO_DROP: Final = 2.0


class ExpertBot:
    def __init__(self, rng: Random, network: Network | None = None) -> None:
        self._rng = rng
        self._network = network or trained()

    def decide(self, view: View) -> Move:
        (choice,) = self._network.run([candidates(view, Greedy(self._rng))])
        if len(choice.lines) == 1 or is_too_big_to_search(view):
            return choice.lines[0][0]
        return self._best_line(view, choice)[0]

    def _best_line(self, view: View, choice: Candidates) -> list[Move]:
        """Try the lines in rounds, dropping those that are clearly worse, until the budget is used up."""
        # For each line that is still in the running, its chance to win on each guess. Index 0 is the greedy line.
        results: dict[int, list[float]] = {index: [] for index in range(len(choice.lines))}
        # Later decisions in a turn get a smaller budget, so that a long turn does not cost much more than a short one.
        if choice.turns == 1:
            divisor = 1 + len(view.me.in_play)
        elif view.phase == "buy":
            divisor = LATER_BUY_DIVISOR
        else:
            divisor = 1
        left, guesses = MOVE_BUDGET[choice.turns] // divisor, FIRST_GUESSES
        while guesses > 0 and len(results) > 1:
            games = [(Game.sample(view, self._rng), self._rng.random()) for _ in range(guesses)]
            trials = [(index, game, seed) for game, seed in games for index in results]
            outcomes = self._network.run(
                counting_queries(roll_out(game.copy(), seed, view.me.number, choice.lines[index], choice.turns))
                for index, game, seed in trials
            )
            for (index, _, _), (won, _) in zip(trials, outcomes, strict=True):
                results[index].append(won)
            spent = sum(moves for _, moves in outcomes)
            left -= spent
            results = _contenders(results)
            if all(min(chances) == max(chances) for chances in results.values()) and choice.turns == 1:
                # Every guess gave the same result, so the hidden cards do not matter here.
                break
            # As many as half of the remaining budget pays for, if roll-outs go on costing what these did.
            affordable = left * len(trials) // (2 * spent * len(results))
            guesses = min(GUESS_GROWTH * guesses, affordable)
        best = max(results, key=lambda index: advantage(results[index], results[0], -ERRORS_TO_TAKE))
        return choice.lines[best]


def _contenders(results: dict[int, list[float]]) -> dict[int, list[float]]:
    """The lines that are not clearly worse than the best. The greedy one always stays, to compare the others with."""
    best = max(results.values(), key=fmean)
    return {
        index: chances
        for index, chances in results.items()
        if index == 0 or len(chances) <= FIRST_GUESSES or advantage(chances, best, ERRORS_TO_DROP) >= 0
    }
