"""Tells the workers that this web process is up, so that clocks run only while people can move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from django.db import Error

from config import connections
from games.services import outages

logger = logging.getLogger(__name__)


@asynccontextmanager
async def beating() -> AsyncIterator[None]:
    # One thread, and so one database connection. The event loop sets the pace, so that its freezing counts too.
    thread = ThreadPoolExecutor(1, "heartbeat")
    loop = asyncio.get_running_loop()

    async def keep_beating(healthy: bool) -> None:
        while True:
            await asyncio.sleep(outages.BEAT.total_seconds())
            healthy = await loop.run_in_executor(thread, _beat, healthy)

    # The first beat comes before the first request, which so sees its deadline with the outage given back.
    task = asyncio.create_task(keep_beating(await loop.run_in_executor(thread, _beat, True)))
    try:
        yield
    finally:
        task.cancel()
        thread.shutdown(wait=False)


def _beat(was_healthy: bool) -> bool:
    try:
        connections.drop_broken()
        outages.beat()
    except Error as error:
        if was_healthy:
            logger.warning("Clocks stand still until the database is back: %s", error)
        return False
    return True
