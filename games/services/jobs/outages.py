"""Keeps players from running out of time while the server is down.

Each web process writes a heartbeat to the database every second. Deadlines are compared with the last heartbeat, not
with the time of day. When there has been a gap between two heartbeats, it is added to the running deadlines.
"""

import logging
import os
import threading
from datetime import UTC, datetime, timedelta

from django.db import transaction
from django.db.models import DateTimeField, DurationField, ExpressionWrapper, F, IntegerField, Value
from django.db.models.functions import Cast, Greatest
from django.utils import timezone

from games.models import Delivery, Game, Heartbeat, Letter, Webhook
from games.models.game import Status

logger = logging.getLogger(__name__)

BEAT = timedelta(seconds=1)
SHORTEST_OUTAGE = 2.5 * BEAT
# A shorter outage, such as a restart, matters only to deadlines that are near, and is not worth rewriting every game.
LONG_OUTAGE = timedelta(minutes=1)
NEAR = timedelta(minutes=10)
# More bytes than any move stores.
FILLER_BYTES = 128 * 1024

# Set when a request has failed on the database. Overwriting the heartbeat's row can succeed even on a full disk, so
# the next heartbeat then also stores filler, to show that there is room for a move.
disk_may_be_full = threading.Event()


def last_heartbeat() -> datetime:
    """The latest moment at which people are known to have been able to move."""
    return min(Heartbeat.last(Heartbeat.Part.WEB) or datetime.fromtimestamp(0, UTC), timezone.now())


def people_can_move() -> bool:
    return timezone.now() - last_heartbeat() <= SHORTEST_OUTAGE


@transaction.atomic
def beat() -> None:
    """Every web process calls this each `BEAT`. The first to do so after an outage extends the deadlines."""
    locked = Heartbeat.objects.select_for_update()
    heartbeat, _ = locked.get_or_create(part=Heartbeat.Part.WEB, defaults={"at": timezone.now()})
    now = timezone.now()
    if (gap := now - heartbeat.at) > SHORTEST_OUTAGE:
        _give_time_back(gap, now)
    elif gap < -SHORTEST_OUTAGE:
        _follow_clock_back(-gap, now)
    heartbeat.at, heartbeat.filler = timezone.now(), b""
    if disk_may_be_full.is_set():
        heartbeat.filler = os.urandom(FILLER_BYTES)
        transaction.on_commit(disk_may_be_full.clear)
    heartbeat.save()


def _give_time_back(gap: timedelta, now: datetime) -> None:
    running = Game.objects.filter(status=Status.ACTIVE, deadline__isnull=False)
    if gap <= LONG_OUTAGE:
        running = running.filter(deadline__lte=now + NEAR)
    # One statement for all games. Being due, each then gets a task that tells its clients of the new deadline.
    running.update(deadline=F("deadline") + gap, extended=True, due_at=now)


def _follow_clock_back(jump: timedelta, now: datetime) -> None:
    """The machine's clock was set back. Move deadlines and retries back too, so that nothing waits too long."""
    logger.warning("The clock has been set back by %d seconds. Deadlines and retries follow it.", jump.total_seconds())
    # A deadline may have been set after the jump and be right already. So none is moved nearer than a full clock.
    clock = ExpressionWrapper(Cast("seconds_to_move", IntegerField()) * timedelta(seconds=1), DurationField())
    whole_clock = ExpressionWrapper(Value(now) + clock, DateTimeField())
    too_far = Game.objects.filter(status=Status.ACTIVE, deadline__gt=whole_clock)
    too_far.update(deadline=Greatest(F("deadline") - jump, whole_clock), extended=True, due_at=now)
    Game.objects.filter(deadline=None, due_at__gt=now).update(due_at=now)
    for outgoing in (Delivery.objects, Letter.objects):
        outgoing.filter(due_at__gt=now).update(try_at=F("try_at") - jump, due_at=F("due_at") - jump)
    Webhook.objects.update(busy_until=F("busy_until") - jump, resting_until=F("resting_until") - jump)
