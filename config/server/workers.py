"""Runs Celery's workers, and the scheduler that sends periodic tasks ("beat"), as threads of this process.

`dominion worker` runs nothing else. `dominion serve` runs them beside the web server, so that one process is enough.
"""

import socket
import threading
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from celery.worker import state
from django.conf import settings

from config.celery import make_app

STOP_TIMEOUT_SECONDS = 10
STOP_POLL_SECONDS = 0.02

ONE_TASK_AT_A_TIME = {"pool_cls": "solo", "concurrency": 1}
# Deliveries wait on other people's servers, so several run at once. Celery acknowledges the tasks that a thread has
# done only when the next message arrives. With a small prefetch none would arrive, and the threads would sit idle.
TASKS_IN_THREADS = {"pool_cls": "threads", "prefetch_multiplier": 100}


class WorkerSpec(NamedTuple):
    # The Celery queues that the worker takes tasks from, each in turn.
    queues: list[str]
    pool_options: dict[str, Any]


# The workers to start for each name that `dominion worker --queues` takes.
WORKERS = {
    "games": [WorkerSpec(["games"], ONE_TASK_AT_A_TIME)],
    # An analysis takes seconds, so it has a worker of its own, where it holds up no bot's move.
    "bots": [
        WorkerSpec(["bots", "bots.long", "bots.alone"], ONE_TASK_AT_A_TIME),
        WorkerSpec(["bots.analysis"], ONE_TASK_AT_A_TIME),
    ],
    # Mail has a worker of its own, so that a mail server which hangs holds up no webhook.
    "delivery": [
        WorkerSpec(["delivery"], TASKS_IN_THREADS | {"concurrency": 8}),
        WorkerSpec(["delivery.mail"], TASKS_IN_THREADS | {"concurrency": 2}),
    ],
}


class Workers:
    """A separate worker for each kind of work, so that a bot's thinking never holds up scoring or the clocks."""

    def __init__(self, queues: Sequence[str], *, beat: bool) -> None:
        self._threads = [_worker_thread(spec) for queue in queues for spec in WORKERS[queue]]
        if beat:
            self._threads.append(threading.Thread(target=_send_periodic_tasks, name="beat", daemon=True))

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    @property
    def all_running(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    def stop(self) -> None:
        """Let the running tasks finish. A task that is still queued is taken by another worker, or sent again later."""
        # Celery's flag holds the exit code to stop with, so 0 does mean "stop".
        state.should_stop = 0  # type: ignore[assignment]
        deadline = time.monotonic() + STOP_TIMEOUT_SECONDS
        while state.active_requests and time.monotonic() < deadline:
            time.sleep(STOP_POLL_SECONDS)


def _worker_thread(spec: WorkerSpec) -> threading.Thread:
    name = spec.queues[0]
    # Each worker has an app of its own, because Celery keeps the choice of queues in the app.
    app = make_app()
    worker = app.WorkController(
        hostname=f"{name}@{socket.gethostname()}",
        queues=spec.queues,
        **spec.pool_options,
        # Celery has one event loop for the whole process, which several workers cannot share.
        use_eventloop=False,
        # These three are how Celery's workers talk to each other, which ours need not.
        without_mingle=True,
        without_gossip=True,
        without_heartbeat=True,
    )

    def work() -> None:
        app.set_current()
        worker.start()

    # A daemon, because an idle worker takes seconds to notice a stop, and one that cannot reach Redis never does.
    return threading.Thread(target=work, name=name, daemon=True)


def _send_periodic_tasks() -> None:
    """Send each scheduled task now, and then again at its interval.

    Celery's own beat goes by the time of day, so if the machine's clock were set back an hour it would pause for one.
    """
    from games.services.common import task_queue  # Imports models, so Django has to be set up first.

    intervals = {entry["task"]: entry["schedule"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    due_at = dict.fromkeys(intervals, time.monotonic())
    while True:
        next_task = min(due_at, key=lambda task: due_at[task])
        time.sleep(max(0, due_at[next_task] - time.monotonic()))
        task_queue.send((next_task,))
        due_at[next_task] = time.monotonic() + intervals[next_task]
