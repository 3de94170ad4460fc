"""The periodic jobs.

`sweep` queues a task for every row whose `due_at` has passed. That is how clocks and retries come due, and how work
gets done whose message the queue has lost. `prune` deletes rows that are no longer needed.
"""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Analysis, Delivery, Game, Heartbeat, IdempotencyKey, InboxItem, Letter, Tournament
from games.services.common import game_time, task_queue
from games.services.play import listing

# A row's task is not queued again for this many sweeps, so that a backlog does not fill the queue with copies.
SWEEPS_BEFORE_REPEAT = 3
ROWS_AT_ONCE = 1000
INBOX_KEPT = timedelta(days=30)
KEYS_KEPT = timedelta(days=2)


def sweep() -> None:
    games = Game.objects.filter(Q(deadline=None) | Q(due_at__lte=game_time.confirmed()))
    games = games.only("status", "decision", "deadline", "due_at", "long_turn", "tournament")
    _queue_due_tasks(games.prefetch_related(listing.ROSTER), game_time.now())
    _queue_due_tasks(Tournament.objects.all(), game_time.now())
    _queue_due_tasks(Delivery.objects.all(), timezone.now())
    _queue_due_tasks(Letter.objects.all(), timezone.now())
    _queue_due_tasks(Analysis.objects.all(), timezone.now())
    Heartbeat.objects.update_or_create(part=Heartbeat.Part.SWEEP, defaults={"at": timezone.now()})


def _queue_due_tasks(rows: QuerySet[Any], now: datetime) -> None:
    next_due_at = now + timedelta(seconds=SWEEPS_BEFORE_REPEAT * settings.SWEEP_SECONDS)
    sent = set()
    for row in rows.filter(due_at__lte=now).order_by("due_at")[:ROWS_AT_ONCE]:
        # The update succeeds only if the row is unchanged, so two sweeps at once do not both queue its task.
        claimed = rows.model.objects.filter(id=row.id, due_at=row.due_at).update(due_at=next_due_at)
        if claimed and (task := task_queue.task_for(row)) not in sent:
            sent.add(task)
            task_queue.send(task)


def prune() -> None:
    """Forget old inbox items with their deliveries, idempotency keys, and the admin's sessions."""
    now = timezone.now()
    _delete(InboxItem.objects.filter(at__lt=now - INBOX_KEPT))
    _delete(IdempotencyKey.objects.filter(at__lt=now - KEYS_KEPT))
    _delete(Session.objects.filter(expire_date__lt=now))
    if connection.vendor == "sqlite":
        # Unlike PostgreSQL, SQLite gathers no statistics for its planner unless it is told to.
        connection.cursor().execute("PRAGMA analysis_limit=1000").execute("ANALYZE")


def _delete(rows: QuerySet[Any]) -> None:
    """Delete in batches, so that no move has to wait long for the database."""
    while batch := list(rows.values_list("pk", flat=True)[:ROWS_AT_ONCE]):
        rows.model.objects.filter(pk__in=batch).delete()
