"""Unfinished effects as plain data, so that a game can be saved in the middle of any card."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, Final, NamedTuple, ParamSpec

from engine.moves import Decision

if TYPE_CHECKING:
    from engine.play import Play

P = ParamSpec("P")


class Step(NamedTuple):
    """A call that is still to be made: a name in `STEPS`, and arguments that JSON can hold."""

    name: str
    arguments: tuple[object, ...]


class Among(NamedTuple):
    """The cards of a zone that have the type or id `only` (if given), apart from the card `but`."""

    zone: str
    only: str | None = None
    but: str | None = None


class Frame(NamedTuple):
    """Steps that `card` has yet to take on the cards of `seat`.

    A frame with a `decision` waits for the answer, which its steps then find in `chosen`.
    `among` tells where the options came from, if they are the seat's own cards.
    """

    steps: tuple[Step, ...]
    card: str
    seat: int
    chosen: tuple[str, ...] = ()
    decision: Decision | None = None
    among: Among | None = None


STEPS: Final[dict[str, Callable[..., None]]] = {}


def step(function: Callable[Concatenate["Play", P], None]) -> Callable[P, Step]:
    """Make a function resumable: calling it now describes the call, for the stack to make later.

    Saved games hold the function's name and arguments, so neither may change once it is released.
    """
    name = function.__name__
    if name in STEPS:
        raise ValueError(f"There already is a step called {name}.")
    STEPS[name] = function

    def describe(*arguments: P.args, **keywords: P.kwargs) -> Step:
        if keywords:
            raise TypeError(f"The step {name} takes its arguments by position.")
        return Step(name, arguments)

    return describe
