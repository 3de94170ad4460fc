import os
import signal
import socket
import sys
from argparse import Namespace
from contextlib import AbstractContextManager, closing, nullcontext, suppress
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
from config.server.workers import Workers

# Any number will do that other programs on the same PostgreSQL are unlikely to lock.
MIGRATION_LOCK = 0x646F6D696E
# Limits to ask for, the first that is granted. macOS calls its ceiling unlimited, and may grant only the last.
OPEN_FILES = (1_048_576, 65_536, 10_240)


def run(arguments: Namespace) -> None:
    listener = addresses.listen(arguments.host, arguments.port)
    host, port = listener.getsockname()[:2]
    os.environ["DOMINION_PUBLIC_URL"] = environment.text("DOMINION_PUBLIC_URL", addresses.public_url(host, port))
    start_django(arguments.data_dir, redis_needed_by="--no-worker" if arguments.no_worker else None)
    with nullcontext() if settings.REDIS_URL else _be_the_only_server():
        _serve(listener, arguments)


def _serve(listener: socket.socket, arguments: Namespace) -> None:
    _migrate()
    _allow_many_clients()
    workers = Workers(() if arguments.no_worker else arguments.queues, beat=not arguments.no_worker)
    server = WebServer(workers, addresses.greeting(addresses.local_url(*listener.getsockname()[:2])))
    # Having stopped, uvicorn raises the signal again, which by default would cut the workers off.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, server.handle_exit)
    workers.start()
    server.run([listener])
    healthy = workers.healthy
    workers.stop()
    if not healthy:
        raise CommandFailed("A worker has stopped by itself; the log above says why.")


class WebServer(uvicorn.Server):
    def __init__(self, workers: Workers, greeting: str) -> None:
        from config import asgi

        options = uvicorn.Config(
            asgi.application,
            lifespan="on",
            ws="none",
            log_config=None,
            access_log=False,
            # By default uvicorn would believe anything on this machine.
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_graceful_shutdown=10,
        )
        super().__init__(options)
        self._switchboard = asgi.switchboard
        self._workers = workers
        self._greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self._greeting, flush=True)

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or not self._workers.healthy

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._switchboard.close()
        await super().shutdown(sockets)


def _be_the_only_server() -> AbstractContextManager[object]:
    """Without Redis, a second server on a database would not hear of the first one's moves. A crash frees the lock."""
    name = str(connection.settings_dict["NAME"])
    place = Path(name).resolve() if connection.vendor == "sqlite" else settings.DATA_DIR / quote(name, safe="")
    try:
        return FileLock(f"{place}.lock").acquire(blocking=False)
    except Timeout:
        raise CommandFailed(
            f"A server is already running on {name}. Stop it, choose another --data-dir, or give both a REDIS_URL."
        ) from None
    except OSError as error:
        raise CommandFailed(f"Cannot use the database: {error.strerror}: {place.parent}") from None


def _allow_many_clients() -> None:
    """Each waiting client is an open file, and many systems allow a process 1,024 until it asks for more."""
    if sys.platform != "win32":
        import resource

        now, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in OPEN_FILES:
            with suppress(ValueError, OSError):
                granted = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, granted), ceiling))
                return


def _migrate() -> None:
    try:
        with closing(connection.copy()) as guard:
            if guard.vendor == "postgresql":
                # Web processes that start together take turns. The lock is a transaction's, which PgBouncer respects.
                guard.set_autocommit(False)
                cursor = guard.cursor()
                cursor.execute("SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0")
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandFailed(f"Cannot use the database: {str(error).splitlines()[0]}") from None
    finally:
        connection.close()
