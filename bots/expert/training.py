"""Trains the expert's network by self-play: python -m bots.expert.training FILE"""

import gc
from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.expert.features import Floats, encode
from bots.expert.network import Network
from bots.expert.queries import NO_CHANGE, situation
from bots.expert.selfplay import practice
from engine import Game

HIDDEN_LAYERS = (192, 64)
GAMES_PER_ROUND = 500
# Playing costs far more than learning, so an example is kept for some rounds, and used a few times.
ROUNDS_KEPT = 40
USES_PER_EXAMPLE = 4
BATCH_SIZE = 512
# This many rounds are under way at once, so each is played with weights that are a few rounds old.
ROUNDS_AHEAD = 3
WEIGHT_DECAY = 0.02
# Games are played with a running mean of the weights, which is steadier than the latest ones. Each step moves it by
# this share.
SMOOTHING = 0.002
# Adam's constants: how fast its running means of the gradient and of its square follow, and its epsilon.
MEAN_RATE = 0.1
SQUARE_RATE = 0.005
EPSILON = 1e-7
# Keeps those means away from subnormal numbers, which are very slow, for a unit that never fires.
TINY = 1e-20


class Schedule(NamedTuple):
    """The settings for one run of training. `name` goes into the seeds of its games.

    The learning `rate` and the learners' `boldness` go evenly from their first value to their second. `scripted_share`
    is the share of games against scripted opponents rather than other learners.
    """

    name: str
    rate: tuple[float, float]
    boldness: tuple[float, float]
    scripted_share: float


LEARNING = Schedule("training", rate=(1e-3, 1e-4), boldness=(0.3, 0.08), scripted_share=0.3)
# More scripted opponents here: by self-play alone, the network learns mainly to beat copies of itself, for example by
# racing them for Villages.
REFINING = Schedule("refining", rate=(3e-4, 3e-5), boldness=(0.15, 0.05), scripted_share=0.55)


class Optimizer:
    """Trains a network with AdamW, on the cross-entropy between its chances to win and the examples' targets."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._latest = Network([layer.copy() for layer in network.layers])
        self._means = [np.zeros_like(layer) for layer in network.layers]
        self._squares = [np.full_like(layer, 1e-4) for layer in network.layers]

    def step(self, examples: Floats, rate: float) -> float:
        """Learn from one batch, whose rows are inputs followed by a target. Returns the mean square error before."""
        inputs = examples[:, :-1].T
        *below, logits = self._latest.activations(inputs)
        error = 1 / (1 + np.exp(-logits)) - examples[:, -1]
        slope = error / len(examples)
        for index, layer in reversed(list(enumerate(self._latest.layers))):
            gradient = np.hstack([slope @ below[index].T, slope.sum(1, keepdims=True)])
            if index:
                slope = (layer[:, :-1].T @ slope) * (below[index] > 0)
            self._means[index] += MEAN_RATE * (gradient + TINY - self._means[index])
            self._squares[index] += SQUARE_RATE * (gradient**2 + TINY - self._squares[index])
            layer -= rate * (self._means[index] / (np.sqrt(self._squares[index]) + EPSILON) + WEIGHT_DECAY * layer)
            self.network.layers[index] += SMOOTHING * (layer - self.network.layers[index])
        return float(np.mean(error**2))


def fresh_network() -> Network:
    rng = np.random.default_rng(0)
    inputs = len(encode([(situation(Game.start(seed="").view(0)), [NO_CHANGE])]).inputs)
    shapes = pairwise((inputs, *HIDDEN_LAYERS, 1))
    return Network([rng.normal(0, before**-0.5, (after, before + 1)).astype(np.float32) for before, after in shapes])


def train(
    network: Network, rounds: int, games: int = GAMES_PER_ROUND, schedule: Schedule = LEARNING
) -> Iterator[float]:
    """Improve the network in place, and yield the root mean square error after each round."""
    optimizer, rng = Optimizer(network), np.random.default_rng(0)
    kept: deque[Floats] = deque(maxlen=ROUNDS_KEPT)
    playing: deque[Future[Floats]] = deque()
    with ProcessPoolExecutor(ROUNDS_AHEAD - 1) as pool:
        for number in range(rounds):
            while len(playing) < min(ROUNDS_AHEAD, rounds - number):
                later, weights = number + len(playing), [layer.copy() for layer in network.layers]
                playing.append(pool.submit(_play_round, weights, schedule, later, later / rounds, games))
            kept.append(playing.popleft().result())
            share = USES_PER_EXAMPLE * len(kept[-1]) // len(kept)
            examples = rng.permutation(np.vstack([rows[rng.integers(len(rows), size=share)] for rows in kept]))
            rate = _between(schedule.rate, number / rounds)
            errors = [
                optimizer.step(batch, rate) for batch in np.array_split(examples, 1 + len(examples) // BATCH_SIZE)
            ]
            yield float(np.mean(errors) ** 0.5)


def _play_round(weights: list[Floats], schedule: Schedule, number: int, done: float, games: int) -> Floats:
    """Play a round's games, and return a row for each example. `done` is the share of the training that is over."""
    # Games make very many small objects, and looking for cycles among them would only cost time.
    gc.disable()
    seeds = [f"{schedule.name}/{number}/{game}" for game in range(games)]
    played = Network(weights).run(
        practice(seed, _between(schedule.boldness, done), schedule.scripted_share) for seed in seeds
    )
    queries, targets = zip(*(example for examples in played for example in examples), strict=True)
    gc.collect()
    return np.ascontiguousarray(np.vstack([encode(queries).inputs, targets], dtype=np.float32).T)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="an .npz file, which is written after each round")
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {GAMES_PER_ROUND} games each")
    parser.add_argument("--refine", action="store_true", help="go on from the file's network, in smaller steps")
    given = parser.parse_args()
    network, schedule = (Network.load(given.file), REFINING) if given.refine else (fresh_network(), LEARNING)
    for number, error in enumerate(train(network, given.rounds, schedule=schedule), 1):
        network.save(given.file)
        print(f"Round {number} of {given.rounds}: root mean square error {error:.4f}", flush=True)


if __name__ == "__main__":
    main()
