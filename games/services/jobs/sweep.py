"""Finds whatever is due: work whose message was lost, clocks, retries, and rows that are past keeping."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Delivery, Game, Heartbeat, IdempotencyKey, InboxItem, Letter
from games.services.common import task_queue
from games.services.jobs import outages
from games.services.play import listing

SWEEPS_A_LEASE = 3
ROWS_AT_ONCE = 1000
INBOX_KEPT = timedelta(days=30)
KEYS_KEPT = timedelta(days=2)


def sweep() -> None:
    # Clocks go by the heartbeat, so they stand still while nobody can move.
    games = Game.objects.filter(Q(deadline=None) | Q(due_at__lte=outages.last_heartbeat()))
    _send_for(games.only("status", "decision", "deadline", "due_at", "long_turn").prefetch_related(listing.ROSTER))
    _send_for(Delivery.objects.all())
    _send_for(Letter.objects.all())
    Heartbeat.objects.update_or_create(part=Heartbeat.Part.SWEEP, defaults={"at": timezone.now()})


def _send_for(rows: QuerySet[Any]) -> None:
    now = timezone.now()
    lease_end = now + timedelta(seconds=SWEEPS_A_LEASE * settings.SWEEP_SECONDS)
    sent = set()
    for row in rows.filter(due_at__lte=now).order_by("due_at")[:ROWS_AT_ONCE]:
        # Of two sweeps only one wins this update, and neither does if the row has moved on meanwhile.
        leased = rows.model.objects.filter(id=row.id, due_at=row.due_at).update(due_at=lease_end)
        if leased and (task := task_queue.task_for(row)) not in sent:
            sent.add(task)
            task_queue.send(task)


def prune() -> None:
    """Forget old inbox items with their deliveries, idempotency keys, and the admin's sessions."""
    now = timezone.now()
    _delete(InboxItem.objects.filter(at__lt=now - INBOX_KEPT))
    _delete(IdempotencyKey.objects.filter(at__lt=now - KEYS_KEPT))
    _delete(Session.objects.filter(expire_date__lt=now))
    if connection.vendor == "sqlite":
        # Unlike PostgreSQL, it gathers no statistics for its planner unless it is told to.
        connection.cursor().execute("PRAGMA analysis_limit=1000").execute("ANALYZE")


def _delete(rows: QuerySet[Any]) -> None:
    """A few at a time, so that no move waits for it."""
    while batch := list(rows.values_list("pk", flat=True)[:ROWS_AT_ONCE]):
        rows.model.objects.filter(pk__in=batch).delete()
