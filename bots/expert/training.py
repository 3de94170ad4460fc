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
from bots.expert.questions import NO_CHANGE, situation
from bots.expert.selfplay import practice
from engine import Game

HIDDEN = (192, 64)
GAMES_A_ROUND = 500
# Playing costs far more than learning, so a lesson is kept for some rounds, and used a few times.
ROUNDS_KEPT = 40
USES = 4
BATCH = 512
# Rounds that are played at once, each with the weights from that many rounds before.
AHEAD = 3
WEIGHT_DECAY = 0.02
# Games are played with a running mean of the weights, which is steadier than they are.
SMOOTHING = 0.002


class Course(NamedTuple):
    """`rate` and `daring` go from their first value to their second. `rivals` is the share that is not self-play."""

    name: str
    rate: tuple[float, float]
    daring: tuple[float, float]
    rivals: float


LEARNING = Course("training", rate=(1e-3, 1e-4), daring=(0.3, 0.08), rivals=0.3)
# Self-play alone drifts towards beating its own mirror image, such as by racing it for Villages.
REFINING = Course("refining", rate=(3e-4, 3e-5), daring=(0.15, 0.05), rivals=0.55)


class Student:
    """AdamW on the cross-entropy between the network's chances and the lessons'."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._latest = Network([layer.copy() for layer in network.layers])
        self._means = [np.zeros_like(layer) for layer in network.layers]
        self._squares = [np.full_like(layer, 1e-4) for layer in network.layers]

    def step(self, lessons: Floats, rate: float) -> float:
        """Learn from rows of inputs that end in their target. Returns the mean square error beforehand."""
        inputs = lessons[:, :-1].T
        *below, logits = self._latest.activations(inputs)
        error = 1 / (1 + np.exp(-logits)) - lessons[:, -1]
        slope = error / len(lessons)
        for index, layer in reversed(list(enumerate(self._latest.layers))):
            gradient = np.hstack([slope @ below[index].T, slope.sum(1, keepdims=True)])
            if index:
                slope = (layer[:, :-1].T @ slope) * (below[index] > 0)
            # The tiny terms keep a unit that never fires away from subnormal numbers, which are very slow.
            self._means[index] += 0.1 * (gradient + 1e-20 - self._means[index])
            self._squares[index] += 0.005 * (gradient**2 + 1e-20 - self._squares[index])
            layer -= rate * (self._means[index] / (np.sqrt(self._squares[index]) + 1e-7) + WEIGHT_DECAY * layer)
            self.network.layers[index] += SMOOTHING * (layer - self.network.layers[index])
        return float(np.mean(error**2))


def fresh_network() -> Network:
    rng = np.random.default_rng(0)
    inputs = len(encode([(situation(Game.start(seed="").view(0)), [NO_CHANGE])]).inputs)
    shapes = pairwise((inputs, *HIDDEN, 1))
    return Network([rng.normal(0, before**-0.5, (after, before + 1)).astype(np.float32) for before, after in shapes])


def train(network: Network, rounds: int, games: int = GAMES_A_ROUND, course: Course = LEARNING) -> Iterator[float]:
    """Improve the network in place, and yield the root mean square error after each round."""
    student, rng = Student(network), np.random.default_rng(0)
    kept: deque[Floats] = deque(maxlen=ROUNDS_KEPT)
    playing: deque[Future[Floats]] = deque()
    with ProcessPoolExecutor(AHEAD - 1) as pool:
        for number in range(rounds):
            while len(playing) < min(AHEAD, rounds - number):
                later, weights = number + len(playing), [layer.copy() for layer in network.layers]
                playing.append(pool.submit(_play_round, weights, course, later, later / rounds, games))
            kept.append(playing.popleft().result())
            share = USES * len(kept[-1]) // len(kept)
            lessons = rng.permutation(np.vstack([rows[rng.integers(len(rows), size=share)] for rows in kept]))
            rate = _between(course.rate, number / rounds)
            errors = [student.step(batch, rate) for batch in np.array_split(lessons, 1 + len(lessons) // BATCH)]
            yield float(np.mean(errors) ** 0.5)


def _play_round(weights: list[Floats], course: Course, number: int, done: float, games: int) -> Floats:
    # Games make very many small objects, and looking for cycles among them would only cost time.
    gc.disable()
    seeds = [f"{course.name}/{number}/{game}" for game in range(games)]
    played = Network(weights).think(practice(seed, _between(course.daring, done), course.rivals) for seed in seeds)
    questions, targets = zip(*(lesson for lessons in played for lesson in lessons), strict=True)
    gc.collect()
    return np.ascontiguousarray(np.vstack([encode(questions).inputs, targets], dtype=np.float32).T)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="an .npz file, which is written after each round")
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {GAMES_A_ROUND} games each")
    parser.add_argument("--refine", action="store_true", help="go on from the file's network, in smaller steps")
    given = parser.parse_args()
    network, course = (Network.load(given.file), REFINING) if given.refine else (fresh_network(), LEARNING)
    for number, error in enumerate(train(network, given.rounds, course=course), 1):
        network.save(given.file)
        print(f"Round {number} of {given.rounds}: root mean square error {error:.4f}", flush=True)


if __name__ == "__main__":
    main()
