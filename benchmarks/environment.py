"""Measures the PettingZoo environment's steps per CPU-second, in the usual loop and with random legal actions."""

import statistics
import time
from argparse import ArgumentParser
from random import Random

import numpy as np

from bots.environment import env, observation
from engine import SETS

STEPS_IN_A_ROUND = 5000
SET_UPS = {
    "two agents, Base": lambda: env(),
    "two agents, all sets": lambda: env(sets=SETS),
    "four agents, all sets": lambda: env(players=4, sets=SETS),
    "one agent against big_money": lambda: env(opponents=["big_money"]),
    "one agent against normal": lambda: env(opponents=["normal"]),
}


def rate(game, seed: int) -> float:
    """The time includes the resets, an observation for each step, the opponents' moves, and drawing the actions."""
    rng, steps = Random(seed), 0
    began = time.process_time()
    while steps < STEPS_IN_A_ROUND:
        game.reset(seed=rng.getrandbits(32))
        for _ in game.agent_iter():
            seen, _, terminated, truncated, _ = game.last()
            if terminated or truncated:
                game.step(None)
            else:
                game.step(rng.choice(np.flatnonzero(seen["action_mask"])))
                steps += 1
    return steps / (time.process_time() - began)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9, help="default: %(default)s")
    rounds = parser.parse_args().rounds
    print("environment:", "plain Python" if observation.__file__.endswith(".py") else "compiled")
    for name, make in SET_UPS.items():
        game = make()
        rates = [rate(game, seed) for seed in range(rounds)]
        print(f"{name}: {statistics.median(rates):,.0f} steps per CPU-second ({min(rates):,.0f} to {max(rates):,.0f})")


if __name__ == "__main__":
    main()
