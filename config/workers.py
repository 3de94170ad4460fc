"""Celery workers and beat, as threads of this process."""

import socket
import threading
import time
from collections.abc import Callable, Sequence

from celery.beat import Scheduler, Service
from celery.worker import state

from config.celery import make_app

STOP_SECONDS = 10
# Queues whose tasks a worker takes in turn with those of its own.
TAKING_TURNS = {"bots": ["bots.alone"]}
ONE_AT_A_TIME = {"pool_cls": "solo", "concurrency": 1}
# Deliveries wait on other people's servers, so several run at once. Celery sends a thread's acknowledgements
# only between messages, and with a small prefetch it would sit idle until then.
POOLS = {"delivery": {"pool_cls": "threads", "concurrency": 8, "prefetch_multiplier": 100}}


class Workers:
    """One worker for each queue, so that a bot's thinking never holds up scoring or the sweep."""

    def __init__(self, queues: Sequence[str], *, beat: bool) -> None:
        # Daemons, because an idle worker takes seconds to notice a stop, and one without Redis never does.
        self._threads = [threading.Thread(target=_worker(queue), name=queue, daemon=True) for queue in queues]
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


def _worker(queue: str) -> Callable[[], None]:
    # An app each, because Celery keeps the choice of queues in the app.
    app = make_app()
    worker = app.WorkController(
        hostname=f"{queue}@{socket.gethostname()}",
        queues=[queue, *TAKING_TURNS.get(queue, ())],
        **POOLS.get(queue, ONE_AT_A_TIME),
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
    # By default it would keep a file in the working folder. Only the `celery beat` command reads the setting for that.
    Service(make_app(), scheduler_cls=Scheduler).start()
