"""Giving the seat that a game waits on more time. An opponent may, and so may a tournament's organiser."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction

import engine
from engine.names import plural
from games.models import Game, Player
from games.models.game import SeatState, Status
from games.services.common import access, game_time, rate_limits
from games.services.common.access import Viewpoint
from games.services.common.errors import Forbidden, LimitReached
from games.services.common.idempotency import KeyedRequest
from games.services.play import clocks, commit

FURTHEST_DEADLINE = timedelta(days=60)
SECONDS_IN = {"day": 24 * 60 * 60, "hour": 60 * 60, "minute": 60, "second": 1}


@transaction.atomic
def give_time(game_id: UUID, player: Player, seconds: int, idempotency_key: str | None = None) -> Viewpoint:
    viewpoint = access.viewpoint_of(game_id, player, locked=True)
    game = viewpoint.game
    request = KeyedRequest(access.lock_caller(player), idempotency_key, {"extend": str(game.id), "seconds": seconds})
    if request.earlier():
        return viewpoint
    _check_giver(game, player)
    rate_limits.spend(rate_limits.EXTENSIONS, f"{player.id}/{game.id}")
    if clocks.extend(game, timedelta(seconds=seconds)) > game_time.now() + FURTHEST_DEADLINE:
        raise LimitReached(f"A deadline may be at most {FURTHEST_DEADLINE.days} days away.")
    giver = "another player" if viewpoint.own_seats else "the organiser"
    words = f"{_in_words(seconds)} more by {giver}"
    commit.save_change(game, [engine.Event("extend", game.waiting_on, seconds, words=words)])
    request.note(game=game)
    return viewpoint


def _check_giver(game: Game, player: Player) -> None:
    plays = any(seat.player == player and seat.state == SeatState.PLAYING for seat in game.roster)
    if not plays and not game.is_refereed_by(player):
        raise Forbidden("Only those who play in a game, and its tournament's organiser, can give more time.")
    access.require_status(game, Status.ACTIVE, to="give more time")
    if game.person_to_move == player and not game.practice:
        raise Forbidden("You cannot give yourself more time.")


def _in_words(seconds: int) -> str:
    """In the greatest unit that fits exactly, such as "90 minutes"."""
    unit, length = next((unit, length) for unit, length in SECONDS_IN.items() if seconds % length == 0)
    return plural(seconds // length, unit)
