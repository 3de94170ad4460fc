"""The entries of a game's log. Each says what happened, and which of its cards each player saw."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Event(NamedTuple):
    """One thing that happened, such as a draw or a gain.

    Read its cards with `cards_for`, which keeps secrets. An event is stored as a JSON array, so a new field must go
    last and have a default.
    """

    type: str
    seat: int | None = None
    # How many cards the event is about, whether or not a reader may see them.
    number: int | None = None
    # The cards that `seat` saw, and the cards that everyone else saw.
    private: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
    # The zones that the cards came from and went to.
    origin: str | None = None
    destination: str | None = None
    # The card whose effect caused this.
    source: str | None = None
    # By how much the turn's coins, Actions and Buys have changed.
    coins: int = 0
    actions: int = 0
    buys: int = 0
    # The options that were chosen.
    options: tuple[str, ...] = ()
    # Text for players: the labels of the chosen options, or the description of an effect that happens.
    words: str = ""
    # A kind of token, and the change in their number: on the pile that the event names, or else for the seat.
    token: str = ""
    tokens: int = 0

    def cards_for(self, reader: int | None) -> tuple[str, ...]:
        """The cards that a seat may see, or a watcher if `reader` is None."""
        return self.private if reader is not None and reader == self.seat else self.public

    def to_json(self) -> list[Any]:
        """The fields as a list. Trailing fields that have their default are left out, to save space."""
        values = list(self)
        while len(values) > 1 and values[-1] == self._field_defaults[self._fields[len(values) - 1]]:
            values.pop()
        return values

    @staticmethod
    def from_json(stored: Sequence[Any]) -> "Event":
        return Event(*(tuple(value) if isinstance(value, list) else value for value in stored))  # type: ignore[arg-type]
