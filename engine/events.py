"""What happened, and how much of it each seat saw."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Event(NamedTuple):
    """One thing that happened. `seat` saw `private` and everyone else saw `public`, of `number` cards.

    An event is stored as a JSON array, so a new field goes last and has a default.
    """

    type: str
    seat: int | None = None
    number: int | None = None
    private: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
    origin: str | None = None
    destination: str | None = None
    source: str | None = None

    def cards_for(self, reader: int | None) -> tuple[str, ...]:
        """The cards that a seat may see, or a watcher if `reader` is None."""
        return self.private if reader is not None and reader == self.seat else self.public

    @staticmethod
    def from_json(stored: Sequence[Any]) -> "Event":
        return Event(*(tuple(value) if isinstance(value, list) else value for value in stored))  # type: ignore[arg-type]
