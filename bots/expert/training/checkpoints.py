"""Saves a stage of training after each round, so that it can go on after a stop."""

from pathlib import Path

import numpy as np

from bots.expert.features import Floats
from bots.expert.network import Network


class Checkpoint:
    """The network goes into `file`, and the `state` that its training needs into a file beside that."""

    def __init__(self, file: Path, stage: str, state: list[Floats]) -> None:
        self._network_file = file
        self._state_file = file.with_name(f"{file.stem}.{stage}.checkpoint.npz")
        self._state = state

    def save(self, network: Network, rounds_done: int) -> None:
        """Each file is written beside its place and then moved there, so that stopping never leaves half of one."""
        unfinished = self._network_file.with_name(f"{self._network_file.stem}.unfinished.npz")
        network.save(unfinished)
        unfinished.replace(self._network_file)
        np.savez(unfinished, *self._state, rounds_done=rounds_done)
        unfinished.replace(self._state_file)

    def restore(self) -> int:
        """Fill the state in, if one was saved, and return how many rounds it has behind it."""
        if not (self._network_file.exists() and self._state_file.exists()):
            return 0
        with np.load(self._state_file) as stored:
            for index, part in enumerate(self._state):
                part[...] = stored[f"arr_{index}"]
            return int(stored["rounds_done"])
