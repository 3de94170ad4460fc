"""Queries: what the expert asks its network. Each asks "how good would each of these ways to end my turn be?"

Code that needs the network is written as a generator, an `Evaluation`. It yields a `Query`, is sent a value for each
option, and in the end returns its result. `Network.run` drives hundreds of these side by side, and answers all their
queries in one pass, which is far quicker than one pass for each.
"""

from collections.abc import Generator
from math import exp
from typing import Final, TypeVar

from bots.expert.cards import CARD_INDEX
from engine import Result, View

T = TypeVar("T")

Cards = tuple[str, ...]
# One way to end the turn: the cards gained, and the cards trashed.
Option = tuple[Cards, Cards]
# A `situation`, and the options in it.
Query = tuple[list[float], list[Option]]
Evaluation = Generator[Query, list[float], T]

NO_CHANGE: Final[Option] = ((), ())
CARD_COUNT: Final = len(CARD_INDEX)
# The count of a pile that is not in the game. It is high, so that the pile never looks nearly empty.
ABSENT: Final = 99.0
# A *value* is the logit of the chance to win. An option that ends the game gets about this value if it wins, and about
# its negative if it loses.
CERTAIN: Final = 20.0


def win_chance(value: float) -> float:
    return 1 / (1 + exp(-value))


def share_of_win(result: Result, seat: int) -> float:
    """1 for a win, 0 for a loss, and an equal part for each of the seats that tie for first place."""
    return 1 / result.ranks.count(1) if result.ranks[seat] == 1 else 0.0


def is_certain_win(value: float) -> bool:
    return value >= CERTAIN / 2


def is_certain_loss(value: float) -> bool:
    return value < -CERTAIN / 2


def situation(view: View) -> list[float]:
    """The game as a list of numbers.

    First come three counts for each card: what the seat owns, what its opponents own on average, and what the supply
    has. Then come the fields of `features.Facts`.
    """
    me = view.me
    opponents = [seat for seat in view.seats[me.number + 1 :] + view.seats[: me.number] if not seat.resigned]
    row = [0.0] * (2 * CARD_COUNT) + [ABSENT] * CARD_COUNT
    for card, copies in me.owned.items():
        row[CARD_INDEX[card]] = copies
    for opponent in opponents:
        for card, copies in opponent.owned.items():
            row[CARD_COUNT + CARD_INDEX[card]] += copies / len(opponents)
    for card, left in view.supply.items():
        row[2 * CARD_COUNT + CARD_INDEX[card]] = left

    # An opponent gets half a point more if it would win a tie after this turn, and half a point less if it would lose
    # one.
    by_seat = view.rules.tie_break == "later_seat"
    tie_break_leads = [
        opponent.number - me.number if by_seat else me.turns + 1 - opponent.turns for opponent in opponents
    ]
    scores_to_beat = [
        opponent.score + max(-0.5, min(0.5, float(tie_break_leads[index]))) for index, opponent in enumerate(opponents)
    ]
    next_seat = opponents[0]
    row += [
        max(scores_to_beat),
        min(scores_to_beat),
        len(opponents),
        view.piles_to_end,
        me.turns,
        tie_break_leads[0] > 0,
    ]
    row += [me.deck_count, next_seat.deck_count, next_seat.hand_count]
    return row


def best_of(view: View, options: list[Option]) -> Evaluation[Option]:
    values = yield situation(view), options
    return options[values.index(max(values))]
