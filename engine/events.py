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
    # By how much the turn's coins, Actions and Buys have changed.
    coins: int = 0
    actions: int = 0
    buys: int = 0
    # The options that were chosen.
    options: tuple[str, ...] = ()
    # Those options, or an effect that has come due, in words.
    words: str = ""
    # By how many tokens of a kind the seat, or the pile that the event names, has changed.
    token: str = ""
    tokens: int = 0

    def cards_for(self, reader: int | None) -> tuple[str, ...]:
        """The cards that a seat may see, or a watcher if `reader` is None."""
        return self.private if reader is not None and reader == self.seat else self.public

    def to_json(self) -> list[Any]:
        """Without the fields at its end that have their default."""
        values = list(self)
        while len(values) > 1 and values[-1] == self._field_defaults[self._fields[len(values) - 1]]:
            values.pop()
        return values

    @staticmethod
    def from_json(stored: Sequence[Any]) -> "Event":
        return Event(*(tuple(value) if isinstance(value, list) else value for value in stored))  # type: ignore[arg-type]
