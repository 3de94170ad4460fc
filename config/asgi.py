"""The web application: Django as WSGI in a bounded pool of threads, inside the shell that does the waiting."""

import os
from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_app: Any = get_wsgi_application()

from config import heartbeat  # noqa: E402 (these need Django set up)
from config.longpoll import App, LongPolling, Message, Receive, Send  # noqa: E402
from config.switchboard import Switchboard  # noqa: E402

# Each thread keeps one database connection.
THREADS = 8
# A download holds its thread for as long as the client takes to read it, so downloads have threads of their own.
DOWNLOADS = "/api/v1/me/records"
DOWNLOAD_THREADS = 2

switchboard = Switchboard(settings.REDIS_URL)


def _pool(threads: int) -> App:
    app = cast(App, WSGIMiddleware(django_app, workers=threads))
    return LongPolling(app, switchboard, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)


requests, downloads = _pool(THREADS), _pool(DOWNLOAD_THREADS)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await (downloads if scope["path"].startswith(DOWNLOADS) else requests)(scope, receive, send)
    elif scope["type"] == "lifespan":
        await receive()
        async with switchboard.listening(), heartbeat.beating():
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})
