"""Scoring a game that is over. Only workers come here."""

from typing import Any
from uuid import UUID

from django.db import transaction

import engine
from games.models.game import Status
from games.services import access, changes


@transaction.atomic
def score(game_id: UUID) -> None:
    game = access.lock(game_id)
    if game.status != Status.SCORING:
        return
    result = engine.Game.load(game.snapshot).result
    if result is None:
        raise RuntimeError("The game is in scoring, but its snapshot is not over.")
    game.result = {"end": result.end, "seats": [_seat_result(result, seat.number) for seat in game.roster]}
    game.status = Status.FINISHED
    changes.commit(game, [engine.Event("result")])


def _seat_result(result: engine.Result, seat: int) -> dict[str, Any]:
    return {
        "seat": seat,
        "rank": result.ranks[seat],
        "score": result.scores[seat],
        "turns": result.turns[seat],
        "points": result.points[seat],
    }
