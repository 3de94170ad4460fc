"""Gets a worker to the games that need one. The queue may lose any message; `due_at` never forgets."""

import logging
from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.utils import timezone

from games.models import Game
from games.models.game import Status

logger = logging.getLogger(__name__)

# How long the message that a change sends has the work to itself, before the sweep sends another.
HEAD_START = timedelta(seconds=1)
SWEEPS_A_LEASE = 3
GAMES_A_SWEEP = 1000


def needs_worker(game: Game) -> bool:
    if game.status == Status.ACTIVE and game.waiting_on is not None:
        return bool(game.roster[game.waiting_on].bot)
    return game.status == Status.SCORING


def send_for_worker(game: Game) -> None:
    try:
        if game.status == Status.SCORING:
            current_app.send_task("games.score", [str(game.id)])
        else:
            current_app.send_task("games.play_bot", [str(game.id), game.decision])
    # The change is committed whatever the broker does, so no failure of it may reach the caller.
    except Exception as error:
        logger.warning("Could not queue work for game %s, so the sweep will: %s", game.id, error)


def sweep() -> int:
    """Send again for a worker for each game that is overdue, and return how many there were."""
    now = timezone.now()
    lease_end = now + timedelta(seconds=SWEEPS_A_LEASE * settings.SWEEP_SECONDS)
    overdue = Game.objects.filter(due_at__lte=now).order_by("due_at").only("status", "decision", "due_at")
    sent = 0
    for game in overdue[:GAMES_A_SWEEP]:
        # Of two sweeps only one wins this update, and neither does if the game has moved on meanwhile.
        if Game.objects.filter(id=game.id, due_at=game.due_at).update(due_at=lease_end):
            send_for_worker(game)
            sent += 1
    return sent
