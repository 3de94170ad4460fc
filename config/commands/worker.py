"""`dominion worker`: runs background tasks in a process of their own, until it is told to stop."""

import signal
import threading
from argparse import Namespace

from celery import signals

from config.commands.errors import CommandFailed
from config.commands.startup import start_django
from config.server.workers import Workers

# How often to check that no worker has died.
SECONDS_BETWEEN_CHECKS = 1


def run(arguments: Namespace) -> None:
    start_django(arguments.data_dir, redis_needed_by="A worker")
    if arguments.health_file:
        # Without weak=False, Celery would let the handler be garbage-collected.
        signals.task_success.connect(lambda **details: arguments.health_file.touch(), weak=False)
    stop_requested = threading.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, lambda *details: stop_requested.set())

    workers = Workers(arguments.queues, beat=not arguments.no_beat)
    workers.start()
    print(f"Working on the queues {', '.join(arguments.queues)}. Stop with Ctrl-C.", flush=True)
    while workers.all_running and not stop_requested.wait(SECONDS_BETWEEN_CHECKS):
        pass
    workers.stop()
    if not stop_requested.is_set():
        raise CommandFailed("A worker has stopped by itself; the log above says why.")
