"""Triggers: steps that run when a certain kind of moment comes, such as a gain or the start of a turn.

This module only defines them. `engine.flow.windows` finds those that respond to a moment, and runs them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Final, ParamSpec

from engine.core.stack import Step, step

P = ParamSpec("P")

# The kinds of moment, which `engine.core` defines.
TURN_START: Final = "turn_start"
# An Attack has been played, and has done nothing yet.
ATTACK: Final = "attack"
# A card has been played, and has done all that it does.
PLAYED: Final = "played"
BOUGHT: Final = "bought"
GAINED: Final = "gained"
TRASHED: Final = "trashed"
TURN_END: Final = "turn_end"

# Whose moments a trigger responds to, from the point of view of the seat that has it. RIGHT is the player to its right.
ME: Final = "me"
OTHERS: Final = "others"
ANYONE: Final = "anyone"
RIGHT: Final = "right"

# The categories of trigger. The first two spare the player a question about the order of effects. ONLY_ADDS gives
# nothing but coins, Actions, Buys, tokens or protection, and so simply happens first. ONLY_DRAWS only puts cards into
# the hand, so the order of several such effects does not matter.
ONLY_ADDS: Final = "only_adds"
ONLY_DRAWS: Final = "only_draws"
# These two are for the server's standing orders, which use Reactions on a player's behalf. PLAYS_ITSELF leaves the hand
# when it is used (Pirate), and CAN_TRASH_GAIN offers to trash a gained card (Watchtower).
PLAYS_ITSELF: Final = "plays_itself"
CAN_TRASH_GAIN: Final = "can_trash_gain"


@dataclass(frozen=True)
class Trigger:
    """The conditions under which a step runs, and how it behaves in a window."""

    # The kind of moment that it responds to.
    moment: str
    # Gives its description for players, from the step's arguments.
    text: Callable[..., str]
    # Whose moments it responds to.
    by: str = ME
    # Types or ids, one of which the moment's card must match. If this is empty, any card does.
    only: tuple[str, ...] = ()
    # A further condition, which is given a `Play` and the step's arguments.
    when: Callable[..., bool] | None = None
    # Whether the seat may decline it.
    optional: bool = False
    # One of the categories above, or empty.
    category: str = ""
    # Whether it can do its owner no harm, apart from showing that they hold the card (Moat).
    harmless: bool = False
    # Whether a waiting effect is used up when it happens.
    once: bool = False
    # Whether it happens once for all copies of its card together, instead of once for each (Treasury).
    shared: bool = False
    # A Treasure that the move `play_treasures` plays first while this waits: Silver, so that Corsair spares a Gold.
    play_first: str = ""


# By the name of the step.
TRIGGERS: Final[dict[str, Trigger]] = {}


def trigger(
    moment: str, *, text: Callable[..., str] | None = None, **details: Any
) -> Callable[[Callable[Concatenate[Any, P], object]], Callable[P, Step]]:
    """Define a step that a moment sets off. `details` are further fields of `Trigger`.

    The function's docstring is the description that players read, unless `text` is given.
    """

    def decorate(function: Callable[Concatenate[Any, P], object]) -> Callable[P, Step]:
        docstring = " ".join((function.__doc__ or "").split())
        TRIGGERS[function.__name__] = Trigger(moment, text or (lambda *arguments: docstring), **details)
        return step(function)

    return decorate
