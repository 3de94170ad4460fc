import signal
import threading
from argparse import Namespace

from celery import signals

from config.commands.errors import CommandFailed
from config.commands.startup import start_django
from config.server.workers import Workers


def run(arguments: Namespace) -> None:
    start_django(arguments.data_dir, redis_needed_by="A worker")
    if arguments.health_file:
        signals.task_success.connect(lambda **details: arguments.health_file.touch(), weak=False)
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *details: stopping.set())

    workers = Workers(arguments.queues, beat=not arguments.no_beat)
    workers.start()
    print(f"Working on the queues {', '.join(arguments.queues)}. Stop with Ctrl-C.", flush=True)
    while workers.healthy and not stopping.wait(1):
        pass
    workers.stop()
    if not stopping.is_set():
        raise CommandFailed("A worker has stopped by itself; the log above says why.")
