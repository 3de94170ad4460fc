"""What an organiser can rule in one of a tournament's games. `play.extensions` has the giving of time."""

from uuid import UUID

from django.db import transaction

import engine
from engine.record import RESIGN
from games.models import Player
from games.models.game import SeatState, Status
from games.models.history import Mover
from games.services.common import access
from games.services.common.access import Viewpoint
from games.services.common.errors import Forbidden
from games.services.lobby import seats
from games.services.play import moves


@transaction.atomic
def forfeit(game_id: UUID, player: Player, seat: int) -> Viewpoint:
    """The seat loses, as if it had resigned."""
    viewpoint = _as_referee(game_id, player, to="forfeit a seat of")
    game = viewpoint.game
    if game.roster[seat].state == SeatState.PLAYING:
        access.require_status(game, Status.ACTIVE, to="forfeit a seat")
        moves.apply_move(game, seat, RESIGN, Mover.ORGANISER)
    return viewpoint


@transaction.atomic
def void(game_id: UUID, player: Player) -> Viewpoint:
    """Cancel the game. A tournament deals any cancelled game anew."""
    viewpoint = _as_referee(game_id, player, to="void")
    game = viewpoint.game
    if game.status != Status.CANCELLED:
        access.require_status(game, Status.ACTIVE, Status.HALTED, to="void it")
        seats.mark_cancelled(game, by=player, cause=[engine.Event("void")])
    return viewpoint


def _as_referee(game_id: UUID, player: Player, *, to: str) -> Viewpoint:
    viewpoint = access.viewpoint_of(game_id, player, locked=True)
    if not viewpoint.game.is_refereed_by(player):
        raise Forbidden(f"Only the organiser of its tournament can {to} a game.")
    if viewpoint.own_seats:
        raise Forbidden(f"You cannot {to} a game in which you play.")
    return viewpoint
