"""What happens when time runs short or out. Only workers come here."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from engine.record import RESIGN
from games.models import Game
from games.models.game import Status
from games.models.history import Mover
from games.models.notifications import Notice
from games.services.common import access
from games.services.jobs import outages
from games.services.lobby import seats
from games.services.notifications import inbox
from games.services.play import clocks, commit, halting, moves


@transaction.atomic
def check_clock(game_id: UUID) -> None:
    """Under the game's lock, so that a move which races its timeout comes wholly before it or is refused."""
    game = access.lock(game_id)
    if game.deadline is None or game.status == Status.HALTED:
        return
    # Read after the lock, so that a heartbeat after an outage is only ever seen with the extended deadline.
    now = outages.last_heartbeat()
    if (reminder_at := clocks.reminder_at(game)) is not None and now - reminder_at > outages.LONG_OUTAGE:
        # The workers were away, so no webhook or mail has gone out. The seat still gets its whole warning.
        game.deadline, game.extended = now + clocks.warning(game), True
    if game.deadline > now:
        _remind_if_due(game, now)
    elif game.waiting_on is None:
        seats.close(game)
    elif game.failures:
        halting.halt(game_id, TimeoutError(f"The seat ran out of time after this fault: {game.fault}"))
    else:
        moves.apply_move(game, game.waiting_on, RESIGN, Mover.TIMEOUT)


def _remind_if_due(game: Game, now: datetime) -> None:
    if (reminder_at := clocks.reminder_at(game)) is not None and reminder_at <= now and game.person_to_move:
        game.reminded = True
        inbox.notify(game, Notice.DEADLINE_NEAR, [game.person_to_move])
    commit.commit(game, [])
