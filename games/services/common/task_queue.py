"""Queues Celery tasks.

The queue is allowed to lose a message. Every row that needs a worker also has a `due_at` time, and `jobs.sweep` queues
the task again if the row is still there after that.
"""

import logging
from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import transaction

from games.models import Analysis, Delivery, Game, Letter, Tournament
from games.models.game import Status

logger = logging.getLogger(__name__)

# How long a newly queued task gets to do its work before the sweep may queue it a second time.
HEAD_START = timedelta(seconds=1)

Work = Game | Tournament | Delivery | Letter | Analysis
Task = tuple[str | int, ...]


def needs_worker(game: Game) -> bool:
    """Whether a worker has to move for a bot, score the game, or tell its tournament that it has ended."""
    if game.status == Status.ACTIVE and game.waiting_on is not None:
        return bool(game.roster[game.waiting_on].bot)
    return game.status == Status.SCORING or (game.closed and game.tournament_id is not None)


def task_for(work: Work) -> Task:
    """The name and arguments of the task that a row is due for."""
    match work:
        case Delivery():
            return "games.deliver", work.webhook_id
        case Letter():
            return "games.send_letter", work.id
        case Analysis():
            return ("games.analyse",)
        case Tournament():
            return "games.advance_tournament", str(work.id)
        case Game(closed=True):
            return "games.advance_tournament", str(work.tournament_id)
        case Game(status=Status.SCORING):
            return "games.score", str(work.id)
        case Game(deadline=None):
            return _bot_task(work), str(work.id), work.decision
    return "games.check_clock", str(work.id)


def _bot_task(game: Game) -> str:
    """The three tasks do the same, in separate queues, so that a quick turn which a person waits for comes first."""
    if not game.has_person_playing:
        return "games.play_bot_alone"
    return "games.play_long_turn" if game.long_turn else "games.play_bot"


def after_commit(work: Work) -> None:
    """Queue the row's task once the current transaction has been committed."""
    transaction.on_commit(partial(send, task_for(work)))


def send(task: Task) -> None:
    name, *arguments = task
    try:
        current_app.send_task(str(name), arguments)
    # The change has been committed already, so the caller must not get an error, whatever the broker raises.
    except Exception as error:
        logger.warning("Could not queue %s%s, so a later sweep will: %s", name, arguments[:1], error)
