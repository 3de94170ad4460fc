"""Trains an agent from nothing to beat the bot `random`, with NumPy alone. docs/research.md describes the environment.

The agent gives each action a score, which is linear in a few features, and draws among the legal actions by the softmax
of those scores. It learns by REINFORCE: the actions of games that went better than the others become more likely.
"""

from argparse import ArgumentParser

import numpy as np
from numpy.typing import NDArray

from bots.environment import ACTIONS, CARD_IDS, FIELDS, env

Floats = NDArray[np.float64]
GAMES_IN_A_ROUND = 20
LEARNING_RATE = 0.1
FEATURES = 3


def features_of(observation: NDArray[np.int16]) -> Floats:
    """A constant, the agent's coins, and the Provinces that are left, each scaled to about 1."""
    coins = observation[FIELDS["coins"]][0]
    provinces = observation[FIELDS["supply"]][CARD_IDS.index("province")]
    return np.array([1, coins / 8, provinces / 8])


def play(game: env, weights: Floats, rng: np.random.Generator) -> tuple[float, int, Floats]:
    """Play a game. Returns the reward, the lead in points, and the gradient of the actions' log-likelihood."""
    game.reset(seed=rng.integers(2**32))
    gradient = np.zeros_like(weights)
    while True:
        seen, reward, terminated, truncated, _ = game.last()
        observation = seen["observation"]
        if terminated or truncated:
            return reward, (observation[FIELDS["seat_0.score"]] - observation[FIELDS["seat_1.score"]]).item(), gradient
        legal, features = np.flatnonzero(seen["action_mask"]), features_of(observation)
        scores = weights[legal] @ features
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        action = rng.choice(legal, p=chances)
        gradient[legal] -= np.outer(chances, features)
        gradient[action] += features
        game.step(action)


def train(game: env, rounds: int, rng: np.random.Generator) -> Floats:
    weights = np.zeros((len(ACTIONS), FEATURES))
    for _ in range(rounds):
        # The lead in points teaches more than the reward does, because at first nearly every game is lost.
        _, leads, gradients = zip(*(play(game, weights, rng) for _ in range(GAMES_IN_A_ROUND)), strict=True)
        advantages = (np.array(leads) - np.mean(leads)) / (np.std(leads) + 1)
        weights += LEARNING_RATE * np.tensordot(advantages, gradients, axes=1) / GAMES_IN_A_ROUND
    return weights


def share_won(game: env, weights: Floats, games: int, rng: np.random.Generator) -> float:
    return sum(play(game, weights, rng)[0] == 1 for _ in range(games)) / games


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=60, help=f"of {GAMES_IN_A_ROUND} games (default: %(default)s)")
    parser.add_argument("--test-games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, help="default: %(default)s")
    arguments = parser.parse_args()
    game, rng = env(opponents=["random"], preset="first_game"), np.random.default_rng(arguments.seed)
    for stage, rounds in (("Before", 0), ("After", arguments.rounds)):
        won = share_won(game, train(game, rounds, rng), arguments.test_games, rng)
        print(f"{stage} training, it wins {won:.1%} of {arguments.test_games} games against random.", flush=True)


if __name__ == "__main__":
    main()
