"""Reminds a seat whose time runs short, resigns one whose time is up, and cancels a lobby that has expired."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from engine.record import RESIGN
from games.models import Game
from games.models.game import Status
from games.models.history import Mover
from games.models.notifications import Notice
from games.services.common import access, game_time
from games.services.lobby import seats
from games.services.notifications import inbox
from games.services.play import clocks, commit, halting, moves

LATE_REMINDER = timedelta(minutes=1)


@transaction.atomic
def check_clock(game_id: UUID) -> None:
    """Act on the game's clock. The game is locked, so a last-moment move is either made in full or refused."""
    game = access.lock_game(game_id)
    if game.deadline is None or game.status == Status.HALTED:
        return
    now = game_time.confirmed()
    if (reminder_at := clocks.reminder_at(game)) is not None and now - reminder_at > LATE_REMINDER:
        # The workers were down, so the reminder is late. Move the deadline, to give the seat its full warning.
        game.deadline, game.extended = now + clocks.warning_time(game), True
    if game.deadline > now:
        _remind_if_due(game, now)
    elif game.waiting_on is None:
        # A lobby has expired.
        seats.mark_cancelled(game)
    elif game.failures:
        halting.halt(game_id, TimeoutError(f"The seat ran out of time after this fault: {game.fault}"))
    else:
        moves.apply_move(game, game.waiting_on, RESIGN, Mover.TIMEOUT)


def _remind_if_due(game: Game, now: datetime) -> None:
    if (reminder_at := clocks.reminder_at(game)) is not None and reminder_at <= now and game.person_to_move:
        game.reminded = True
        inbox.notify(game, Notice.DEADLINE_NEAR, [game.person_to_move])
    commit.save_change(game, [])
