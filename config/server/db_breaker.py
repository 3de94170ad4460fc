"""A quick 503 while the database hangs. One that refuses connections needs none of this: requests fail at once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from django.conf import settings

from config.monitoring import request_ids
from config.server.asgi_types import App, Message, Receive, Send
from games.api.problems import unavailable

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2.0
PAUSE_SECONDS = 0.5


class Breaker:
    def __init__(self) -> None:
        self._hanging = False
        self._in_flight: set[asyncio.Future[None]] = set()

    @asynccontextmanager
    async def watching(self, probe: Callable[[], object]) -> AsyncIterator[None]:
        """Keep calling a function that asks the database, and turn requests away while it takes too long."""
        thread = ThreadPoolExecutor(1, "breaker")

        async def keep_watching() -> None:
            while True:
                await self._watch(asyncio.get_running_loop().run_in_executor(thread, probe))
                await asyncio.sleep(PAUSE_SECONDS)

        task = asyncio.create_task(keep_watching())
        try:
            yield
        finally:
            task.cancel()
            thread.shutdown(wait=False)

    async def _watch(self, asked: asyncio.Future[object]) -> None:
        answered, _ = await asyncio.wait([asked], timeout=PATIENCE_SECONDS)
        self._hanging = not answered
        if self._hanging:
            logger.error("The database does not answer, so requests get a 503.")
            for given_up in self._in_flight:
                given_up.set_result(None)
            self._in_flight.clear()
        await asked

    def around(self, app: App) -> App:
        async def guarded(scope: Message, receive: Receive, send: Send) -> None:
            if self._hanging or not await self._answers(app, scope, receive, send):
                await _refuse(scope, send)

        return guarded

    async def _answers(self, app: App, scope: Message, receive: Receive, send: Send) -> bool:
        """False if the database has begun to hang before the app has begun its answer."""
        given_up = asyncio.get_running_loop().create_future()
        self._in_flight.add(given_up)

        async def pass_on(message: Message) -> None:
            self._in_flight.discard(given_up)
            if not given_up.done():
                await send(message)

        answer = asyncio.ensure_future(app(scope, receive, pass_on))
        try:
            await asyncio.wait([answer, given_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._in_flight.discard(given_up)
            # A request that still waits for a thread is dropped. One that has a thread runs on.
            answer.cancel()
        if given_up.done():
            return False
        await answer
        return True


async def _refuse(scope: Message, send: Send) -> None:
    response = unavailable()
    sent_id = dict(scope["headers"]).get(request_ids.HEADER.lower().encode(), b"").decode("latin-1")
    response[request_ids.HEADER] = request_ids.id_for(sent_id)
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    headers = [(name.lower().encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
