"""The metrics that `/metrics` gives to Prometheus. docs/monitoring.md says what each means.

`REQUESTS`, `WAITERS` and `STREAMS` count what happens in this process. The others describe the whole installation.
"""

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

DATABASE_TIMEOUT_SECONDS = 2.0

REGISTRY = CollectorRegistry()
REQUESTS = Histogram(
    "dominion_request_seconds",
    "Time in Django. A long poll is here once for each look, without its waiting.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
    registry=REGISTRY,
)
WAITERS = Gauge("dominion_waiters", "Long polls that wait in this process.", registry=REGISTRY)
STREAMS = Gauge("dominion_streams", "Streams that are open in this process.", registry=REGISTRY)


class InstallationCollector(Collector):
    """The metrics that are the same in every process, read anew for each scrape.

    The database is queried in a separate thread, so that a scrape gets an answer even while the database hangs.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "metrics")

    def collect(self) -> Iterator[Metric]:
        query = self._thread.submit(lambda: list(_read_database_metrics()))
        try:
            database_metrics = query.result(DATABASE_TIMEOUT_SECONDS)
        except (Error, TimeoutError):
            query.cancel()
            database_metrics = []
        yield from database_metrics
        yield GaugeMetricFamily("dominion_database_up", "Whether the database answers.", bool(database_metrics))
        if settings.REDIS_URL:
            yield GaugeMetricFamily(
                "dominion_redis_up", "Whether Redis takes writes.", redis_client.is_up(settings.REDIS_URL)
            )


def _read_database_metrics() -> Iterator[Metric]:
    connections.close_if_broken()
    yield GaugeMetricFamily("dominion_database_writable", "Whether moves can be stored.", outages.people_can_move())
    yield CounterMetricFamily("dominion_moves", "Moves, by people and bots.", stats.moves_made())
    yield _labelled_gauge("dominion_games", "Games that are not finished.", "status", stats.unfinished_games())
    backlogs = stats.backlogs()
    waiting = {backlog.work: backlog.waiting for backlog in backlogs}
    yield _labelled_gauge("dominion_tasks_waiting", "Work that waits for a worker.", "work", waiting)
    lags = {backlog.work: backlog.lag.total_seconds() for backlog in backlogs}
    yield _labelled_gauge("dominion_task_lag_seconds", "How long the oldest has waited.", "work", lags)
    failing_tasks = {backlog.work: backlog.failing for backlog in backlogs}
    yield _labelled_gauge("dominion_tasks_failing", "Work whose last try has failed.", "work", failing_tasks)
    failing_webhooks = stats.failing_webhooks().filter(active=True).count()
    yield GaugeMetricFamily("dominion_webhooks_failing", "Webhooks whose last try failed.", failing_webhooks)
    last_sweep = stats.last_sweep()
    last_sweep_timestamp = last_sweep.timestamp() if last_sweep else 0
    yield GaugeMetricFamily("dominion_last_sweep_timestamp_seconds", "When the sweep last ran.", last_sweep_timestamp)


def _labelled_gauge(name: str, description: str, label: str, values: Mapping[str, float]) -> Metric:
    """A gauge with one label, and a sample for each key of `values`."""
    family = GaugeMetricFamily(name, description, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family


REGISTRY.register(InstallationCollector())
ProcessCollector(registry=REGISTRY)
