"""Writes to the database each second, so that clocks run only while people can move. `/readyz` goes by that too."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress

from django.db import Error

from config.database import connections
from games.services.jobs import outages

logger = logging.getLogger(__name__)

# A key of the ASGI scope, by which a probe is told what `Heart.can_store` has found.
CAN_STORE = "dominion.can_store"
PATIENCE_SECONDS = 2.5
# However often the probes ask, there is this pause between two beats.
PAUSE_SECONDS = 0.05


class Heart:
    def __init__(self) -> None:
        self._askers: list[asyncio.Future[bool]] = []
        self._asked = asyncio.Event()

    async def can_store(self) -> bool:
        """Whether the next beat, which comes at once, is stored in time."""
        self._askers.append(answer := asyncio.get_running_loop().create_future())
        self._asked.set()
        await asyncio.wait([answer], timeout=PATIENCE_SECONDS)
        return answer.done() and answer.result()

    @asynccontextmanager
    async def beating(self) -> AsyncIterator[None]:
        # One thread, and so one database connection. The event loop sets the pace, so that its freezing counts too.
        thread = ThreadPoolExecutor(1, "heartbeat")
        loop = asyncio.get_running_loop()

        async def keep_beating(stored: bool) -> None:
            while True:
                await asyncio.sleep(PAUSE_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._asked.wait(), outages.BEAT.total_seconds() - PAUSE_SECONDS)
                self._asked.clear()
                askers, self._askers = self._askers, []
                stored = await loop.run_in_executor(thread, beat, stored)
                for answer in askers:
                    answer.set_result(stored)

        # The first beat comes before the first request, which so sees its deadline with the outage given back.
        task = asyncio.create_task(keep_beating(await loop.run_in_executor(thread, beat)))
        try:
            yield
        finally:
            task.cancel()
            thread.shutdown(wait=False)


def beat(was_stored: bool = True) -> bool:
    try:
        connections.drop_broken()
        outages.beat()
    except Error as error:
        if was_stored:
            logger.warning("Clocks stand still until the database can be written to again: %s", error)
        return False
    return True
