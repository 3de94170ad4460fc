"""How every change to a game is stored and made known."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone

import engine
from games.models import EventBatch, Game
from games.models.game import Status
from games.services import dispatch, wakeups

CHANGING_FIELDS = (
    "status", "changed_at", "snapshot", "decision", "waiting_on", "move_count", "cursor", "result",
    "due_at", "failures", "fault",
)  # fmt: skip


def adopt(game: Game, state: engine.Game, *, same_decision: bool = False) -> None:
    """Bring the row up to the engine's state."""
    game.snapshot = state.save()
    game.waiting_on = state.waiting_on
    game.failures = 0
    if game.waiting_on is None:
        game.status, game.decision = Status.SCORING, ""
    elif not same_decision:
        # Random, so that an id says nothing of how many decisions other seats have made.
        game.decision = secrets.token_hex(12)


def commit(game: Game, events: Sequence[engine.Event], *, has_worker: bool = False) -> datetime:
    """Save a new or locked game with its new events, and return the time of the change.

    After the transaction, readers are woken and a worker is sent for, unless the game `has_worker` already.
    """
    # Strictly rising whatever the clocks do, because the move history is paged by time.
    game.changed_at = max(timezone.now(), game.changed_at + timedelta(microseconds=1))
    game.due_at = timezone.now() + dispatch.HEAD_START if dispatch.needs_worker(game) else None
    first = game.cursor + 1
    game.cursor += len(events)
    if game._state.adding:
        game.save(force_insert=True)
    else:
        game.save(update_fields=CHANGING_FIELDS)
    if events:
        EventBatch.objects.create(game=game, first=first, last=game.cursor, events=events)
    if game.due_at is not None and not has_worker:
        transaction.on_commit(partial(dispatch.send_for_worker, game))
    transaction.on_commit(partial(wakeups.announce, wakeups.game_topic(game.id)), robust=True)
    return game.changed_at
