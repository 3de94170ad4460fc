"""What happens when time runs short or out. Only workers come here."""

from uuid import UUID

from django.db import transaction

from engine.record import RESIGN
from games.models.game import Status
from games.models.history import Mover
from games.models.notifications import Notice
from games.services import access, changes, clocks, inbox, lobby, outages, play


@transaction.atomic
def check_clock(game_id: UUID) -> None:
    """Under the game's lock, so that a move which races its timeout comes wholly before it or is refused."""
    game = access.lock(game_id)
    if game.deadline is None or game.status == Status.HALTED:
        return
    # Read after the lock, so that a heartbeat after an outage is only ever seen with the extended deadline.
    now = outages.last_heartbeat()
    reminder_at = clocks.reminder_at(game)
    if game.deadline > now:
        remind = reminder_at is not None and reminder_at <= now
        game.reminded |= remind
        changes.commit(game, [])
        if remind and game.person_to_move:
            inbox.notify(game, Notice.DEADLINE_NEAR, [game.person_to_move])
    elif game.waiting_on is None:
        lobby.close(game)
    else:
        play.apply_move(game, game.waiting_on, RESIGN, Mover.TIMEOUT)
