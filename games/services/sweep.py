"""Finds whatever is due: work whose message was lost, clocks, retries, and rows that are past keeping."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Delivery, Game, InboxItem, Letter
from games.services import dispatch, outages

SWEEPS_A_LEASE = 3
ROWS_AT_ONCE = 1000
INBOX_KEPT = timedelta(days=30)


def sweep() -> None:
    # Clocks go by the heartbeat, so they stand still while nobody can move.
    games = Game.objects.filter(Q(deadline=None) | Q(due_at__lte=outages.last_heartbeat()))
    _send_for(games.only("status", "decision", "deadline", "due_at"))
    _send_for(Delivery.objects.all())
    _send_for(Letter.objects.all())


def _send_for(rows: QuerySet[Any]) -> None:
    now = timezone.now()
    lease_end = now + timedelta(seconds=SWEEPS_A_LEASE * settings.SWEEP_SECONDS)
    sent = set()
    for row in rows.filter(due_at__lte=now).order_by("due_at")[:ROWS_AT_ONCE]:
        # Of two sweeps only one wins this update, and neither does if the row has moved on meanwhile.
        leased = rows.model.objects.filter(id=row.id, due_at=row.due_at).update(due_at=lease_end)
        if leased and (task := dispatch.task_for(row)) not in sent:
            sent.add(task)
            dispatch.send(task)


def prune() -> None:
    """Forget old inbox items, with their deliveries, a few at a time so that no move waits for it."""
    old = InboxItem.objects.filter(at__lt=timezone.now() - INBOX_KEPT)
    while batch := list(old.values_list("id", flat=True)[:ROWS_AT_ONCE]):
        InboxItem.objects.filter(id__in=batch).delete()
