"""The web application: Django as WSGI in a bounded pool of threads, inside the shell that does the waiting."""

import os
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_app: Any = get_wsgi_application()

from config.database import connections  # noqa: E402 (these need Django set up)
from config.monitoring import metrics  # noqa: E402 (these need Django set up)
from config.server import heartbeat  # noqa: E402 (these need Django set up)
from config.server.asgi_types import App, Message, Receive, Send  # noqa: E402
from config.server.db_breaker import Breaker  # noqa: E402
from config.server.longpoll import LongPolling  # noqa: E402
from config.server.threads import InThreads  # noqa: E402
from config.server.waiters import Switchboard  # noqa: E402
from games.services.common import quotas  # noqa: E402

switchboard = Switchboard(settings.REDIS_URL)
breaker = Breaker()
heart = heartbeat.Heart()
metrics.WAITERS.set_function(lambda: switchboard.waiting)


def _pool(threads: int, *, needs_database: bool = True) -> App:
    app = InThreads(django_app, threads)
    max_waits = quotas.OPEN_WAITS if settings.RATE_LIMITS else None
    guarded = breaker.around(app) if needs_database else app
    return LongPolling(guarded, switchboard, settings.DATA_UPLOAD_MAX_MEMORY_SIZE, max_waits)


REQUESTS, DOWNLOADS, PASSWORDS = _pool(8), _pool(2), _pool(2)
# These answer while the database hangs, and a slow Redis or a scrape does not hold up the first.
PROBES = {path: _pool(1, needs_database=False) for path in ("/healthz", "/readyz", "/metrics")}
HASHING = (
    "/api/v1/players",
    "/api/v1/tokens",
    "/api/v1/me/password",
    "/api/v1/password-reset",
    "/admin/login",
    "/mail/",
)


def _pool_for(method: str, path: str) -> App:
    """What holds a thread for long has threads of its own, so that it holds up no move."""
    if path.startswith("/api/v1/me/records"):
        return DOWNLOADS
    if method == "POST" and path.startswith(HASHING):
        return PASSWORDS
    return PROBES.get(path.removesuffix("/"), REQUESTS)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        pool = _pool_for(scope["method"], scope["path"])
        if pool is PROBES["/readyz"]:
            scope[heartbeat.CAN_STORE] = await heart.can_store()
        await pool(scope, receive, send)
    elif scope["type"] == "lifespan":
        await receive()
        async with switchboard.listening(), heart.beating(), breaker.watching(connections.database_is_up):
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})
