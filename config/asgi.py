"""The ASGI application that `dominion serve` runs: Django, inside the layers of `config.server`.

Requests are divided among several pools of threads, so that slow kinds of request cannot hold up moves.
"""

# ruff: noqa: E402 (most of the imports need Django to be set up first)

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_app = get_wsgi_application()

from config.database import connections
from config.monitoring import metrics, probes
from config.server import heartbeat, online_bots
from config.server.asgi_types import App, Receive, Scope, Send
from config.server.db_breaker import DatabaseBreaker
from config.server.longpoll import LongPolling
from config.server.lost_wakeups import LostWakeupFinder
from config.server.open_waits import OpenWaits
from config.server.streams import Streams
from config.server.threads import ThreadPoolApp
from config.server.waiters import Waiters
from games.services.common import quotas

waiters = Waiters(settings.REDIS_URL)
open_waits = OpenWaits(quotas.OPEN_WAITS if settings.RATE_LIMITS else None)
streams = Streams(waiters, open_waits)
database_breaker = DatabaseBreaker()
heartbeat_writer = heartbeat.HeartbeatWriter()
metrics.WAITERS.set_function(lambda: max(0, waiters.count - len(streams.subscriptions)))
metrics.STREAMS.set_function(lambda: len(streams.subscriptions))


def _make_pool(*, threads: int, needs_database: bool = True) -> App:
    app: App = ThreadPoolApp(django_app, threads)
    if needs_database:
        app = database_breaker.protect(app)
    return LongPolling(streams.serve(app), waiters, open_waits, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


MAIN_POOL = _make_pool(threads=8)
DOWNLOAD_POOL = _make_pool(threads=2)
PASSWORD_POOL = _make_pool(threads=2)
# The probes must answer while the database hangs. Each has a thread of its own, so that `/healthz` is not held up
# while another of them waits for Redis or the database.
PROBE_POOLS = {path: _make_pool(threads=1, needs_database=False) for path in probes.VIEWS_BY_PATH}

# A path that ends like this has the records of many games.
DOWNLOAD_PATH_END = "/records"
# A POST to a path that starts with one of these may hash a password, which is slow on purpose.
PASSWORD_PATHS = (
    "/api/v1/players",
    "/api/v1/tokens",
    "/api/v1/me/password",
    "/api/v1/password-reset",
    "/admin/login",
    "/mail/",
)


def _pool_for(method: str, path: str) -> App:
    if path.removesuffix("/").endswith(DOWNLOAD_PATH_END):
        return DOWNLOAD_POOL
    if method == "POST" and path.startswith(PASSWORD_PATHS):
        return PASSWORD_POOL
    return PROBE_POOLS.get(path.removesuffix("/"), MAIN_POOL)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _serve_request(scope, receive, send)
    elif scope["type"] == "lifespan":
        await _run_background_tasks(receive, send)


async def _serve_request(scope: Scope, receive: Receive, send: Send) -> None:
    pool = _pool_for(scope["method"], scope["path"])
    if pool is PROBE_POOLS["/readyz"]:
        # Awaited here and not in the view, whose one thread would make simultaneous probes wait for each other.
        scope[heartbeat.WRITABLE_SCOPE_KEY] = await heartbeat_writer.database_is_writable()
    await pool(scope, receive, send)


async def _run_background_tasks(receive: Receive, send: Send) -> None:
    """ASGI's lifespan protocol: the web server sends one message when it starts, and one when it stops."""
    await receive()
    async with (
        waiters.listening(),
        heartbeat_writer.running(),
        database_breaker.watching(connections.database_is_up),
        LostWakeupFinder(waiters).running(),
        streams.sending_comments(),
        online_bots.keeping_online(streams),
    ):
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})
