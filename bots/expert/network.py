"""The value network: a small multi-layer perceptron whose output is the logit of the chance to win."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np

from bots.expert.features import Floats, encode
from bots.expert.queries import CERTAIN, Evaluation, Query

T = TypeVar("T")

MODEL = Path(__file__).with_name("model.npz")


class Network:
    def __init__(self, layers: Sequence[Floats]) -> None:
        """Each layer is a matrix with a row for each output, and the biases as its last column."""
        self.layers = list(layers)

    @staticmethod
    def load(path: Path) -> "Network":
        with np.load(path) as stored:
            return Network(list(stored.values()))

    def save(self, path: Path) -> None:
        np.savez(path, *self.layers)

    def activations(self, inputs: Floats) -> list[Floats]:
        """The inputs, and each layer's outputs."""
        found = [inputs]
        for layer in self.layers:
            outputs = layer[:, :-1] @ found[-1]
            outputs += layer[:, -1:]
            found.append(outputs if layer is self.layers[-1] else np.maximum(outputs, 0, out=outputs))
        return found

    def answer(self, queries: Sequence[Query]) -> list[list[float]]:
        """For each query, the value of each of its options."""
        inputs, ends, lead = encode(queries)
        # An option that ends the game needs no estimate. Among wins, and among losses, a greater lead is a little
        # better.
        exact = np.sign(lead) * CERTAIN + lead / 100
        estimated = self.activations(inputs)[-1][0]
        values = iter(np.where(ends, exact, estimated).tolist())
        return [list(islice(values, len(options))) for _, options in queries]

    def run(self, evaluations: Iterable[Evaluation[T]], at_once: int = 128) -> list[T]:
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


@cache
def trained() -> Network:
    """The network that ships with the package."""
    return Network.load(MODEL)
