"""The steps with which every change to a game ends: saving it, waking its readers, and queueing a worker."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

import engine
from games.models import EventBatch, Game
from games.models.game import Status
from games.models.notifications import Notice
from games.services.common import game_time, task_queue, wakeups
from games.services.notifications import inbox
from games.services.play import clocks

CHANGING_FIELDS = (
    "status", "changed_at", "snapshot", "decision", "waiting_on", "move_count", "cursor", "result",
    "undoable", "undoable_by", "deadline", "reminded", "extended", "due_at", "long_turn", "failures", "fault",
    "halted_at",
)  # fmt: skip


def new_decision_id() -> str:
    # Random, so that an id says nothing of how many decisions other seats have made.
    return secrets.token_urlsafe(9)


def copy_state(game: Game, state: engine.Game, *, same_decision: bool = False) -> None:
    """Copy the engine's state into the game's row. The pending decision gets a new id, unless it is the same one."""
    game.snapshot = state.save()
    game.waiting_on = state.waiting_on
    game.failures = 0
    if game.waiting_on is None:
        game.status, game.decision = Status.SCORING, ""
    else:
        game.status = Status.ACTIVE
        if not same_decision:
            game.decision = new_decision_id()


def stamp_change(game: Game) -> datetime:
    """Note the time of a change, and return it.

    It is always later than the last one, even if the machine's clock was set back, because moves are paged by time.
    """
    game.changed_at = max(timezone.now(), game.changed_at + timedelta(microseconds=1))
    return game.changed_at


def start_waiting(game: Game) -> None:
    """Start the clock of whoever is now waited on, and tell them."""
    clocks.restart(game)
    game.long_turn = False
    if game.person_to_move:
        inbox.notify(game, Notice.YOUR_MOVE, [game.person_to_move])


def save_change(game: Game, events: Sequence[engine.Event], *, worker_goes_on: bool = False) -> None:
    """Save a locked game with its new events.

    Once the transaction is committed, the game's readers are woken, and a task is queued if the game needs a worker.
    A worker that is going to make the next move itself says so with `worker_goes_on`.
    """
    if game.extended:
        # The deadline has moved. Clients learn of changes through events, so there has to be one.
        events = [*events, engine.Event("wait", game.waiting_on)]
        game.extended = False
    stamp_change(game)
    needs_worker = task_queue.needs_worker(game)
    game.due_at = game_time.now() + task_queue.HEAD_START if needs_worker else clocks.next_check_at(game)
    first = game.cursor + 1
    game.cursor += len(events)
    game.save(update_fields=CHANGING_FIELDS)
    if events:
        stored = [event.to_json() for event in events]
        EventBatch.objects.create(game=game, first=first, last=game.cursor, events=stored)
    if needs_worker and not worker_goes_on:
        task_queue.after_commit(game)
    wakeups.after_commit(wakeups.game_topic(game.id))
