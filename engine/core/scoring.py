"""Points and ranks."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.core.card import POINT_TOKENS, REGISTRY
from engine.core.state import Seat, State


@dataclass(frozen=True)
class Result:
    """How a game ended. Each tuple is by seat, and a seat's `points` add up to its score."""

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
    owned = seat.owned if gaining is None else seat.owned | {gaining: seat.owned.get(gaining, 0) + 1}
    return sum(points_by_card(owned).values()) + seat.tokens.get(POINT_TOKENS, 0)


def _points_of(seat: Seat) -> dict[str, int]:
    points = dict(sorted(points_by_card(seat.owned).items()))
    if POINT_TOKENS in seat.tokens:
        points["tokens"] = seat.tokens[POINT_TOKENS]
    return points


def standing(state: State, seat: Seat, score: int, turns: int) -> tuple[int, int, int]:
    """Sorts a seat that ranks higher after one that ranks lower."""
    left = seat.number in state.resigned
    stayed = state.resigned.index(seat.number) if left else len(state.seats)
    return stayed, score, seat.number if state.rules.tie_break == "later_seat" else -turns


def result_of(state: State) -> Result | None:
    if state.end is None:
        return None
    points = tuple([_points_of(seat) for seat in state.seats])
    scores = tuple(sum(by_card.values()) for by_card in points)
    standings = [standing(state, seat, scores[seat.number], seat.turns) for seat in state.seats]
    ranks = tuple(1 + sum(other > own for other in standings) for own in standings)
    return Result(state.end, scores, ranks, tuple(seat.turns for seat in state.seats), points)
