"""The quota of long polls and streams that one caller may have open in this process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager


class OpenWaits:
    def __init__(self, most_per_caller: int | None = None) -> None:
        self._most_per_caller = most_per_caller
        self._count_by_caller: Counter[str] = Counter()

    def is_used_up(self, caller: str) -> bool:
        return self._count_by_caller[caller] == self._most_per_caller

    @contextmanager
    def counting(self, caller: str) -> Iterator[None]:
        self._count_by_caller[caller] += 1
        try:
            yield
        finally:
            self._count_by_caller[caller] -= 1
            if not self._count_by_caller[caller]:
                del self._count_by_caller[caller]
