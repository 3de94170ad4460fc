"""Finds the changes that no wake-up has told of, with one check for all the clients that wait in this process.

A wake-up is lost if Redis is down, or if the process that has made a change is killed before it can send one.
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

from django.db import Error

from config.database import connections
from config.server.waiters import Waiters
from games.services.common import topic_versions, wakeups

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_CHECKS = 20.0
# While Redis cannot be reached, every wake-up from another process is lost. This is also the pause after a failure.
SECONDS_BETWEEN_CHECKS_IN_TROUBLE = 2.0


class LostWakeupFinder:
    def __init__(self, waiters: Waiters) -> None:
        self._waiters = waiters
        self._thread = ThreadPoolExecutor(1, "lost-wakeups")
        self._downtime: timedelta | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_checking())
        try:
            yield
        finally:
            task.cancel()

    async def _keep_checking(self) -> None:
        while True:
            self._waiters.redis_came_or_went.clear()
            all_is_well = await self._check() and self._waiters.wakeups_arrive
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    SECONDS_BETWEEN_CHECKS if all_is_well else SECONDS_BETWEEN_CHECKS_IN_TROUBLE
                ):
                    await self._waiters.redis_came_or_went.wait()

    async def _check(self) -> bool:
        """Return whether the database has answered."""
        topics = self._waiters.topics()
        try:
            versions, downtime = await asyncio.get_running_loop().run_in_executor(self._thread, _read, topics)
        except Error as error:
            logger.debug("Could not check for lost wake-ups: %s", error)
            return False
        deadlines_have_moved = self._downtime not in (None, downtime)
        self._downtime = downtime
        for topic in topics:
            if deadlines_have_moved and topic.startswith(wakeups.GAME):
                self._waiters.wake(topic)
            else:
                self._waiters.wake_those_behind(topic, versions.get(topic))
        return True


def _read(topics: list[str]) -> tuple[dict[str, str], timedelta | None]:
    connections.close_if_broken()
    return topic_versions.read(topics), topic_versions.downtime()
