"""How the server is doing, for the admin and the metrics."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Count, Max, Min, Q, QuerySet
from django.utils import timezone

from games.models import Delivery, Game, Heartbeat, Letter, Move, Tournament, Webhook
from games.models.game import Status
from games.services.common import game_time

# Work counts as overdue when it is still not done after this many sweeps.
SWEEPS_OF_GRACE = 4


class Backlog(NamedTuple):
    """How much of one kind of work is waiting for a worker.

    `lag` is how long the oldest piece has waited, and `failing` counts those that have failed and await a retry.
    """

    work: str
    waiting: int
    overdue: int
    lag: timedelta
    failing: int


def grace() -> timedelta:
    return timedelta(seconds=SWEEPS_OF_GRACE * settings.SWEEP_SECONDS)


def unfinished_games() -> dict[str, int]:
    """Their number by status. Unlike a count of all games, this takes no longer as finished ones pile up."""
    counted = dict(Game.objects.filter(result__isnull=True).values_list("status").annotate(Count("status")))
    return {status: counted.get(status, 0) for status in Status.values if status != Status.FINISHED}


def games_by_status() -> dict[str, int]:
    unfinished = unfinished_games()
    finished = Game.objects.count() - sum(unfinished.values())
    return {status: unfinished.get(status, finished) for status in Status.values}


def _queues() -> dict[str, tuple[QuerySet[Any], str]]:
    """For each kind of work: its rows, and the column that says since when a row has been waiting.

    That column is never `due_at`, because the sweep moves it on each time that it queues the task.
    """
    due = Game.objects.filter(due_at__isnull=False)
    return {
        "bots": (due.filter(status=Status.ACTIVE, deadline=None), "changed_at"),
        "scoring": (due.filter(status=Status.SCORING), "changed_at"),
        "clocks": (Game.objects.filter(status__in=[Status.LOBBY, Status.ACTIVE]), "deadline"),
        "tournaments": (Tournament.objects.filter(due_at__isnull=False), "changed_at"),
        "webhooks": (Delivery.objects.filter(due_at__isnull=False), "try_at"),
        "mail": (Letter.objects.all(), "try_at"),
    }


def _now_for(work: str) -> datetime:
    """The present, by the clock that the work's column goes by."""
    return game_time.now() if work == "clocks" else timezone.now()


def backlogs() -> list[Backlog]:
    return [_backlog(work) for work in _queues()]


def _backlog(work: str) -> Backlog:
    rows, since = _queues()[work]
    now = _now_for(work)
    waiting = rows.filter(**{f"{since}__lt": now})
    is_overdue = Q(**{f"{since}__lt": now - grace()})
    totals = waiting.aggregate(waiting=Count("*"), overdue=Count("pk", filter=is_overdue), oldest=Min(since))
    lag = now - (totals["oldest"] or now)
    return Backlog(work, totals["waiting"], totals["overdue"], lag, failing(work).count())


def failing(work: str) -> QuerySet[Any]:
    rows, _ = _queues()[work]
    # A clock's task can only have failed after the deadline. Saying so lets the database skip all other running games.
    due = rows.filter(deadline__lt=game_time.now()) if work == "clocks" else rows
    return due.filter(failures__gt=0)


def overdue(work: str) -> QuerySet[Any]:
    rows, since = _queues()[work]
    return rows.filter(**{f"{since}__lt": _now_for(work) - grace()})


def failing_webhooks() -> QuerySet[Webhook]:
    return Webhook.objects.filter(failing_since__isnull=False)


def last_mail_error() -> str | None:
    return failing("mail").order_by("id").values_list("error", flat=True).last()


def is_recent(moment: datetime | None) -> bool:
    """A moment far in the future does not count as recent: it is from before the machine's clock was set back."""
    return moment is not None and abs(timezone.now() - moment) <= grace()


def last_sweep() -> datetime | None:
    return Heartbeat.last(Heartbeat.Part.SWEEP)


def moves_made() -> int:
    """By all processes together. This is the highest id, which is quick to read, but also counts rolled-back moves."""
    return Move.objects.aggregate(last=Max("id"))["last"] or 0
