"""Drops a client that has stopped reading its response.

ASGI gives an app no way to do that. If the app gives up, uvicorn keeps the connection until the client has taken what
is in the buffer, which may be never.
"""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

STREAM_PATH_END = "/stream"
# A stream's client loses nothing by being dropped, since it can resume. A download would have to begin again.
STREAM_PATIENCE_SECONDS = 30.0
PATIENCE_SECONDS = 300.0


class DropSlowReaders(HttpToolsProtocol):
    """One HTTP connection. asyncio pauses its writing while the buffer is full, and then the app's `send` waits."""

    _drop: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        is_stream = self.cycle.scope["path"].removesuffix("/").endswith(STREAM_PATH_END)
        patience = STREAM_PATIENCE_SECONDS if is_stream else PATIENCE_SECONDS
        self._drop = self.loop.call_later(patience, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._cancel_drop()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._cancel_drop()

    def _cancel_drop(self) -> None:
        if self._drop is not None:
            self._drop.cancel()
