"""The ASGI shell around Django. Slow uploads and long polls wait here, where they cost no thread."""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from config.server.asgi_types import App, Message, Receive, Send, departure
from config.server.waiters import Switchboard
from games.api import waiting

WAIT_HEADER = waiting.HEADER.lower().encode()
# A client that takes nothing of its answer for so long is dropped.
SEND_SECONDS = 300.0


class Wanted(NamedTuple):
    topic: str
    seconds: float
    caller: str


class LongPolling:
    """Calls the app again whenever its answer was "nothing yet" and the topic that it named is woken."""

    def __init__(self, app: App, switchboard: Switchboard, max_body: int, max_waits: int | None = None) -> None:
        self._app = app
        self._switchboard = switchboard
        self._max_body = max_body
        self._max_waits = max_waits
        self._waits: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if (body := await self._read_body(receive)) is not None:
            with suppress(TimeoutError):
                await self._serve(_with_length(scope, len(body)), body, receive, send)

    async def _read_body(self, receive: Receive) -> bytes | None:
        """The body, or enough of it for Django to refuse it. None if the client has left."""
        body = bytearray()
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if not message.get("more_body") or len(body) > self._max_body:
                return bytes(body)
        return None

    async def _serve(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        started, caller = time.monotonic(), None
        try:
            while True:
                since = self._switchboard.rung
                last_look = self._switchboard.closed
                wanted = await self._ask(scope, body, receive, send, None if last_look else time.monotonic() - started)
                if wanted is None:
                    return
                if caller is None:
                    if self._waits[wanted.caller] == self._max_waits:
                        await self._ask({**scope, waiting.RECALL: waiting.CROWDED}, body, receive, send, None)
                        return
                    caller, scope = wanted.caller, {**scope, waiting.RECALL: waiting.WOKEN}
                    self._waits[caller] += 1
                if not await self._wait(wanted.topic, since, started + wanted.seconds, receive):
                    return
        finally:
            if caller is not None:
                self._waits[caller] -= 1
                if not self._waits[caller]:
                    del self._waits[caller]

    async def _wait(self, topic: str, since: int, until: float, receive: Receive) -> bool:
        """False if the client has left."""
        woken = asyncio.ensure_future(self._switchboard.wait(topic, since, until - time.monotonic()))
        left = asyncio.ensure_future(departure(receive))
        try:
            done, _ = await asyncio.wait((woken, left), return_when=asyncio.FIRST_COMPLETED)
        finally:
            woken.cancel()
            left.cancel()
        return left not in done

    async def _ask(
        self, scope: Message, body: bytes, receive: Receive, send: Send, waited: float | None
    ) -> Wanted | None:
        """Call the app and send its answer on, unless that asks to wait for longer than we have `waited`."""
        wanted = None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay_body() -> Message:
            return unread.pop() if unread else await receive()

        async def hold_back(message: Message) -> None:
            nonlocal wanted
            if header := dict(message.get("headers", ())).get(WAIT_HEADER):
                topic, seconds, caller = header.decode().split(" ", 2)
                if waited is not None and waited < float(seconds):
                    wanted = Wanted(topic, float(seconds), caller)
                message["headers"] = [pair for pair in message["headers"] if pair[0] != WAIT_HEADER]
            if wanted is None:
                async with asyncio.timeout(SEND_SECONDS):
                    await send(message)

        await self._app(scope, replay_body, hold_back)
        return wanted


def _with_length(scope: Message, length: int) -> Message:
    """Django reads no body without a Content-Length, which a chunked request lacks."""
    headers = [pair for pair in scope["headers"] if pair[0] not in (b"content-length", b"transfer-encoding")]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % length)]}
