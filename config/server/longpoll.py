"""Long polling: lets a request wait for news, such as the next move, without holding one of Django's threads.

A view never waits. If it has nothing new, it answers as usual, and adds a header that names a topic (such as one game)
and how long the client is willing to wait; see `games.api.waiting`. This layer holds that response back, and waits on
the event loop. If the topic is woken, it calls the view again. If the time is up first, it sends the response it holds.

Request bodies are read here too, so that a slow upload holds no thread either.
"""

import asyncio
import time
from contextlib import suppress
from typing import NamedTuple

from config.server.asgi_types import App, Message, Receive, Scope, Send, after_body, take_header, wait_for_disconnect
from config.server.open_waits import OpenWaits
from config.server.waiters import Waiters
from games.api import waiting
from games.api.waiting import WaitInstruction


class HeldResponse(NamedTuple):
    instruction: WaitInstruction
    messages: list[Message]
    # What `Waiters.wakeup_count` was before the view ran, so that a wake-up that came meanwhile is not missed.
    wakeups_seen: int


class LongPolling:
    """An ASGI app that wraps another, and does the waiting that the other's responses ask for."""

    def __init__(self, app: App, waiters: Waiters, open_waits: OpenWaits, max_body_bytes: int) -> None:
        self._app = app
        self._waiters = waiters
        self._open_waits = open_waits
        self._max_body_bytes = max_body_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await self._read_body(receive)
        if body is not None:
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
        held = await self._call_app(scope, after_body(body, receive), send, arrived_at)
        if held is None:
            return
        if self._open_waits.is_used_up(held.instruction.caller):
            # The view is called once more, to word the refusal.
            refused_scope = {**scope, waiting.REPEAT_REASON: waiting.TOO_MANY_WAITS}
            await self._app(refused_scope, after_body(body, receive), send)
            return
        scope = {**scope, waiting.REPEAT_REASON: waiting.WOKEN}
        with self._open_waits.counting(held.instruction.caller):
            while held is not None and await self._wait(held, arrived_at, receive, send):
                held = await self._call_app(scope, after_body(body, receive), send, arrived_at)

    async def _wait(self, held: HeldResponse, arrived_at: float, receive: Receive, send: Send) -> bool:
        """Return True when the view is worth calling again, or False once the request is answered or given up."""
        asked = held.instruction
        with self._waiters.watching(asked.topic, asked.token_id, held.wakeups_seen) as watch:
            watch.versions[asked.topic] = asked.version
            disconnected = asyncio.ensure_future(wait_for_disconnect(receive))
            disconnected.add_done_callback(lambda _: watch.close())
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(arrived_at + asked.seconds - time.monotonic()):
                        await watch.roused.wait()
                if disconnected.done():
                    return False
            finally:
                disconnected.cancel()
        if watch.has_news or asked.goes_stale or not self._waiters.wakeups_arrive:
            return True
        for message in held.messages:
            await send(message)
        return False

    async def _call_app(self, scope: Scope, receive: Receive, send: Send, arrived_at: float) -> HeldResponse | None:
        """Call the app once. Return its response if that asks to wait and there is time left. Otherwise send it."""
        held = None
        wakeups_seen = self._waiters.wakeup_count
        seconds_waited = time.monotonic() - arrived_at

        async def send_or_hold(message: Message) -> None:
            nonlocal held
            if header := take_header(message, waiting.HEADER):
                asked = WaitInstruction.from_header(header)
                if seconds_waited < asked.seconds and not self._waiters.closed:
                    held = HeldResponse(asked, [], wakeups_seen)
            if held is None:
                await send(message)
            else:
                held.messages.append(message)

        await self._app(scope, receive, send_or_hold)
        return held


def _with_content_length(scope: Scope, length: int) -> Scope:
    """Django reads no body without a Content-Length, which a chunked request lacks."""
    replaced = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in replaced]
    return {**scope, "headers": [*headers, (b"content-length", str(length).encode())]}
