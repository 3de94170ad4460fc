import errno
import os
import shlex
import signal
import socket
import sys
from argparse import Namespace
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection

from config import environment
from config.commands.errors import CommandFailed
from config.commands.startup import start_django
from config.workers import Workers

# Any number will do that other programs on the same PostgreSQL are unlikely to lock.
MIGRATION_LOCK = 0x646F6D696E
# Where the system names no ceiling.
OPEN_FILES = 10_240


def run(arguments: Namespace) -> None:
    listener = _listen(arguments.host, arguments.port)
    url = _url_of(listener)
    os.environ["DOMINION_PUBLIC_URL"] = environment.text("DOMINION_PUBLIC_URL", url)
    start_django(arguments.data_dir, redis_needed_by="--no-worker" if arguments.no_worker else None)
    _migrate()
    _allow_many_clients()
    workers = Workers(() if arguments.no_worker else arguments.queues, beat=not arguments.no_worker)
    server = WebServer(workers, _greeting(url))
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


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CommandFailed(f"Port {port} on {host} is already in use. Choose another with --port.") from None
        raise CommandFailed(f"Cannot listen on {host}, port {port}: {error}") from None
    # Connections inherit this. Without it, an answer's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_clients() -> None:
    """Each waiting client is an open file, and many systems allow a process 1,024 until it asks for more."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, OPEN_FILES if most < 0 else most), most))


def _migrate() -> None:
    try:
        if connection.vendor == "postgresql":
            # Web processes that start together take turns. Closing the connection frees the lock.
            connection.cursor().execute("SET lock_timeout = 0; SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise CommandFailed(f"Cannot use the database: {str(error).splitlines()[0]}") from None
    finally:
        connection.close()


def _url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _greeting(url: str) -> str:
    folder = f"DOMINION_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} " if os.environ.get("DOMINION_DATA_DIR") else ""
    return (
        f"dominion-server is running. Stop it with Ctrl-C.\n"
        f"  Play   {url}/\n"
        f"  API    {url}/api/v1\n"
        f"  Docs   {url}/api/v1/docs\n"
        f"  Admin  {url}/admin/\n"
        f"  Data   {settings.DATA_DIR}\n"
        f"To make an admin, run: {folder}{shlex.quote(sys.argv[0])} manage createsuperuser"
    )
