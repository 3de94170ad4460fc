"""Long polling: lets a request wait for news, such as the next move, without holding one of Django's threads.

A view never waits. If it has nothing new, it answers as usual, and adds a header that names a topic (such as one game)
and how long the client is willing to wait; see `games.api.waiting`. This layer holds that response back, waits on the
event loop until the topic is woken or the time is up, and then calls the view again.

Request bodies are read here too, so that a slow upload holds no thread either.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from config.server.asgi_types import App, Message, Receive, Scope, Send, wait_for_disconnect
from config.server.waiters import Waiters
from games.api import waiting

WAIT_HEADER = waiting.HEADER.lower().encode()
# A client that reads nothing of its response for this long is dropped.
SEND_TIMEOUT_SECONDS = 300.0


class WaitInstruction(NamedTuple):
    """What a view says in `WAIT_HEADER`."""

    topic: str
    # Counted from the arrival of the request.
    seconds: float
    # The account or address whose limit of waiting requests this one counts against.
    caller: str

    @classmethod
    def from_header(cls, value: bytes) -> "WaitInstruction":
        topic, seconds, caller = value.decode().split(" ", 2)
        return cls(topic, float(seconds), caller)


class LongPolling:
    """An ASGI app that wraps another, and does the waiting that the other's responses ask for."""

    def __init__(
        self, app: App, waiters: Waiters, max_body_bytes: int, max_waits_per_caller: int | None = None
    ) -> None:
        self._app = app
        self._waiters = waiters
        self._max_body_bytes = max_body_bytes
        self._max_waits_per_caller = max_waits_per_caller
        self._open_waits: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await self._read_body(receive)
        if body is None:
            return
        # The timeout is that of a client that has stopped reading. Returning makes uvicorn close the connection.
        with suppress(TimeoutError):
            await self._serve(_with_content_length(scope, len(body)), body, receive, send)

    async def _read_body(self, receive: Receive) -> bytes | None:
        """Return the body, or enough of it for Django to refuse it as too large. None if the client has left."""
        body = bytearray()
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if not message.get("more_body") or len(body) > self._max_body_bytes:
                return bytes(body)
        return None

    async def _serve(self, scope: Scope, body: bytes, receive: Receive, send: Send) -> None:
        """Call the app, and wait and call it again, until a response has been sent or the client has left."""
        arrived_at = time.monotonic()
        counted_caller = None
        try:
            while True:
                # Noted before the view runs, so that a wake-up that comes while it runs is not missed.
                wakeups_seen = self._waiters.wakeup_count
                waited = None if self._waiters.closed else time.monotonic() - arrived_at
                instruction = await self._call_app(scope, body, receive, send, seconds_waited=waited)
                if instruction is None:
                    return
                if counted_caller is None:
                    if self._open_waits[instruction.caller] == self._max_waits_per_caller:
                        # The view is called once more, to word the refusal.
                        refused_scope = {**scope, waiting.REPEAT_REASON: waiting.TOO_MANY_WAITS}
                        await self._call_app(refused_scope, body, receive, send, seconds_waited=None)
                        return
                    counted_caller = instruction.caller
                    self._open_waits[counted_caller] += 1
                    scope = {**scope, waiting.REPEAT_REASON: waiting.WOKEN}
                seconds_left = arrived_at + instruction.seconds - time.monotonic()
                client_is_still_there = await self._wait(instruction.topic, wakeups_seen, seconds_left, receive)
                if not client_is_still_there:
                    return
        finally:
            if counted_caller is not None:
                self._open_waits[counted_caller] -= 1
                if not self._open_waits[counted_caller]:
                    del self._open_waits[counted_caller]

    async def _wait(self, topic: str, wakeups_seen: int, seconds: float, receive: Receive) -> bool:
        """Wait until the view is worth calling again. Return False if the client leaves first."""
        woken = asyncio.ensure_future(self._waiters.wait(topic, wakeups_seen, seconds))
        disconnected = asyncio.ensure_future(wait_for_disconnect(receive))
        try:
            done, _ = await asyncio.wait((woken, disconnected), return_when=asyncio.FIRST_COMPLETED)
        finally:
            woken.cancel()
            disconnected.cancel()
        return disconnected not in done

    async def _call_app(
        self, scope: Scope, body: bytes, receive: Receive, send: Send, seconds_waited: float | None
    ) -> WaitInstruction | None:
        """Call the app once. Either send its response and return None, or discard it and return what to wait for.

        The response is discarded if it asks to wait for longer than `seconds_waited`. With None, it is always sent.
        """
        instruction = None
        unread_body: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_body_again() -> Message:
            return unread_body.pop() if unread_body else await receive()

        async def send_unless_waiting(message: Message) -> None:
            nonlocal instruction
            if header := dict(message.get("headers", ())).get(WAIT_HEADER):
                asked = WaitInstruction.from_header(header)
                if seconds_waited is not None and seconds_waited < asked.seconds:
                    instruction = asked
                message["headers"] = [(name, value) for name, value in message["headers"] if name != WAIT_HEADER]
            if instruction is None:
                async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
                    await send(message)

        await self._app(scope, receive_body_again, send_unless_waiting)
        return instruction


def _with_content_length(scope: Scope, length: int) -> Scope:
    """Django reads no body without a Content-Length, which a chunked request lacks."""
    replaced = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in replaced]
    return {**scope, "headers": [*headers, (b"content-length", str(length).encode())]}
