"""Counts each seat's points, and ranks the seats."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.card import POINT_TOKENS, REGISTRY
from engine.core.state import Seat, State


@dataclass(frozen=True)
class Result:
    """How a game ended. Each tuple has an entry for each seat.

    `end` is the reason, such as "provinces". A seat's `points` are by card, and add up to its score.
    """

    end: str
    scores: tuple[int, ...]
    ranks: tuple[int, ...]
    turns: tuple[int, ...]
    points: tuple[dict[str, int], ...]


def points_by_card(owned: Mapping[str, int]) -> dict[str, int]:
    points = {}
    for card, copies in owned.items():
        if (worth := REGISTRY[card].points) is not None:
            points[card] = copies * worth(owned)
    return points


def score_of(seat: Seat, gaining: str | None = None) -> int:
    """The seat's score now, or the score that it would have after `gaining` one more card."""
    owned = seat.owned if gaining is None else seat.owned | {gaining: seat.owned.get(gaining, 0) + 1}
    return sum(points_by_card(owned).values()) + seat.tokens.get(POINT_TOKENS, 0)


def _points_of(seat: Seat) -> dict[str, int]:
    points = dict(sorted(points_by_card(seat.owned).items()))
    if POINT_TOKENS in seat.tokens:
        points["tokens"] = seat.tokens[POINT_TOKENS]
    return points


def rank_key(state: State, seat: Seat, score: int, turns: int) -> tuple[int, int, int]:
    """A key that is greater for a seat that ranks higher.

    Seats that have resigned come last, the first to resign at the very end. Then the score counts, then the tie-break.
    """
    has_resigned = seat.number in state.resigned
    seats_outlasted = state.resigned.index(seat.number) if has_resigned else len(state.seats)
    tie_break = seat.number if state.rules.tie_break == "later_seat" else -turns
    return seats_outlasted, score, tie_break


def result_of(state: State) -> Result | None:
    if state.end is None:
        return None
    points = tuple([_points_of(seat) for seat in state.seats])
    scores = tuple(sum(by_card.values()) for by_card in points)
    keys = [rank_key(state, seat, scores[seat.number], seat.turns) for seat in state.seats]
    ranks = tuple(1 + sum(other > own for other in keys) for own in keys)
    return Result(state.end, scores, ranks, tuple(seat.turns for seat in state.seats), points)
