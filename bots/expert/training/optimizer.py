"""Fits the network to examples, by AdamW."""

from itertools import pairwise

import numpy as np

from bots.expert.features import Floats, encode, tabulate, trait_vectors
from bots.expert.network import Network
from bots.expert.queries import CARD_COUNT, NO_CHANGE, Situation
from bots.expert.training.selfplay import Targets
from engine import Game

EMBEDDING_SIZE = 24
HIDDEN_LAYERS = (256, 64)
TARGET_COUNT = len(Targets._fields)
# How much the error in each of the other targets counts, beside that in the chance to win.
SIDE_TARGET_WEIGHT = 0.1
# In each step, this share of the cards loses its embedding. That makes the network rely on traits, which are all that
# it has for a card that it has never met.
HIDDEN_EMBEDDING_SHARE = 0.05
WEIGHT_DECAY = 0.02
# Embeddings learn this many times as fast as the layers, since each is in only a few of the examples.
EMBEDDING_RATE = 3.0
# Adam's constants: how fast its running means of the gradient and of its square follow, and its epsilon.
MEAN_RATE = 0.1
SQUARE_RATE = 0.005
EPSILON = 1e-7
# Keeps those means away from subnormal numbers, which are very slow, for a unit that never fires.
TINY = 1e-20


def fresh_network() -> Network:
    rng = np.random.default_rng(0)
    blank = Network(np.zeros((EMBEDDING_SIZE, CARD_COUNT), np.float32), [])
    inputs = len(blank.inputs(encode(tabulate([(Situation(Game.start(seed="").view(0)), [NO_CHANGE])]))))
    shapes = pairwise((inputs, *HIDDEN_LAYERS, TARGET_COUNT))
    layers = [rng.normal(0, before**-0.5, (after, before + 1)).astype(np.float32) for before, after in shapes]
    # Start with no opinion, so that the first games are not ruled by random likes and dislikes.
    layers[-1] /= 10
    return Network(blank.embeddings, layers)


def _slope_of_the_loss(outputs: Floats, targets: Floats) -> Floats:
    """The loss is cross-entropy for the chance to win, and square error for the other targets."""
    slope: Floats = SIDE_TARGET_WEIGHT * (outputs - targets)
    slope[0] = 1 / (1 + np.exp(-outputs[0])) - targets[0]
    return slope


class Optimizer:
    """Improves `network` in place. Each `step` changes a copy of it, and `update_network` moves it towards that."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._latest = network.copy()
        self._means = [np.zeros_like(weights) for weights in network.parameters]
        self._squares = [np.full_like(weights, 1e-4) for weights in network.parameters]

    @property
    def state(self) -> list[Floats]:
        """All that a checkpoint needs beside the network."""
        return [*self._latest.parameters, *self._means, *self._squares]

    def step(self, examples: Floats, rate: float, rng: np.random.Generator) -> float:
        """Learn from one batch, whose rows are situations followed by their targets.

        Returns the mean square error of the chances to win, from before the step.
        """
        columns = np.ascontiguousarray(examples.T, np.float32)
        encoded, targets = encode(columns[:-TARGET_COUNT]), columns[-TARGET_COUNT:]
        latest = self._latest
        shown = rng.random(CARD_COUNT) >= HIDDEN_EMBEDDING_SHARE
        *below, outputs = latest.activations(Network(latest.embeddings * shown, []).inputs(encoded))
        slope = _slope_of_the_loss(outputs, targets)
        square_error = float(np.mean(slope[0] ** 2))
        slope /= len(examples)

        gradients: list[Floats] = []
        for index, layer in reversed(list(enumerate(latest.layers))):
            gradients.insert(0, np.hstack([slope @ below[index].T, slope.sum(1, keepdims=True)]))
            if index:
                slope = (layer[:, :-1].T @ slope) * (below[index] > 0)
        # Each sum of card vectors begins with the sum of the embeddings.
        vector_size = len(latest.embeddings) + len(trait_vectors())
        for_embeddings = np.zeros_like(latest.embeddings)
        for number, weights in enumerate(encoded.weights):
            first = number * vector_size
            for_embeddings += (latest.layers[0][:, first : first + len(latest.embeddings)].T @ slope) @ weights.T
        self._follow([for_embeddings * shown, *gradients], rate)
        return square_error

    def update_network(self, share: float) -> None:
        """Move the network this share of the way to the latest weights, which makes it a running mean of them.

        Any one card is in few games, so the latest weights owe much of their opinion of it to luck. A mean over many
        rounds does not.
        """
        for mean, latest in zip(self.network.parameters, self._latest.parameters, strict=True):
            mean += share * (latest - mean)

    def _follow(self, gradients: list[Floats], rate: float) -> None:
        rates = [rate * EMBEDDING_RATE] + [rate] * len(self.network.layers)
        all_parts = self._latest.parameters, self._means, self._squares, gradients, rates
        for weights, mean, square, gradient, own_rate in zip(*all_parts, strict=True):
            mean += MEAN_RATE * (gradient + TINY - mean)
            square += SQUARE_RATE * (gradient**2 + TINY - square)
            weights -= own_rate * (mean / (np.sqrt(square) + EPSILON) + WEIGHT_DECAY * weights)
