"""*Game time*: a clock that stands still while the server is down, so that nobody runs out of time in an outage.

Game time is the time of day less the length of all outages so far. Deadlines are stored in it, so after an outage no
game has to be rewritten: adding the gap to that one total moves them all. `jobs.outages` does the adding.
"""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from games.models import Heartbeat

# A longer gap between two heartbeats is an outage. So is a step back of more than this, by the machine's clock.
SHORTEST_OUTAGE = timedelta(seconds=2.5)

# The latest heartbeat that this process knows of. While it is recent, there cannot have been an outage since.
_known: Heartbeat | None = None


def now() -> datetime:
    return timezone.now() - _lag()


def to_time_of_day(moment: datetime) -> datetime:
    """When a moment of game time will come, if there is no further outage."""
    return moment + _lag()


def confirmed() -> datetime:
    """The latest game time at which people are known to have been able to move. Timeouts go by this."""
    heartbeat = _read()
    if heartbeat is None:
        return datetime.fromtimestamp(0, UTC)
    return heartbeat.at - heartbeat.downtime


def is_recent(heartbeat_at: datetime) -> bool:
    return abs(timezone.now() - heartbeat_at) <= SHORTEST_OUTAGE


def remember(heartbeat: Heartbeat | None) -> None:
    """Note a heartbeat that has been written, which saves reading it."""
    global _known
    _known = heartbeat


def _lag() -> timedelta:
    """How far game time is behind the time of day, counting an outage that is still going on."""
    heartbeat = _known
    if heartbeat is None or not is_recent(heartbeat.at):
        heartbeat = _read() or Heartbeat(at=timezone.now())
        remember(heartbeat)
    return heartbeat.downtime if is_recent(heartbeat.at) else heartbeat.downtime + (timezone.now() - heartbeat.at)


def _read() -> Heartbeat | None:
    return Heartbeat.objects.filter(part=Heartbeat.Part.WEB).defer("filler").first()
