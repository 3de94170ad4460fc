"""Scores a game that is over, changes the ratings, and tells the players."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction

import engine
from games.models.game import Status
from games.models.notifications import Notice
from games.services.accounts import ratings
from games.services.common import access
from games.services.notifications import inbox
from games.services.play import commit, listing


@transaction.atomic
def score(game_id: UUID) -> None:
    game = access.lock_game(game_id)
    if game.status != Status.SCORING:
        return
    result = access.load_state(game).result
    if result is None:
        raise RuntimeError("The game is in scoring, but its snapshot is not over.")
    # Ratings and status change in one transaction, so a task that runs twice cannot rate the game twice.
    game.result = stored_result(result, ratings.settle(game, result.ranks))
    game.status = Status.FINISHED
    commit.save_change(game, [engine.Event("result")])
    listing.update_participants(game)
    inbox.notify(game, Notice.GAME_FINISHED, game.people)


def stored_result(result: engine.Result, rating_changes: Sequence[int | None]) -> dict[str, Any]:
    seats = [_seat_result(result, seat, change) for seat, change in enumerate(rating_changes)]
    return {"end": result.end, "seats": seats}


def _seat_result(result: engine.Result, seat: int, rating_change: int | None) -> dict[str, Any]:
    return {
        "seat": seat,
        "rank": result.ranks[seat],
        "score": result.scores[seat],
        "turns": result.turns[seat],
        "points": result.points[seat],
        "rating_change": rating_change,
    }
