"""Runs Django, as WSGI, in a bounded pool of threads.

A thread is never held while a client reads. A long answer is made a part at a time, each part only once the one before
has been taken, and no longer than the client stays.
"""

import asyncio
import contextvars
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, cast

from a2wsgi.wsgi import build_environ

from config.database import connections
from config.server.asgi_types import Message, Receive, Send, departure

PART_BYTES = 64 * 1024


class Answer:
    """One request's answer. Its methods run in any of the pool's threads, one after another."""

    def __init__(self, django: Any, environ: object) -> None:
        self._django, self._environ = django, environ
        self._response: Any = None
        self._chunks: Iterator[bytes] = iter(())
        self.start: Message = {}
        self.finished = False

    def next_part(self) -> bytes:
        connections.drop_broken()
        if self._response is None:
            self._response = self._django(self._environ, self._start_response)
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
        self.start = {"type": "http.response.start", "status": int(status.split()[0]), "headers": encoded}


class InThreads:
    """An ASGI app, whose first message must hold the whole body. Each thread keeps one database connection."""

    def __init__(self, django: Any, threads: int) -> None:
        self._django = django
        self._pool = ThreadPoolExecutor(threads, "django")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = BytesIO((await receive())["body"])
        answer = Answer(self._django, build_environ(cast(Any, scope), cast(Any, body)))
        context = contextvars.copy_context()
        job = self._pool.submit(context.run, answer.next_part)
        client_left = None
        try:
            part = await asyncio.wrap_future(job)
            await send(answer.start)
            while not answer.finished:
                client_left = client_left or asyncio.ensure_future(departure(receive))
                await send({"type": "http.response.body", "body": part, "more_body": True})
                if client_left.done():
                    return
                job = self._pool.submit(context.run, answer.next_part)
                part = await asyncio.wrap_future(job)
            await send({"type": "http.response.body", "body": part})
        finally:
            if client_left is not None:
                client_left.cancel()
            job.add_done_callback(lambda _: answer.finished or self._pool.submit(answer.close))
