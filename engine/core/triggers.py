"""Moments in a game, and the effects that wait for them. `windows` brings the two together."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Final, ParamSpec

from engine.core.stack import Step, step

P = ParamSpec("P")

# The kinds of moment.
TURN_START: Final = "turn_start"
# An Attack has been played, and has done nothing yet.
ATTACK: Final = "attack"
# A card has been played, and has done all that it does.
PLAYED: Final = "played"
BOUGHT: Final = "bought"
GAINED: Final = "gained"
TRASHED: Final = "trashed"
TURN_END: Final = "turn_end"

# Whose moments a trigger responds to, as its own seat sees it.
ME: Final = "me"
OTHERS: Final = "others"
ANYONE: Final = "anyone"
RIGHT: Final = "right"

# Effects whose order cannot matter: those that only add coins, Actions, Buys or tokens, and those that only put
# cards into the hand. See `windows`.
ONLY_ADDS: Final = "only_adds"
ONLY_DRAWS: Final = "only_draws"
# Reactions of which standing orders must know: one that leaves the hand, and one that offers to trash a gained card.
PLAYS_ITSELF: Final = "plays_itself"
CAN_TRASH_GAIN: Final = "can_trash_gain"


@dataclass(frozen=True)
class Trigger:
    """When a step is due: at a `moment` brought about `by` a seat, about a card that is one of `only`.

    `when` is a further condition, and takes the step's arguments, as does `text`.
    """

    moment: str
    text: Callable[..., str]
    by: str = ME
    only: tuple[str, ...] = ()
    when: Callable[..., bool] | None = None
    optional: bool = False
    nature: str = ""
    # Whether nobody would ever decline it but to keep a secret.
    harmless: bool = False
    # Whether a waiting effect is used up when it happens.
    once: bool = False
    # Whether all copies of its card together give one entry in a window.
    shared: bool = False
    # A Treasure that `play_treasures` plays before the others while this waits.
    play_first: str = ""


TRIGGERS: Final[dict[str, Trigger]] = {}


def trigger(
    moment: str, *, text: Callable[..., str] | None = None, **details: Any
) -> Callable[[Callable[Concatenate[Any, P], object]], Callable[P, Step]]:
    """Define a step that a moment sets off. `details` are those of `Trigger`. The docstring tells players of it."""

    def decorate(function: Callable[Concatenate[Any, P], object]) -> Callable[P, Step]:
        docstring = " ".join((function.__doc__ or "").split())
        TRIGGERS[function.__name__] = Trigger(moment, text or (lambda *arguments: docstring), **details)
        return step(function)

    return decorate
