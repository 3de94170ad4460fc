"""The value network: a small multi-layer perceptron whose first output is the logit of the chance to win."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np

from bots.expert.features import Encoded, Floats, encode, tabulate, trait_vectors
from bots.expert.queries import (
    CARD_COUNT,
    CARD_INDEX,
    CERTAIN,
    FACTS,
    LEAD,
    MINE,
    SUPPLY,
    THEIRS,
    Evaluation,
    Facts,
    Query,
)

T = TypeVar("T")

MODEL = Path(__file__).with_name("model.npz")
# Inputs are cut off at this size, so that a made-up position cannot give wild values.
LARGEST_INPUT = 12
# In this many of a seat's turns, the preferences for the opening apply.
OPENING_TURNS = 7
TURNS_TAKEN = FACTS + Facts._fields.index("turns_taken")


class Network:
    def __init__(self, embeddings: Floats, layers: Sequence[Floats], preferences: Floats | None = None) -> None:
        """`embeddings` is the learned part of the card vectors, with a column for each card of `CARD_INDEX`.

        Each layer is a matrix with a row for each output, and the biases as its last column.

        `preferences` has a row for the opening and one for the rest of the game. It says what to add to the value for
        each copy of a card that the seat has more than its opponents. See `training.tuning`.
        """
        self.embeddings = embeddings
        self.layers = list(layers)
        self.preferences = np.zeros((2, CARD_COUNT), np.float32) if preferences is None else preferences

    @property
    def parameters(self) -> list[Floats]:
        return [self.embeddings, *self.layers]

    def copy(self) -> "Network":
        return Network(self.embeddings.copy(), [layer.copy() for layer in self.layers], self.preferences.copy())

    @staticmethod
    def load(path: Path) -> "Network":
        """A card that the file does not list gets zeros, and so is known by its traits alone."""
        with np.load(path) as stored:
            embeddings, preferences = (
                _by_card(stored[part], stored["cards"]) for part in ("embeddings", "preferences")
            )
            return Network(embeddings, [stored[name] for name in stored if name.startswith("arr_")], preferences)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(
                file, *self.layers, cards=list(CARD_INDEX), embeddings=self.embeddings, preferences=self.preferences
            )

    def inputs(self, encoded: Encoded) -> Floats:
        """The sums of card vectors, one after the other, and then all other inputs."""
        vectors = np.vstack([self.embeddings, trait_vectors()])
        inputs = np.empty((len(encoded.weights) * len(vectors) + len(encoded.other), len(encoded.ends)), np.float32)
        for number, weights in enumerate(encoded.weights):
            np.matmul(vectors, weights, out=inputs[number * len(vectors) : (number + 1) * len(vectors)])
        inputs[-len(encoded.other) :] = encoded.other
        return np.clip(inputs, -LARGEST_INPUT, LARGEST_INPUT, out=inputs)

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs, and each layer's outputs."""
        found = [inputs]
        for layer in self.layers:
            outputs = layer[:, :-1] @ found[-1]
            outputs += layer[:, -1:]
            found.append(outputs if layer is self.layers[-1] else np.maximum(outputs, 0, out=outputs))
        return found

    def answer(self, queries: list[Query]) -> list[list[float]]:
        """For each query, the value of each of its options."""
        columns = tabulate(queries)
        encoded = encode(columns)
        # An option that ends the game needs no estimate. Among wins, and among losses, a greater lead is a little
        # better.
        exact = np.sign(columns[LEAD]) * CERTAIN + columns[LEAD] / 100
        estimated = self.activations(self.inputs(encoded))[-1][0]
        in_the_opening, later = self.preferences @ (columns[MINE:THEIRS] - columns[THEIRS:SUPPLY])
        estimated += np.where(columns[TURNS_TAKEN] < OPENING_TURNS, in_the_opening, later)
        values = iter(np.where(encoded.ends, exact, _short_of_certain(estimated)).tolist())
        return [list(islice(values, len(options))) for _, options in queries]

    def run(self, evaluations: Iterable[Evaluation[T]], at_once: int = 48) -> list[T]:
        """Run the evaluations side by side, up to `at_once` of them, and return their results in order.

        Each round answers the pending queries of all of them in one pass through the network.
        """
        results: dict[int, T] = {}
        waiting = enumerate(evaluations)
        asking: list[tuple[int, Evaluation[T], Query]] = []

        def advance(index: int, evaluation: Evaluation[T], values: list[float] | None) -> None:
            try:
                asking.append((index, evaluation, next(evaluation) if values is None else evaluation.send(values)))
            except StopIteration as end:
                results[index] = end.value

        while True:
            while len(asking) < at_once and (entry := next(waiting, None)) is not None:
                advance(*entry, None)
            if not asking:
                return [results[index] for index in range(len(results))]
            asked, asking = asking, []
            answers = self.answer([query for _, _, query in asked])
            for (index, evaluation, _), values in zip(asked, answers, strict=True):
                advance(index, evaluation, values)


def _by_card(stored: Floats, cards: Iterable[str]) -> Floats:
    """The columns in the order of `CARD_INDEX`."""
    columns, unknown = dict(zip(cards, stored.T, strict=True)), np.zeros(len(stored), np.float32)
    return np.column_stack([columns.get(card, unknown) for card in CARD_INDEX])


def _short_of_certain(values: Floats) -> Floats:
    """Keep estimates within the values that do not count as certain, without changing their order."""
    bound = CERTAIN / 2
    limited: Floats = bound * np.tanh(values / bound)
    return limited


@cache
def trained() -> Network:
    """The network that ships with the package."""
    return Network.load(MODEL)
