"""A circuit breaker: while the database hangs, requests get a 503 at once.

Without it, every thread would soon be stuck in a query, and clients would get no answer at all. A database that
refuses connections needs none of this, because then each request fails quickly by itself.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from django.conf import settings

from config.monitoring import request_ids
from config.server.asgi_types import App, Message, Receive, Scope, Send
from games.api.problems import unavailable

logger = logging.getLogger(__name__)

# The database counts as hanging when a trivial query takes longer than this.
CHECK_TIMEOUT_SECONDS = 2.0
SECONDS_BETWEEN_CHECKS = 0.5


class DatabaseBreaker:
    """`watching` finds out whether the database hangs, and an app wrapped by `protect` acts on that."""

    def __init__(self) -> None:
        self._database_hangs = False
        # A future for each request whose response has not begun. Resolving it makes that request get a 503.
        self._abort_signals: set[asyncio.Future[None]] = set()

    @asynccontextmanager
    async def watching(self, query_database: Callable[[], object]) -> AsyncIterator[None]:
        """While the context is open, call `query_database` again and again in a thread, and see how long it takes."""
        thread = ThreadPoolExecutor(1, "db-breaker")

        async def keep_checking() -> None:
            while True:
                await self._check(asyncio.get_running_loop().run_in_executor(thread, query_database))
                await asyncio.sleep(SECONDS_BETWEEN_CHECKS)

        task = asyncio.create_task(keep_checking())
        try:
            yield
        finally:
            task.cancel()
            thread.shutdown(wait=False)

    async def _check(self, query: asyncio.Future[object]) -> None:
        finished_in_time, _ = await asyncio.wait([query], timeout=CHECK_TIMEOUT_SECONDS)
        self._database_hangs = not finished_in_time
        if self._database_hangs:
            logger.error("The database does not answer, so requests get a 503.")
            for abort in self._abort_signals:
                abort.set_result(None)
            self._abort_signals.clear()
        # The next check needs the same thread, so it has to wait for this query however long that takes.
        await query

    def protect(self, app: App) -> App:
        """Wrap an app, so that its requests get a 503 while the database hangs."""

        async def protected_app(scope: Scope, receive: Receive, send: Send) -> None:
            if self._database_hangs or not await self._run_unless_aborted(app, scope, receive, send):
                await _send_unavailable(scope, send)

        return protected_app

    async def _run_unless_aborted(self, app: App, scope: Scope, receive: Receive, send: Send) -> bool:
        """Run the app. Return False, with nothing sent, if the database hangs before the response has begun."""
        abort = asyncio.get_running_loop().create_future()
        self._abort_signals.add(abort)

        async def send_unless_aborted(message: Message) -> None:
            self._abort_signals.discard(abort)
            if not abort.done():
                await send(message)

        request = asyncio.ensure_future(app(scope, receive, send_unless_aborted))
        try:
            await asyncio.wait([request, abort], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._abort_signals.discard(abort)
            # This drops a request that is still queued for a thread. One that is running in a thread cannot be stopped.
            request.cancel()
        if abort.done():
            return False
        await request  # Raises whatever the app has raised.
        return True


async def _send_unavailable(scope: Scope, send: Send) -> None:
    """Send the API's usual 503. Django's middleware does not run for it, so its headers are added here."""
    response = unavailable()
    id_from_client = dict(scope["headers"]).get(request_ids.HEADER.lower().encode(), b"").decode("latin-1")
    response[request_ids.HEADER] = request_ids.choose_id(id_from_client)
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
