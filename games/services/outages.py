"""Gives players back the time in which they could not reach the server."""

from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Game, Heartbeat
from games.models.game import Status

BEAT = timedelta(seconds=1)
SHORTEST_OUTAGE = 2.5 * BEAT
# A shorter outage, such as a restart, matters only to deadlines that are near, and is not worth rewriting every game.
LONG_OUTAGE = timedelta(minutes=1)
NEAR = timedelta(minutes=10)


def last_heartbeat() -> datetime:
    """The latest moment at which people are known to have been able to move."""
    return Heartbeat.last(Heartbeat.Part.WEB) or datetime.fromtimestamp(0, UTC)


@transaction.atomic
def beat() -> None:
    """Every web process calls this each `BEAT`. The first to do so after an outage extends the deadlines."""
    locked = Heartbeat.objects.select_for_update()
    heartbeat, _ = locked.get_or_create(part=Heartbeat.Part.WEB, defaults={"at": timezone.now()})
    now = timezone.now()
    if (gap := now - heartbeat.at) > SHORTEST_OUTAGE:
        running = Game.objects.filter(status=Status.ACTIVE, deadline__isnull=False)
        if gap <= LONG_OUTAGE:
            running = running.filter(deadline__lte=now + NEAR)
        # One statement for all games. The sweep then has each announce its new deadline.
        running.update(deadline=F("deadline") + gap, extended=True, due_at=now)
    heartbeat.at = timezone.now()
    heartbeat.save()
