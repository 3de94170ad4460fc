"""How every change to a game is stored and made known."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

import engine
from games.models import EventBatch, Game, statements
from games.models.game import Status
from games.models.notifications import Notice
from games.services.common import task_queue, wakeups
from games.services.notifications import inbox
from games.services.play import clocks

CHANGING_FIELDS = (
    "status", "changed_at", "snapshot", "decision", "waiting_on", "move_count", "cursor", "result",
    "undoable", "undoable_by", "deadline", "reminded", "extended", "due_at", "long_turn", "failures", "fault",
)  # fmt: skip


def new_decision_id() -> str:
    # Random, so that an id says nothing of how many decisions other seats have made.
    return secrets.token_urlsafe(9)


def adopt(game: Game, state: engine.Game, *, same_decision: bool = False) -> None:
    """Bring the row up to the engine's state."""
    game.snapshot = state.save()
    game.waiting_on = state.waiting_on
    game.failures = 0
    if game.waiting_on is None:
        game.status, game.decision = Status.SCORING, ""
    else:
        game.status, game.decision = Status.ACTIVE, game.decision if same_decision else new_decision_id()


def tick(game: Game) -> datetime:
    """The time of a change. It rises strictly whatever the clocks do, because the move history is paged by it."""
    game.changed_at = max(timezone.now(), game.changed_at + timedelta(microseconds=1))
    return game.changed_at


def begin_wait(game: Game) -> None:
    """Start the clock of whoever is now waited on, and tell them."""
    clocks.restart(game)
    game.long_turn = False
    if game.person_to_move:
        inbox.notify(game, Notice.YOUR_MOVE, [game.person_to_move])


def commit(game: Game, events: Sequence[engine.Event], *, has_worker: bool = False) -> None:
    """Save a locked game with its new events.

    After the transaction, readers are woken and a worker is sent for, unless the game `has_worker` already.
    """
    if game.extended:
        events, game.extended = [*events, engine.Event("wait", game.waiting_on)], False
    tick(game)
    stalled = task_queue.needs_worker(game)
    game.due_at = timezone.now() + task_queue.HEAD_START if stalled else clocks.alarm_at(game)
    first = game.cursor + 1
    game.cursor += len(events)
    statements.update(game, CHANGING_FIELDS)
    if events:
        stored = [event.to_json() for event in events]
        statements.insert(EventBatch(game_id=game.id, first=first, last=game.cursor, events=stored))
    if stalled and not has_worker:
        task_queue.after_commit(game)
    wakeups.after_commit(wakeups.game_topic(game.id))
