"""`Decision`, which is what a seat is asked, and `Move`, which is its answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Final

from engine.names import title

# Each type of move, with the name of the one further field that it needs, if any.
MOVE_TYPES: Final[dict[str, str | None]] = {
    "play": "card",
    "play_treasures": None,
    "buy": "card",
    "end_turn": None,
    "choose": "choice",
}


@dataclass(frozen=True)
class Move:
    """One move of a player. Make it with one of the static methods, such as `Move.buy("silver")`."""

    type: str
    card: str = ""
    choice: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Checked here, so that the error points at the caller's mistake, and reads the same on the compiled engine.
        for name in (self.card,) if self.type in ("play", "buy") else self.choice or ():
            if not isinstance(name, str):
                raise TypeError(f"A move takes ids, such as 'copper', not {name!r:.40}.")

    @staticmethod
    def play(card: str) -> "Move":
        return Move("play", card)

    @staticmethod
    def play_treasures() -> "Move":
        return _PLAY_TREASURES

    @staticmethod
    def buy(card: str) -> "Move":
        return Move("buy", card)

    @staticmethod
    def end_turn() -> "Move":
        return _END_TURN

    @staticmethod
    def choose(*choice: str) -> "Move":
        return Move("choose", "", choice)

    def to_json(self) -> dict[str, Any]:
        match MOVE_TYPES.get(self.type):
            case "card":
                return {"type": self.type, "card": self.card}
            case "choice":
                return {"type": self.type, "choice": list(self.choice)}
        return {"type": self.type}


_PLAY_TREASURES: Final = Move("play_treasures")
_END_TURN: Final = Move("end_turn")


@dataclass(frozen=True)
class Decision:
    """What `seat` is asked.

    The kind `turn` asks for the next move of a turn: to play a card in `playable`, buy one in `buyable`, or end the
    turn. Every other kind is a *question* from the card `source`. It is answered by a `choose` move with `min` to `max`
    of the `options`, in which a card appears once for each copy.
    """

    seat: int
    kind: str
    prompt: str
    source: str | None = None
    # The seat whose cards the question is about, when the card's player decides for it (Spy).
    target: int | None = None
    options: tuple[str, ...] = ()
    min: int = 0
    max: int = 0
    # Whether the order of the chosen options matters.
    ordered: bool = False
    playable: tuple[str, ...] = ()
    buyable: tuple[str, ...] = ()
    # One of `engine.intents`.
    intent: str | None = None
    # Pairs of an option and its label, for options whose label is not just a card's name. See `labels`.
    wording: tuple[tuple[str, str], ...] = ()

    @property
    def labels(self) -> dict[str, str]:
        """The text to show for each option."""
        wording = dict(self.wording)
        return {option: wording.get(option) or title(option) for option in self.options}

    @property
    def forced(self) -> bool:
        """Whether a question has only one possible answer."""
        return is_forced(self.options, self.min, self.max, self.ordered)

    def choices(self) -> Iterator[tuple[str, ...]]:
        """Every distinct answer to a `choose`. Order tells answers apart only if the decision is `ordered`."""
        for size in range(self.min, self.max + 1):
            for choice in _subsets(self.options, size):
                yield from sorted(set(permutations(choice))) if self.ordered else (choice,)


def is_forced(options: tuple[str, ...], least: int, most: int, ordered: bool) -> bool:
    """Whether there is only one way to choose from `least` to `most` of the options, which must be sorted."""
    if least != most:
        return False
    takes_all = least == len(options) and not ordered
    return most == 0 or takes_all or options[0] == options[-1]


def _subsets(options: tuple[str, ...], size: int) -> Iterator[tuple[str, ...]]:
    """Each distinct way to take `size` of the sorted options.

    `itertools.combinations` would treat equal cards as different, and give a billion answers for 30 Coppers.
    """
    if size == 0:
        yield ()
        return
    for index in range(len(options) - size + 1):
        if index == 0 or options[index] != options[index - 1]:
            for rest in _subsets(options[index + 1 :], size - 1):
                yield (options[index], *rest)
