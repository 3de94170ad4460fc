"""Notices outages: each web process writes a heartbeat to the database every second, and a gap between two is one."""

import logging
import os
import threading
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Delivery, Heartbeat, Letter, Webhook
from games.services.common import game_time

logger = logging.getLogger(__name__)

BEAT = timedelta(seconds=1)
# More bytes than any move stores.
FILLER_BYTES = 128 * 1024

# Set when a request has failed on the database. Overwriting the heartbeat's row can succeed even on a full disk, so
# the next heartbeat then also stores filler, to show that there is room for a move.
disk_may_be_full = threading.Event()


def people_can_move() -> bool:
    last = Heartbeat.last(Heartbeat.Part.WEB)
    return last is not None and game_time.is_recent(last)


@transaction.atomic
def beat() -> None:
    """Every web process calls this each `BEAT`. The first to do so after an outage takes it out of game time."""
    locked = Heartbeat.objects.select_for_update()
    heartbeat, _ = locked.get_or_create(part=Heartbeat.Part.WEB, defaults={"at": timezone.now()})
    now = timezone.now()
    gap = now - heartbeat.at
    if abs(gap) > game_time.SHORTEST_OUTAGE:
        heartbeat.downtime += gap
    if gap < -game_time.SHORTEST_OUTAGE:
        _follow_clock_back(-gap, now)
    heartbeat.at, heartbeat.filler = now, b""
    if disk_may_be_full.is_set():
        heartbeat.filler = os.urandom(FILLER_BYTES)
        transaction.on_commit(disk_may_be_full.clear)
    heartbeat.save()
    transaction.on_commit(partial(game_time.remember, heartbeat))


def _follow_clock_back(jump: timedelta, now: datetime) -> None:
    """The machine's clock was set back. Retries go by the time of day, so move them back too."""
    logger.warning("The clock has been set back by %d seconds. Deadlines and retries follow it.", jump.total_seconds())
    for outgoing in (Delivery.objects, Letter.objects):
        outgoing.filter(due_at__gt=now).update(try_at=F("try_at") - jump, due_at=F("due_at") - jump)
    Webhook.objects.update(busy_until=F("busy_until") - jump, resting_until=F("resting_until") - jump)
