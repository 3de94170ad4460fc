"""What a seat can do, and the decisions that ask for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import Any, Final

from engine.names import title

# Each type of move, with the field that completes it.
MOVE_TYPES: Final[dict[str, str | None]] = {
    "play": "card",
    "play_treasures": None,
    "buy": "card",
    "end_turn": None,
    "choose": "choice",
}


@dataclass(frozen=True)
class Move:
    type: str
    card: str = ""
    choice: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # Said here, where the mistake is made, and in the same words whether the engine is compiled or not.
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
    """What `seat` is asked. Kind `turn` takes any move but `choose`; every other kind takes only that."""

    seat: int
    kind: str
    prompt: str
    source: str | None = None
    target: int | None = None
    options: tuple[str, ...] = ()
    min: int = 0
    max: int = 0
    ordered: bool = False
    playable: tuple[str, ...] = ()
    buyable: tuple[str, ...] = ()
    # One of `engine.intents`.
    intent: str | None = None
    # Pairs of an option and its label, where that is not just a card's name.
    wording: tuple[tuple[str, str], ...] = ()

    @property
    def labels(self) -> dict[str, str]:
        wording = dict(self.wording)
        return {option: wording.get(option) or title(option) for option in self.options}

    @property
    def forced(self) -> bool:
        """Whether a `choose` has only one possible outcome."""
        return is_forced(self.options, self.min, self.max, self.ordered)

    def choices(self) -> Iterator[tuple[str, ...]]:
        """Every distinct answer to a `choose`. Order tells answers apart only if the decision is `ordered`."""
        for size in range(self.min, self.max + 1):
            for choice in _subsets(self.options, size):
                yield from sorted(set(permutations(choice))) if self.ordered else (choice,)


def is_forced(options: tuple[str, ...], least: int, most: int, ordered: bool) -> bool:
    if least != most:
        return False
    takes_all = least == len(options) and not ordered
    return most == 0 or takes_all or options[0] == options[-1]


def _subsets(options: tuple[str, ...], size: int) -> Iterator[tuple[str, ...]]:
    """Unlike `itertools.combinations`, this makes no repeats, of which 30 Coppers would give a billion."""
    if size == 0:
        yield ()
        return
    for index in range(len(options) - size + 1):
        if index == 0 or options[index] != options[index - 1]:
            for rest in _subsets(options[index + 1 :], size - 1):
                yield (options[index], *rest)
