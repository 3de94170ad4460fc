"""The schedule on which webhook deliveries and mails are tried, and tried again after a failure."""

from datetime import datetime, timedelta
from random import uniform

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Delivery, Letter
from games.services.common import task_queue

# The pause after each failure, in seconds. Together they last a day.
PAUSES = (5, 30, 120, 600, 1800, 3600, 7200, 14400, 28800, 30000)
JITTER_SECONDS = 20
# After this long, an attempt's worker is assumed to have died, and another may try.
ATTEMPT_TIME_LIMIT = timedelta(seconds=45)


def schedule(row: Delivery | Letter, not_before: datetime | None = None) -> None:
    """Save a row in the caller's transaction, to be sent after the commit or at a later time."""
    now = timezone.now()
    row.try_at = max(not_before or now, now)
    row.due_at = max(row.try_at, now + task_queue.HEAD_START)
    row.save()
    if row.try_at <= now:
        task_queue.after_commit(row)


def record_attempt(row: Delivery | Letter, error: str) -> None:
    """Store an attempt's outcome, where an empty `error` is a success, and the time of the next one.

    After a success, or a day of failures, there is no next attempt, and `try_at` is None.
    """
    row.try_at = None
    if error:
        if row.failures < len(PAUSES):
            row.try_at = timezone.now() + _pause(row.failures)
        row.failures += 1
    # Not `save`, which would bring back a row that has been deleted or given up during the try.
    stored = type(row).objects.filter(id=row.id)
    if error:
        stored = stored.exclude(try_at=None)
    stored.update(try_at=row.try_at, due_at=row.try_at, failures=row.failures, error=error)


def give_up(deliveries: QuerySet[Delivery], why: str) -> None:
    """Make no more attempts at those of the deliveries that are still pending."""
    deliveries.exclude(try_at=None).update(try_at=None, due_at=None, error=why)


def _pause(failures: int) -> timedelta:
    """All pauses but the first are made longer at random, so that what has failed together is not retried together."""
    jitter = uniform(0, JITTER_SECONDS) if failures else 0
    return timedelta(seconds=PAUSES[failures] + jitter)
