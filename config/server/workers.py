"""Celery workers and beat, as threads of this process."""

import socket
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from celery.worker import state
from django.conf import settings

from config.celery import make_app

STOP_SECONDS = 10
ONE_AT_A_TIME = {"pool_cls": "solo", "concurrency": 1}
# Deliveries wait on other people's servers, so several run at once. Celery sends a thread's acknowledgements
# only between messages, and with a small prefetch it would sit idle until then.
SEVERAL_AT_ONCE = {"pool_cls": "threads", "prefetch_multiplier": 100}
# For each name that `--queues` takes, its workers: the queues that each serves in turn, and its pool.
WORKERS: dict[str, list[tuple[list[str], dict[str, Any]]]] = {
    "games": [(["games"], ONE_AT_A_TIME)],
    "bots": [(["bots", "bots.long", "bots.alone"], ONE_AT_A_TIME)],
    # Mail is apart, so that a mail server which hangs holds up no webhook.
    "delivery": [
        (["delivery"], SEVERAL_AT_ONCE | {"concurrency": 8}),
        (["delivery.mail"], SEVERAL_AT_ONCE | {"concurrency": 2}),
    ],
}


class Workers:
    """One worker for each queue, so that a bot's thinking never holds up scoring or the sweep."""

    def __init__(self, queues: Sequence[str], *, beat: bool) -> None:
        # Daemons, because an idle worker takes seconds to notice a stop, and one without Redis never does.
        self._threads = [
            threading.Thread(target=_worker(served, pool), name=served[0], daemon=True)
            for queue in queues
            for served, pool in WORKERS[queue]
        ]
        if beat:
            self._threads.append(threading.Thread(target=_beat, name="beat", daemon=True))

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    @property
    def healthy(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    def stop(self) -> None:
        """Let the running tasks finish. What is still queued is left to other workers, or to the sweep."""
        state.should_stop = 0  # type: ignore[assignment]
        deadline = time.monotonic() + STOP_SECONDS
        while state.active_requests and time.monotonic() < deadline:
            time.sleep(0.02)


def _worker(queues: list[str], pool: dict[str, Any]) -> Callable[[], None]:
    # An app each, because Celery keeps the choice of queues in the app.
    app = make_app()
    worker = app.WorkController(
        hostname=f"{queues[0]}@{socket.gethostname()}",
        queues=queues,
        **pool,
        # Celery's event loop is one for the whole process.
        use_eventloop=False,
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )

    def work() -> None:
        app.set_current()
        worker.start()

    return work


def _beat() -> None:
    """Send each scheduled task now, and then at its interval.

    Celery's own beat goes by the time of day, and so stands still for as long as the clock is set back.
    """
    from games.services.common import task_queue  # Its models need Django set up.

    intervals = {entry["task"]: entry["schedule"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    due_at = dict.fromkeys(intervals, time.monotonic())
    while True:
        task = min(due_at, key=lambda task: due_at[task])
        time.sleep(max(0, due_at[task] - time.monotonic()))
        task_queue.send((task,))
        due_at[task] = time.monotonic() + intervals[task]
