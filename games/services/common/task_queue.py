"""Sends for workers. The queue may lose any message; a row's `due_at` never forgets (see `sweep`)."""

import logging
from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import transaction

from games.models import Delivery, Game, Letter
from games.models.game import Status

logger = logging.getLogger(__name__)

# How long the message that a change sends has the work to itself, before the sweep sends another.
HEAD_START = timedelta(seconds=1)

Work = Game | Delivery | Letter
Task = tuple[str | int, ...]


def needs_worker(game: Game) -> bool:
    """Whether the game stands still until a worker comes."""
    if game.status == Status.ACTIVE and game.waiting_on is not None:
        return bool(game.roster[game.waiting_on].bot)
    return game.status == Status.SCORING


def task_for(work: Work) -> Task:
    """The name and arguments of the task that a row is due for."""
    match work:
        case Delivery():
            return "games.deliver", work.webhook_id
        case Letter():
            return "games.send_letter", work.id
        case Game(status=Status.SCORING):
            return "games.score", str(work.id)
        case Game(deadline=None):
            return _bot_task(work), str(work.id), work.decision
    return "games.check_clock", str(work.id)


def _bot_task(game: Game) -> str:
    """Each has a queue of its own, so that a person's short wait never stands behind a crowd of the others."""
    if not game.has_person_playing:
        return "games.play_bot_alone"
    return "games.play_long_turn" if game.long_turn else "games.play_bot"


def after_commit(work: Work) -> None:
    transaction.on_commit(partial(send, task_for(work)))


def send(task: Task) -> None:
    name, *arguments = task
    try:
        current_app.send_task(str(name), arguments)
    # The change is committed whatever the broker does, so no failure of it may reach the caller.
    except Exception as error:
        logger.warning("Could not queue %s%s, so a later sweep will: %s", name, arguments[:1], error)
