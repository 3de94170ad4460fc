"""Looking ahead: the few moves that may be best are each tried on the same guesses at the hidden cards."""

from random import Random
from statistics import fmean
from typing import Final

from bots.expert import instinct
from bots.expert.alternatives import Choice, weigh_up
from bots.expert.buying import purchases
from bots.expert.cards import ACTIONS, COLUMN
from bots.expert.network import trained
from bots.expert.questions import Thinking, chance
from bots.normal import NormalBot
from engine import Game, Move, View

# The budget for a decision, in simulated moves, by how many of the seat's own turns a roll-out finishes.
MOVES: Final = {1: 1_500, 2: 10_000}
# The network values about this many options in the time of a move.
OPTIONS_A_MOVE: Final = 2
FIRST_GUESSES: Final = 6
# Beyond these, which only a made-up position reaches, even one roll-out may take too long.
MOST_ACTIONS: Final = 60
MOST_CARDS: Final = 150
MOST_BUYS: Final = 16
# By how many standard errors a line must beat instinct's to be taken, and trail the best to be dropped.
TO_TAKE: Final = 1.0
TO_DROP: Final = 2.0

# A roll-out's chance to win, and what it has taken of the budget.
Outcome = tuple[float, int]


class ExpertBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._network = trained()

    def decide(self, view: View) -> Move:
        if not _knows_every_card(view):
            return NormalBot().decide(view)
        (choice,) = self._network.think([weigh_up(view)])
        if len(choice.lines) == 1 or _is_outsize(view):
            return choice.lines[0][0]
        return self._best_line(view, choice)[0]

    def _best_line(self, view: View, choice: Choice) -> list[Move]:
        results: dict[int, list[float]] = {index: [] for index in range(len(choice.lines))}
        # A turn's later decisions get less, so that a long turn costs not much more than a short one.
        later = 2 * (view.phase == "buy") if choice.turns > 1 else len(view.me.in_play)
        left, guesses = MOVES[choice.turns] // (1 + later), FIRST_GUESSES
        while guesses > 0 and len(results) > 1:
            games = [Game.sample(view, self._rng) for _ in range(guesses)]
            trials = [(index, game) for game in games for index in results]
            outcomes = self._network.think(
                _metered(_roll_out(game.copy(), view.me.number, choice.lines[index], choice.turns))
                for index, game in trials
            )
            for (index, _), (won, _) in zip(trials, outcomes, strict=True):
                results[index].append(won)
            spent = sum(moves for _, moves in outcomes)
            left -= spent
            results = _contenders(results)
            if all(min(chances) == max(chances) for chances in results.values()) and choice.turns == 1:
                # Nothing hidden has a bearing on it.
                break
            guesses = min(4 * guesses, left * len(trials) // (2 * spent * len(results)))
        best = max(results, key=lambda index: _advantage(results[index], results[0], -TO_TAKE))
        return choice.lines[best]


def _knows_every_card(view: View) -> bool:
    """The network is trained on Base alone. A position can bring cards that have no pile, and mats and tokens."""
    cards = {*view.supply, *view.trash, *(card for seat in view.seats for card in seat.owned)}
    has_extras = any(view.pile_tokens.values()) or any(
        any(seat.tokens.values()) or any(seat.mat_counts.values()) for seat in view.seats
    )
    return cards <= COLUMN.keys() and not has_extras


def _is_outsize(view: View) -> bool:
    actions = max(sum(seat.owned.get(card, 0) for card in ACTIONS) for seat in view.seats)
    cards = max(sum(seat.owned.values()) for seat in view.seats)
    return actions > MOST_ACTIONS or cards > MOST_CARDS or view.buys > MOST_BUYS


def _metered(thought: Thinking[Outcome]) -> Thinking[Outcome]:
    """The same roll-out, with its questions added to its cost."""
    options = 0
    try:
        question = next(thought)
        while True:
            options += len(question[1])
            question = thought.send((yield question))
    except StopIteration as end:
        won, moves = end.value
    return won, moves + options // OPTIONS_A_MOVE


def _roll_out(game: Game, seat: int, line: list[Move], turns: int) -> Thinking[Outcome]:
    """Play the line, and then every seat by instinct, until the network can value the seat's last turn."""
    mine, made = game.view(seat), 0
    views = [game.view(other.number) for other in mine.seats]
    last_turn = mine.me.turns + turns - 1
    while True:
        for move in line:
            game.apply(move)
        made += len(line)
        if (result := game.result) is not None:
            return (result.ranks[seat] == 1) / result.ranks.count(1), made
        view = views[mine.waiting_on or 0]
        if (step := (yield from instinct.before_buying(view))) is not None:
            line = [step]
            continue
        (value, basket), *_ = yield from purchases(view)
        if view.seat == seat and mine.me.turns >= last_turn:
            return chance(value), made
        line = instinct.moves_to_buy(view, basket)


def _contenders(results: dict[int, list[float]]) -> dict[int, list[float]]:
    """Instinct's line stays, as the measure of the others."""
    best = max(results.values(), key=fmean)
    return {
        index: chances
        for index, chances in results.items()
        if index == 0 or len(chances) <= FIRST_GUESSES or _advantage(chances, best, TO_DROP) >= 0
    }


def _advantage(chances: list[float], other: list[float], errors: float) -> float:
    """The mean difference over the same guesses, plus so many standard errors."""
    differences = [one - two for one, two in zip(chances, other, strict=True)]
    mean = fmean(differences)
    variance = fmean([(difference - mean) ** 2 for difference in differences])
    return mean + errors * float((variance / (len(differences) - 1)) ** 0.5)
