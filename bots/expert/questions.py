"""What the expert asks its network: how good would each of these ways to end my turn be?

Whatever needs an answer is a generator that yields a `Question` and is sent the values. So one game or
hundreds of them can be served by a single pass through the network.
"""

from collections.abc import Generator
from math import exp
from typing import Final, TypeVar

from bots.expert.cards import COLUMN
from engine import View

T = TypeVar("T")

Cards = tuple[str, ...]
# The cards gained, and the cards trashed.
Option = tuple[Cards, Cards]
# A `situation`, and the options in it.
Question = tuple[list[float], list[Option]]
Thinking = Generator[Question, list[float], T]

NO_CHANGE: Final[Option] = ((), ())
WIDTH: Final = len(COLUMN)
ABSENT: Final = 99.0
# A value is the logit of the chance to win. An option that ends the game gets this, or its negative.
CERTAIN: Final = 20.0


def chance(value: float) -> float:
    return 1 / (1 + exp(-value))


def situation(view: View) -> list[float]:
    """The seat's cards, its rivals' mean cards, the supply, and the facts that `features.Facts` names."""
    me = view.me
    rivals = [seat for seat in view.seats[me.number + 1 :] + view.seats[: me.number] if not seat.resigned]
    row = [0.0] * (2 * WIDTH) + [ABSENT] * WIDTH
    for card, copies in me.owned.items():
        row[COLUMN[card]] = copies
    for rival in rivals:
        for card, copies in rival.owned.items():
            row[WIDTH + COLUMN[card]] += copies / len(rivals)
    for card, left in view.supply.items():
        row[2 * WIDTH + COLUMN[card]] = left

    # Half a point stands for the tie-break, as it would fall if this turn were the last.
    by_seat = view.rules.tie_break == "later_seat"
    edges = [rival.number - me.number if by_seat else me.turns + 1 - rival.turns for rival in rivals]
    marks = [rival.score + max(-0.5, min(0.5, float(edges[index]))) for index, rival in enumerate(rivals)]
    after = rivals[0]
    row += [max(marks), min(marks), len(rivals), view.piles_to_end, me.turns, edges[0] > 0]
    row += [me.deck_count, after.deck_count, after.hand_count]
    return row


def best_of(view: View, options: list[Option]) -> Thinking[Option]:
    values = yield situation(view), options
    return options[values.index(max(values))]
