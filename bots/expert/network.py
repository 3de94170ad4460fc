"""The value network: a small perceptron whose output is the logit of the chance to win."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np

from bots.expert.features import Floats, encode
from bots.expert.questions import CERTAIN, Question, Thinking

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

    def answer(self, questions: Sequence[Question]) -> list[list[float]]:
        inputs, ends, lead = encode(questions)
        # The end of the game is known exactly. Among wins, or among losses, more points are better.
        values = iter(np.where(ends, np.sign(lead) * CERTAIN + lead / 100, self.activations(inputs)[-1][0]).tolist())
        return [list(islice(values, len(options))) for _, options in questions]

    def think(self, thoughts: Iterable[Thinking[T]], at_once: int = 128) -> list[T]:
        """Run the generators side by side, answering their questions together, and return their results."""
        results: dict[int, T] = {}
        waiting = enumerate(thoughts)
        asking: list[tuple[int, Thinking[T], Question]] = []

        def advance(index: int, thought: Thinking[T], values: list[float] | None) -> None:
            try:
                asking.append((index, thought, next(thought) if values is None else thought.send(values)))
            except StopIteration as end:
                results[index] = end.value

        while True:
            with suppress(StopIteration):
                while len(asking) < at_once:
                    advance(*next(waiting), None)
            if not asking:
                return [results[index] for index in range(len(results))]
            asked, asking = asking, []
            for (index, thought, _), values in zip(asked, self.answer([ask[2] for ask in asked]), strict=True):
                advance(index, thought, values)


@cache
def trained() -> Network:
    return Network.load(MODEL)
