"""Writes the time to the database every second, as proof that a web process is up and can store moves.

Players' clocks run only up to the latest heartbeat, so nobody loses on time during an outage (see
`games.services.common.game_time`). `/readyz` asks for an extra heartbeat, to learn whether writing works right now.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from django.db import Error

from config.database import connections
from games.services.jobs import outages

logger = logging.getLogger(__name__)

# The key in the ASGI scope under which `config.asgi` passes the result of `database_is_writable` to `/readyz`.
WRITABLE_SCOPE_KEY = "dominion.database_is_writable"
WRITE_TIMEOUT_SECONDS = 2.5
# Anybody may call `/readyz`, so there is a limit to how many writes that can cause.
MIN_SECONDS_BETWEEN_BEATS = 0.05


class HeartbeatWriter:
    def __init__(self) -> None:
        self._waiting_for_next_beat: list[asyncio.Future[bool]] = []
        self._beat_requested = asyncio.Event()

    async def database_is_writable(self) -> bool:
        """Have a heartbeat written now, and return whether that succeeds in time."""
        succeeded = asyncio.get_running_loop().create_future()
        self._waiting_for_next_beat.append(succeeded)
        self._beat_requested.set()
        await asyncio.wait([succeeded], timeout=WRITE_TIMEOUT_SECONDS)
        return succeeded.done() and succeeded.result()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Write heartbeats for as long as the context is open."""
        # The writes share one thread, and so one database connection. It is the event loop that starts each of them,
        # so that a frozen event loop, which answers no requests, also stops the heartbeat.
        thread = ThreadPoolExecutor(1, "heartbeat")
        loop = asyncio.get_running_loop()

        async def keep_writing(succeeded: bool) -> None:
            while True:
                await self._wait_until_next_beat()
                waiting, self._waiting_for_next_beat = self._waiting_for_next_beat, []
                succeeded = await loop.run_in_executor(thread, write_heartbeat, succeeded)
                for future in waiting:
                    future.set_result(succeeded)

        # No request is served before the first heartbeat, which ends the outage and starts the players' clocks again.
        first_succeeded = await loop.run_in_executor(thread, write_heartbeat)
        task = asyncio.create_task(keep_writing(first_succeeded))
        try:
            yield
        finally:
            task.cancel()
            thread.shutdown(wait=False)

    async def _wait_until_next_beat(self) -> None:
        await asyncio.sleep(MIN_SECONDS_BETWEEN_BEATS)
        seconds_left = outages.BEAT.total_seconds() - MIN_SECONDS_BETWEEN_BEATS
        with suppress(TimeoutError):
            await asyncio.wait_for(self._beat_requested.wait(), seconds_left)
        self._beat_requested.clear()


def write_heartbeat(previous_succeeded: bool = True) -> bool:
    """Return whether the write has succeeded. Of several failures in a row, only the first is logged."""
    try:
        connections.close_if_broken()
        outages.beat()
    except Error as error:
        if previous_succeeded:
            logger.warning("Clocks stand still until the database can be written to again: %s", error)
        return False
    return True
