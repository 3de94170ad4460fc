"""Reads the database for the streams, in a few threads of their own.

Streams of one topic that ask at the same time, as all do after a wake-up, are answered by one read.
"""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from config.database import connections
from games.api.streams import news
from games.api.streams.messages import News, Reader
from games.services.common.errors import DATABASE_TROUBLE

logger = logging.getLogger(__name__)

THREADS = 2
# Streams whose read takes longer are ended. Their clients then resume, or get a 503 if the database hangs.
TIMEOUT_SECONDS = 30.0

Result = TypeVar("Result")


class DatabaseUnavailable(Exception):
    """The read is worth trying again."""


@dataclass
class SharedRead:
    readers: set[Reader] = field(default_factory=set)
    done: asyncio.Event = field(default_factory=asyncio.Event)
    # None if the database was unavailable.
    news: dict[Reader, News] | None = field(default_factory=dict)


class StreamReads:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "streams")
        self._free_threads = asyncio.Semaphore(THREADS)
        # By topic. A stream may join only a read that has not begun, or it could miss the change that it was woken for.
        self._not_begun: dict[str, SharedRead] = {}
        # The event loop itself holds no reference to a task.
        self._tasks: set[asyncio.Task[None]] = set()

    async def news_for(self, topic: str, reader: Reader) -> News | None:
        """None if the stream is to end. May raise `DatabaseUnavailable`."""
        if (read := self._not_begun.get(topic)) is None:
            read = self._not_begun[topic] = SharedRead()
            task = asyncio.create_task(self._carry_out(topic, read))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.remove)
        read.readers.add(reader)
        await read.done.wait()
        if read.news is None:
            raise DatabaseUnavailable
        return read.news.get(reader)

    async def further_part(self, render: Callable[[], bytes]) -> bytes:
        """May raise `DatabaseUnavailable` or `TimeoutError`."""
        async with asyncio.timeout(TIMEOUT_SECONDS), self._free_threads:
            return await self._in_thread(render)

    async def _carry_out(self, topic: str, read: SharedRead) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS), self._free_threads:
                del self._not_begun[topic]
                read.news = await self._in_thread(partial(news.read, read.readers))
        except DatabaseUnavailable:
            read.news = None
        except TimeoutError:
            logger.warning("The streams of %s are ended, because reading their news takes too long.", topic)
        except Exception:
            logger.exception("The streams of %s are ended by a fault.", topic)
        if self._not_begun.get(topic) is read:
            del self._not_begun[topic]
        read.done.set()

    async def _in_thread(self, query: Callable[[], Result]) -> Result:
        def run() -> Result:
            connections.close_if_broken()
            return query()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except DATABASE_TROUBLE as error:
            raise DatabaseUnavailable from error
