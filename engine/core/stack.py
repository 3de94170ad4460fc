"""Unfinished effects as plain data, so that a game can be saved in the middle of any card.

Nothing here is changed once it is made, so copies of a game share it.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Final, ParamSpec

from engine.moves import Decision

P = ParamSpec("P")

# A call that is still to be made: a name in `STEPS`, and arguments that JSON can hold.
Step = tuple[str, tuple[Any, ...]]
# The least and the most that a seat is to choose.
Amount = tuple[int, int]

# In place of an index into a game's moments.
NO_MOMENT: Final = -1

STEPS: Final[dict[str, Callable[..., Any]]] = {}


def step(function: Callable[Concatenate[Any, P], object]) -> Callable[P, Step]:
    """Make a function resumable: calling it now describes the call, for the stack to make later with a `Play`.

    Saved games hold the function's name and arguments, so neither may change once it is released.
    """
    name = function.__name__
    if name in STEPS:
        raise ValueError(f"There already is a step called {name}.")
    STEPS[name] = function

    def describe(*arguments: P.args, **keywords: P.kwargs) -> Step:
        if keywords:
            raise TypeError(f"The step {name} takes its arguments by position.")
        return name, arguments

    return describe


class Cause:
    """Why steps are taken: one play of `card` by the seat `player`. The turn's own steps have an empty `card`.

    `play_id` tells that very copy from others in play, and the `safe` seats are no victims of this play.
    `moment` is what it responds to, and `gain` its latest gain. Both are indexes into the game's moments.
    """

    __slots__ = ("card", "gain", "moment", "play_id", "player", "safe")

    def __init__(
        self,
        card: str,
        player: int,
        play_id: int = 0,
        safe: tuple[int, ...] = (),
        moment: int = NO_MOMENT,
        gain: int = NO_MOMENT,
    ) -> None:
        self.card = card
        self.player = player
        self.play_id = play_id
        self.safe = safe
        self.moment = moment
        self.gain = gain


class Question:
    """A pending decision. If its options depend on hidden cards, the step `listed_by` lists them anew for a sample."""

    __slots__ = ("amount", "decision", "listed_by")

    def __init__(self, decision: Decision, amount: Amount, listed_by: Step | None) -> None:
        self.decision = decision
        self.amount = amount
        self.listed_by = listed_by


class Frame:
    """Steps that are yet to be taken on the cards of `seat`.

    A frame with a `question` waits for the answer, which its steps then find in `chosen`.
    """

    __slots__ = ("cause", "chosen", "question", "seat", "steps")

    def __init__(
        self,
        steps: tuple[Step, ...],
        cause: Cause,
        seat: int,
        chosen: tuple[str, ...] = (),
        question: Question | None = None,
    ) -> None:
        self.steps = steps
        self.cause = cause
        self.seat = seat
        self.chosen = chosen
        self.question = question
