"""The last stage of training: finds the cards that the network rates too high or too low, by trying it out.

The network learns from its own estimates, so it can settle on a wrong opinion of a card. Here only results count. Each
game is played twice: once with a random *nudge* for or against each card, and once with the opposite nudges. Each
card's preference then moves a little towards the nudge that did better. The method is known as SPSA.
"""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Final, NamedTuple, TypeVar

import numpy as np

from bots.expert.features import Floats
from bots.expert.greedy import Greedy
from bots.expert.network import OPENING_TURNS, Network
from bots.expert.queries import CARD_INDEX, Evaluation, share_of_win, win_chance
from bots.expert.training.checkpoints import Checkpoint
from bots.expert.training.loop import Run
from bots.expert.training.matchups import scripted_opponent, start_game
from bots.expert.training.selfplay import LEAD_SCALE, MOST_TURNS
from engine import CARDS, Game

T = TypeVar("T")

# The size of a nudge, as a value. The other cards are in every game and get a smaller one.
KINGDOM_NUDGE: Final = 0.1
OTHER_NUDGE: Final = 0.04
# About by how much a nudge scores better than its opposite, if the preference is wrong by just that nudge.
GAIN_OF_A_NUDGE: Final = 0.02
# The first results are mostly luck. So a preference starts as if this many pairs of games had shown it to be right.
PAIRS_ASSUMED: Final = 2500
SCRIPTED_SHARE: Final = 0.75
ROUNDS_AT_ONCE: Final = 4

# By card, for the opening and for the rest of the game.
Nudges = list[dict[str, float]]


class Trial(NamedTuple):
    """One seat's nudges in a pair of games, and by how much they scored better than their opposites."""

    nudges: Nudges
    gain: float


def tune(run: Run) -> Iterator[tuple[int, float]]:
    """Tune the preferences of the file's network. Yield the number of rounds done, and the greatest preference."""
    network = Network.load(run.file)
    pairs_seen = np.zeros_like(network.preferences)
    checkpoint = Checkpoint(run.file, "tuning", [pairs_seen])
    with ProcessPoolExecutor(run.jobs) as pool:
        for first in range(checkpoint.restore(), run.rounds, ROUNDS_AT_ONCE):
            numbers = range(first, min(first + ROUNDS_AT_ONCE, run.rounds))
            for trials in pool.map(partial(_play_round, network.copy(), run), numbers):
                for trial in trials:
                    learn(network.preferences, pairs_seen, trial)
            checkpoint.save(network, numbers.stop)
            yield numbers.stop, float(np.abs(network.preferences).max())


def learn(preferences: Floats, pairs_seen: Floats, trial: Trial) -> None:
    """The steps get smaller as a card is seen more often, so that luck averages out."""
    for stage, nudges in enumerate(trial.nudges):
        for card, nudge in nudges.items():
            place = stage, CARD_INDEX[card]
            pairs_seen[place] += 1
            preferences[place] += nudge * trial.gain / GAIN_OF_A_NUDGE / (PAIRS_ASSUMED + pairs_seen[place])


def _play_round(network: Network, run: Run, number: int) -> list[Trial]:
    gc.disable()
    pairs = network.run(_play_pair(f"tuning/{number}/{pair}", run.left_out) for pair in range(run.games // 2))
    gc.collect()
    return [trial for trials in pairs for trial in trials]


def _play_pair(seed: str, left_out: tuple[str, ...]) -> Evaluation[list[Trial]]:
    rng = Random(seed)
    game = start_game(rng, seed, left_out)
    table = game.view(None)
    seats = [seat.number for seat in table.seats]
    sizes = {card: KINGDOM_NUDGE if CARDS[card].kingdom else OTHER_NUDGE for card in table.supply if card != "curse"}
    nudges = {
        seat: [{card: rng.choice([size, -size]) for card, size in sizes.items()} for _ in range(2)]
        for seat in ([rng.choice(seats)] if rng.random() < SCRIPTED_SHARE else seats)
    }
    scores = yield from _play(game.copy(), nudges, 1, seed)
    opposite_scores = yield from _play(game, nudges, -1, seed)
    return [Trial(nudges[seat], scores[seat] - opposite_scores[seat]) for seat in nudges]


def _play(game: Game, nudges: dict[int, Nudges], sign: int, seed: str) -> Evaluation[dict[int, float]]:
    """Seats without nudges are scripted. Half of a seat's score is for winning, and half for its lead."""
    rng = Random(f"{seed}/players")
    views = [game.view(seat.number) for seat in game.view(None).seats]
    scripted = scripted_opponent(rng, game.kingdom).make(rng)
    players = {seat: Greedy(rng) for seat in nudges}
    while (seat := game.waiting_on) is not None and views[0].me.turns < MOST_TURNS:
        view = views[seat]
        if seat in players:
            now = nudges[seat][view.me.turns >= OPENING_TURNS]
            game.apply((yield from _nudged(players[seat].decide(view), now, sign)))
        else:
            game.apply(scripted.decide(view))
    return {seat: _score(game, seat) for seat in nudges}


def _nudged(evaluation: Evaluation[T], nudges: dict[str, float], sign: int) -> Evaluation[T]:
    try:
        query = next(evaluation)
        while True:
            values = yield query
            for index, option in enumerate(query[1]):
                for card in option.gained:
                    values[index] += sign * nudges.get(card, 0.0)
                for card in option.lost:
                    values[index] -= sign * nudges.get(card, 0.0)
            query = evaluation.send(values)
    except StopIteration as end:
        result: T = end.value
    return result


def _score(game: Game, seat: int) -> float:
    points = [other.score for other in game.view(None).seats]
    by_lead = win_chance((points.pop(seat) - max(points)) / LEAD_SCALE)
    return by_lead if game.result is None else (by_lead + share_of_win(game.result, seat)) / 2
