"""When webhook deliveries and mail are tried, and tried again."""

from datetime import datetime, timedelta
from random import uniform

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Delivery, Letter
from games.services.common import task_queue

# The pause after each failure, in seconds. Together they last a day.
PAUSES = (5, 30, 120, 600, 1800, 3600, 7200, 14400, 28800, 30000)
JITTER_SECONDS = 20
# How long a try may take before its worker is taken for dead.
CLAIM = timedelta(seconds=45)


def add(row: Delivery | Letter, not_before: datetime | None = None) -> None:
    """Save a row in the caller's transaction, to be sent after the commit or at a later time."""
    now = timezone.now()
    row.try_at = max(not_before or now, now)
    row.due_at = max(row.try_at, now + task_queue.HEAD_START)
    row.save()
    if row.try_at <= now:
        task_queue.after_commit(row)


def note_try(row: Delivery | Letter, error: str) -> None:
    """After a success, or a day of failures, the row is done, and its `try_at` is None."""
    again = error and row.failures < len(PAUSES)
    row.try_at = timezone.now() + _pause(row.failures) if again else None
    row.failures += bool(error)
    # Not `save`, which would bring back a row that has been deleted or given up during the try.
    stored = type(row).objects.filter(id=row.id)
    if error:
        stored = stored.exclude(try_at=None)
    stored.update(try_at=row.try_at, due_at=row.try_at, failures=row.failures, error=error)


def give_up(deliveries: QuerySet[Delivery], why: str) -> None:
    """Those that are still to be tried."""
    deliveries.exclude(try_at=None).update(try_at=None, due_at=None, error=why)


def _pause(failures: int) -> timedelta:
    """With jitter after the first, so that what has failed together does not come back together."""
    return timedelta(seconds=PAUSES[failures] + uniform(0, min(JITTER_SECONDS, PAUSES[failures] - PAUSES[0])))
