"""What Prometheus is told. Requests and waiters are this process's. The rest is the whole installation's."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.db import Error
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from config.database import connections
from games.services import stats
from games.services.common import redis_client
from games.services.jobs import outages

PATIENCE_SECONDS = 2.0

REGISTRY = CollectorRegistry()
REQUESTS = Histogram(
    "dominion_request_seconds",
    "Time in Django. A long poll is here once for each look, without its waiting.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
    registry=REGISTRY,
)
WAITERS = Gauge("dominion_waiters", "Long polls that wait in this process.", registry=REGISTRY)


class Installation(Collector):
    """Asks the database in a thread of its own, so that a scrape is answered while that hangs."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "metrics")

    def collect(self) -> Iterator[Metric]:
        asked = self._thread.submit(lambda: list(_from_database()))
        try:
            stored = asked.result(PATIENCE_SECONDS)
        except (Error, TimeoutError):
            asked.cancel()
            stored = []
        yield from stored
        yield GaugeMetricFamily("dominion_database_up", "Whether the database answers.", bool(stored))
        if settings.REDIS_URL:
            yield GaugeMetricFamily(
                "dominion_redis_up", "Whether Redis takes writes.", redis_client.is_up(settings.REDIS_URL)
            )


def _from_database() -> Iterator[Metric]:
    connections.drop_broken()
    yield GaugeMetricFamily("dominion_database_writable", "Whether moves can be stored.", outages.people_can_move())
    yield CounterMetricFamily("dominion_moves", "Moves, by people and bots.", stats.moves_made())
    yield _gauges("dominion_games", "Games that are not finished.", "status", stats.unfinished_games())
    backlogs = stats.backlogs()
    waiting = {backlog.work: backlog.waiting for backlog in backlogs}
    yield _gauges("dominion_tasks_waiting", "Work that waits for a worker.", "work", waiting)
    lags = {backlog.work: backlog.lag.total_seconds() for backlog in backlogs}
    yield _gauges("dominion_task_lag_seconds", "How long the oldest has waited.", "work", lags)
    retried = {backlog.work: backlog.failing for backlog in backlogs}
    yield _gauges("dominion_tasks_failing", "Work whose last try has failed.", "work", retried)
    failing = stats.failing_webhooks().filter(active=True).count()
    yield GaugeMetricFamily("dominion_webhooks_failing", "Webhooks whose last try failed.", failing)
    swept = stats.last_sweep()
    yield GaugeMetricFamily(
        "dominion_last_sweep_timestamp_seconds", "When the sweep last ran.", swept.timestamp() if swept else 0
    )


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(name, meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


REGISTRY.register(Installation())
ProcessCollector(registry=REGISTRY)
