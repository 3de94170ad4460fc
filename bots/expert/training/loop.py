"""Alternates between playing practice games and learning from them, and keeps a checkpoint."""

import gc
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.expert.features import Floats, tabulate
from bots.expert.network import Network
from bots.expert.training.checkpoints import Checkpoint
from bots.expert.training.optimizer import Optimizer, fresh_network
from bots.expert.training.selfplay import practice

GAMES_PER_ROUND = 250
# Playing costs far more than learning, so an example is kept for some rounds, and used a few times.
ROUNDS_KEPT = 40
USES_PER_EXAMPLE = 3
BATCH_SIZE = 512
FEWEST_ROUNDS_AVERAGED = 2


class Schedule(NamedTuple):
    """The settings for one run of training. `name` goes into the seeds of its games.

    The learning `rate` and the learners' `boldness` go evenly from their first value to their second. `scripted_share`
    is the share of games against scripted opponents rather than other learners. The network is a running mean of the
    weights over about the last `averaged_share` of the rounds so far.
    """

    name: str
    rate: tuple[float, float]
    boldness: tuple[float, float]
    scripted_share: float
    averaged_share: float


LEARNING = Schedule("training", rate=(1e-3, 3e-4), boldness=(0.3, 0.1), scripted_share=0.25, averaged_share=0.05)
# More scripted opponents here: by self-play alone, the network learns mainly to beat copies of itself, for example by
# racing them for Villages.
REFINING = Schedule("refining", rate=(3e-4, 1e-4), boldness=(0.25, 0.1), scripted_share=0.35, averaged_share=0.25)


class Run(NamedTuple):
    """What to train. No practice game has a card that is `left_out`, and `jobs` processes play them."""

    file: Path
    rounds: int
    schedule: Schedule = LEARNING
    games: int = GAMES_PER_ROUND
    left_out: tuple[str, ...] = ()
    jobs: int = 2


def train(run: Run) -> Iterator[tuple[int, float]]:
    """Train the file's network, or a new one. After each round, yield its number and its root mean square error.

    A run that was stopped goes on after its last finished round. It has forgotten only its stock of examples.
    """
    optimizer = Optimizer(Network.load(run.file) if run.file.exists() else fresh_network())
    # They made up for the errors of the old weights, and would distort what the new ones learn.
    optimizer.network.preferences[:] = 0
    checkpoint = Checkpoint(run.file, run.schedule.name, optimizer.state)
    done = checkpoint.restore()
    kept: deque[Floats] = deque(maxlen=ROUNDS_KEPT)
    playing: deque[Future[Floats]] = deque()
    with ProcessPoolExecutor(run.jobs) as pool:
        for number in range(done, run.rounds):
            # One more round than there are processes is under way, so each is played with weights a few rounds old.
            while len(playing) < min(run.jobs + 1, run.rounds - number):
                playing.append(pool.submit(_play_round, optimizer.network.copy(), run, number + len(playing)))
            kept.append(playing.popleft().result())
            error = _learn(optimizer, kept, _between(run.schedule.rate, number / run.rounds), number)
            optimizer.update_network(1 / (FEWEST_ROUNDS_AVERAGED + number * run.schedule.averaged_share))
            checkpoint.save(optimizer.network, number + 1)
            yield number + 1, error


def _play_round(network: Network, run: Run, number: int) -> Floats:
    """Play a round's games, and return a row for each example."""
    # Games make very many small objects, and looking for cycles among them would only cost time.
    gc.disable()
    schedule = run.schedule
    boldness = _between(schedule.boldness, number / run.rounds)
    seeds = [f"{schedule.name}/{number}/{game}" for game in range(run.games)]
    played = network.run(practice(seed, boldness, schedule.scripted_share, run.left_out) for seed in seeds)
    queries, targets = zip(*(example for examples in played for example in examples), strict=True)
    gc.collect()
    return np.hstack([tabulate(list(queries)).T, targets], dtype=np.float32)


def _learn(optimizer: Optimizer, kept: deque[Floats], rate: float, number: int) -> float:
    rng = np.random.default_rng(number)
    share = max(1, USES_PER_EXAMPLE * len(kept[-1]) // len(kept))
    examples = np.vstack([rows[rng.integers(len(rows), size=share)] for rows in kept])
    batches = np.array_split(rng.permutation(len(examples)), 1 + len(examples) // BATCH_SIZE)
    return float(np.mean([optimizer.step(examples[batch], rate, rng) for batch in batches]) ** 0.5)


def _between(ends: tuple[float, float], done: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * done
