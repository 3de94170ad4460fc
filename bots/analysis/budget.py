"""The limit on the work that goes into one part of an analysis."""

import time
from collections.abc import Iterable
from typing import TypeVar

from bots.expert.network import Network
from bots.expert.queries import Evaluation
from bots.expert.rollouts import counting_queries

T = TypeVar("T")


class Budget:
    """Runs evaluations, and counts the moves that they simulate. So a record always gets the same analysis.

    The CPU's `seconds` run out first only on a slow machine, or in a made-up position where each move takes long.
    """

    def __init__(self, network: Network, moves: int, seconds: float) -> None:
        self._network = network
        self._moves_left = moves
        self._ends_at = time.process_time() + seconds

    @property
    def is_spent(self) -> bool:
        return self._moves_left <= 0 or time.process_time() >= self._ends_at

    def run(self, evaluations: Iterable[Evaluation[tuple[T, int]]]) -> list[T]:
        """Each evaluation returns its result, and the number of moves that it has made."""
        outcomes = self._network.run(map(counting_queries, evaluations))
        self._moves_left -= sum(moves for _, moves in outcomes)
        return [result for result, _ in outcomes]
