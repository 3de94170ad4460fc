"""Steps and frames: what cards have yet to do, as plain data, so that a game can be saved in the middle of any card.

`engine.core` defines the terms, and `engine.play.play.run` is the loop that runs the frames. None of these objects is
changed once it is made, so copies of a game can share them.
"""

from collections.abc import Callable
from typing import Any, Concatenate, Final, ParamSpec

from engine.moves import Decision

P = ParamSpec("P")

# A step is a call that is still to be made: the name of a function in `STEPS`, and arguments that JSON can hold.
Step = tuple[str, tuple[Any, ...]]
# The least and the greatest number of options that a seat may choose.
Amount = tuple[int, int]

# Stands for "none" where an index into `State.moments` is expected.
NO_MOMENT: Final = -1

# The function for each step name.
STEPS: Final[dict[str, Callable[..., Any]]] = {}


def step(function: Callable[Concatenate[Any, P], object]) -> Callable[P, Step]:
    """Turn a function `f(play, *arguments)` into a step.

    Calling `f(*arguments)` then runs nothing. It returns a `Step`, which can be put on the stack, and the engine makes
    the real call later, with a `Play`. Saved games hold the function's name and arguments, so neither may change once
    it is released.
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
    """Why a frame's steps run: the seat `player` has played `card`. For the steps of the turn itself, `card` is empty.

    - `play_id` tells that copy of the card from others in play. It is 0 if no particular copy is meant.
    - `unaffected` lists the seats that this play's attack does not affect, such as those that revealed a Moat.
    - `moment` is the moment that the steps respond to.
    - `gain` is the moment of the gain that "the gained card" refers to.

    The last two are indexes into `State.moments`, or `NO_MOMENT`.
    """

    __slots__ = ("card", "gain", "moment", "play_id", "player", "unaffected")

    def __init__(
        self,
        card: str,
        player: int,
        play_id: int = 0,
        unaffected: tuple[int, ...] = (),
        moment: int = NO_MOMENT,
        gain: int = NO_MOMENT,
    ) -> None:
        self.card = card
        self.player = player
        self.play_id = play_id
        self.unaffected = unaffected
        self.moment = moment
        self.gain = gain


class Question:
    """A decision that a frame waits for.

    If its options depend on hidden cards, `listed_by` is the step that lists them, and `amount` is how many the card
    asks for, however few there are. `engine.sampling` needs both to ask again after it has dealt those cards anew.
    """

    __slots__ = ("amount", "decision", "listed_by")

    def __init__(self, decision: Decision, amount: Amount, listed_by: Step | None) -> None:
        self.decision = decision
        self.amount = amount
        self.listed_by = listed_by


class Frame:
    """One entry of the stack: steps that are yet to run on the cards of `seat`.

    A frame with a `question` stops the game until that is answered. Its steps then find the answer in `chosen`.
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
