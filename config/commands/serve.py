"""`dominion serve`: migrates the database, then runs the web server and, unless told not to, the workers."""

import os
import signal
import socket
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from urllib.parse import quote

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

from config import environment
from config.commands import addresses
from config.commands.errors import CommandFailed
from config.commands.startup import start_django
from config.server.slow_readers import DropSlowReaders
from config.server.workers import Workers

# The id of an advisory lock in PostgreSQL. Any number will do that other programs are unlikely to use.
MIGRATION_LOCK_ID = int.from_bytes(b"domin")
# Tried in this order. macOS reports that there is no upper limit, and yet may grant only the last.
OPEN_FILE_LIMITS = (1_048_576, 65_536, 10_240)
# How long the requests that are running get to finish when the server is stopped.
SHUTDOWN_TIMEOUT_SECONDS = 10


def run(arguments: Namespace) -> None:
    listener = addresses.listen(arguments.host, arguments.port)
    host, port = listener.getsockname()[:2]
    os.environ["DOMINION_PUBLIC_URL"] = environment.text("DOMINION_PUBLIC_URL", addresses.public_url(host, port))
    start_django(arguments.data_dir, redis_needed_by="--no-worker" if arguments.no_worker else None)
    with nullcontext() if settings.REDIS_URL else _lock_out_other_servers():
        _serve(listener, arguments)


def _serve(listener: socket.socket, arguments: Namespace) -> None:
    _migrate()
    _raise_open_file_limit()
    workers = Workers(() if arguments.no_worker else arguments.queues, beat=not arguments.no_worker)
    host, port = listener.getsockname()[:2]
    server = WebServer(workers, addresses.startup_message(addresses.local_url(host, port)))
    # When uvicorn has stopped, it raises the signal that stopped it once more. Python's default handlers would then end
    # the process before the workers have finished their tasks.
    for signal_number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signal_number, server.handle_exit)
    workers.start()
    server.run([listener])
    a_worker_has_died = not workers.all_running
    workers.stop()
    if a_worker_has_died:
        raise CommandFailed("A worker has stopped by itself; the log above says why.")


class WebServer(uvicorn.Server):
    """uvicorn's server, which also prints a message when it is ready, and stops if a worker dies."""

    def __init__(self, workers: Workers, startup_message: str) -> None:
        from config import asgi  # Importing it needs Django to be set up.

        options = uvicorn.Config(
            asgi.application,
            lifespan="on",
            http=DropSlowReaders,
            ws="none",
            log_config=None,
            access_log=False,
            # By default uvicorn would trust the X-Forwarded- headers of any client on this machine.
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_graceful_shutdown=SHUTDOWN_TIMEOUT_SECONDS,
        )
        super().__init__(options)
        self._waiters = asgi.waiters
        self._workers = workers
        self._startup_message = startup_message

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._startup_message, flush=True)

    async def on_tick(self, counter: int) -> bool:
        """uvicorn calls this several times a second, and stops when it returns True."""
        return await super().on_tick(counter) or not self._workers.all_running

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Answer the long polls and end the streams now, or uvicorn would wait for them.
        self._waiters.close()
        await super().shutdown(sockets)


def _lock_out_other_servers() -> AbstractContextManager[object]:
    """Take a file lock for this database, which the operating system frees even after a crash.

    Without Redis, two servers on one database would not hear of each other's moves, so the second is refused.
    """
    name = str(connection.settings_dict["NAME"])
    if connection.vendor == "sqlite":
        lock_file = Path(f"{Path(name).resolve()}.lock")
    else:
        lock_file = settings.DATA_DIR / f"{quote(name, safe='')}.lock"
    try:
        return FileLock(lock_file).acquire(blocking=False)
    except Timeout:
        raise CommandFailed(
            f"A server is already running on {name}. Stop it, choose another --data-dir, or give both a REDIS_URL."
        ) from None
    except OSError as error:
        raise CommandFailed(f"Cannot use the database: {error.strerror}: {lock_file.parent}") from None


def _raise_open_file_limit() -> None:
    """Each waiting client is an open file, and many systems allow a process 1,024 until it asks for more."""
    # Windows has no such limit, and no `resource` module.
    if sys.platform != "win32":
        import resource

        current, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in OPEN_FILE_LIMITS:
            with suppress(ValueError, OSError):
                allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(current, allowed), ceiling))
                return


def _migrate() -> None:
    try:
        with _migration_lock() if connection.vendor == "postgresql" else nullcontext():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandFailed(f"Cannot use the database: {str(error).splitlines()[0]}") from None
    finally:
        connection.close()


@contextmanager
def _migration_lock() -> Iterator[None]:
    """Make web processes that start at the same time migrate one after another.

    The lock belongs to a transaction, because PgBouncer would lose one that belongs to a session. That transaction
    needs a second connection, since the migrations commit their own.
    """
    with closing(connection.copy()) as lock_connection:
        lock_connection.set_autocommit(False)
        cursor = lock_connection.cursor()
        # Migrating may take longer than the usual timeouts allow.
        cursor.execute("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK_ID])
        yield
