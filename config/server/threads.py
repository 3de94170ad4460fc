"""Runs Django, as a WSGI app, in a pool with a fixed number of threads.

The usual adapters from WSGI to ASGI keep a thread until the client has read the whole response, so a few slow
downloads would use up the pool. Here a thread only makes one part of a response and is then free again. The next part
is made once the client has taken the last, and none is made after the client has left.
"""

import asyncio
import contextvars
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, cast

from a2wsgi.wsgi import build_environ

from config.database import connections
from config.server.asgi_types import Message, Receive, Scope, Send, wait_for_disconnect

PART_BYTES = 64 * 1024


class ResponseInParts:
    """The response to one request. Its methods may run in any of the pool's threads, but never two at once."""

    def __init__(self, wsgi_app: Any, environ: object) -> None:
        self._wsgi_app = wsgi_app
        self._environ = environ
        self._response: Any = None
        self._chunks: Iterator[bytes] = iter(())
        # The status and headers, known once the first part has been made.
        self.start_message: Message = {}
        self.finished = False

    def next_part(self) -> bytes:
        """Make about `PART_BYTES` more of the body. The first call runs the view."""
        connections.close_if_broken()
        if self._response is None:
            self._response = self._wsgi_app(self._environ, self._start_response)
            self._chunks = iter(self._response)
        part = bytearray()
        for chunk in self._chunks:
            part += chunk
            if len(part) >= PART_BYTES:
                return bytes(part)
        self.close()
        return bytes(part)

    def close(self) -> None:
        self.finished = True
        if self._response is not None:
            self._response.close()

    def _start_response(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        self.start_message = {"type": "http.response.start", "status": int(status.split()[0]), "headers": encoded}


class ThreadPoolApp:
    """An ASGI app that runs a WSGI app in threads. Each thread keeps one database connection.

    The first message that it receives must hold the request's whole body. `LongPolling` sees to that.
    """

    def __init__(self, wsgi_app: Any, threads: int) -> None:
        self._wsgi_app = wsgi_app
        self._pool = ThreadPoolExecutor(threads, "django")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = BytesIO((await receive())["body"])
        response = ResponseInParts(self._wsgi_app, build_environ(cast(Any, scope), cast(Any, body)))
        # All parts are made in one context, so that the log names the same request whichever thread makes them.
        context = contextvars.copy_context()
        job = self._pool.submit(context.run, response.next_part)
        disconnected = None

        def close_if_unfinished(finished_job: object) -> None:
            if not response.finished:
                self._pool.submit(response.close)

        try:
            part = await asyncio.wrap_future(job)
            await send(response.start_message)
            while not response.finished:
                if disconnected is None:
                    disconnected = asyncio.ensure_future(wait_for_disconnect(receive))
                await send({"type": "http.response.body", "body": part, "more_body": True})
                if disconnected.done():
                    return
                job = self._pool.submit(context.run, response.next_part)
                part = await asyncio.wrap_future(job)
            await send({"type": "http.response.body", "body": part})
        finally:
            if disconnected is not None:
                disconnected.cancel()
            # A thread may still be making a part, and the response must not be closed before it is done.
            job.add_done_callback(close_if_unfinished)
