"""Keeps track of the requests that wait in this process, and wakes them when their topic has news.

A topic is one game or one inbox. Wake-ups come from `games.services.common.wakeups`: directly from this process's own
threads, and through Redis from other processes. A wake-up carries no data, and only makes a request read the database
again. So one that is lost causes a delay, and one too many costs a query, but neither gives a wrong answer.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import islice

import redis.asyncio

from games.services.common import wakeups

logger = logging.getLogger(__name__)

# In case a wake-up is lost, a waiting request reads the database again after this long.
RECHECK_SECONDS = 20.0
# The same while Redis cannot be reached, when every wake-up from another process is lost.
RECHECK_SECONDS_WITHOUT_REDIS = 2.0
REDIS_TIMEOUT_SECONDS = 3.0
RECONNECT_SECONDS = 1.0
RECENT_WAKEUPS_KEPT = 1024


class Waiters:
    """All its methods must be called on the event loop. Only `count` may be read from other threads."""

    def __init__(self, redis_url: str = "") -> None:
        self._redis_url = redis_url
        # True until the subscription stands. A server that has no Redis has no other process to hear from.
        self._redis_is_unreachable = bool(redis_url)
        self._events_by_topic: dict[str, set[asyncio.Event]] = {}
        # Newest first. They are for requests whose view was still running when their wake-up came.
        self._recently_woken_topics: deque[str] = deque(maxlen=RECENT_WAKEUPS_KEPT)
        self.wakeup_count = 0
        self.closed = False

    @property
    def count(self) -> int:
        """How many requests are waiting."""
        # A copy, because the event loop may change the dictionary meanwhile.
        groups = list(self._events_by_topic.values())
        return sum(len(events) for events in groups)

    def wake(self, topic: str) -> None:
        self.wakeup_count += 1
        self._recently_woken_topics.appendleft(topic)
        for event in self._events_by_topic.get(topic, ()):
            event.set()

    def close(self) -> None:
        """Wake every request, and let none wait from now on. For a server that is shutting down."""
        self.closed = True
        self._wake_all()

    async def wait(self, topic: str, wakeups_seen: int, seconds: float) -> None:
        """Return when it is worth reading the database again, and after `seconds` at the latest.

        `wakeups_seen` is what `wakeup_count` was before the caller last read the database.
        """
        if self.closed or self._may_have_been_woken(topic, wakeups_seen):
            return
        recheck_after = RECHECK_SECONDS_WITHOUT_REDIS if self._redis_is_unreachable else RECHECK_SECONDS
        event = asyncio.Event()
        events = self._events_by_topic.setdefault(topic, set())
        events.add(event)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(seconds, recheck_after)):
                    await event.wait()
        finally:
            events.remove(event)
            if not events:
                del self._events_by_topic[topic]

    def _may_have_been_woken(self, topic: str, wakeups_seen: int) -> bool:
        missed = self.wakeup_count - wakeups_seen
        some_are_forgotten = missed > len(self._recently_woken_topics)
        return some_are_forgotten or topic in islice(self._recently_woken_topics, missed)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        """Receive wake-ups, from this process and from others, for as long as the context is open."""
        loop = asyncio.get_running_loop()

        def wake_from_another_thread(topic: str) -> None:
            loop.call_soon_threadsafe(self.wake, topic)

        wakeups.listeners.add(wake_from_another_thread)
        subscription = asyncio.create_task(self._stay_subscribed())
        try:
            yield
        finally:
            wakeups.listeners.remove(wake_from_another_thread)
            subscription.cancel()

    def _wake_all(self) -> None:
        # To a request whose view is running now, this looks like a forgotten wake-up, so it reads again too.
        self.wakeup_count += 1
        self._recently_woken_topics.clear()
        for events in self._events_by_topic.values():
            for event in events:
                event.set()

    async def _stay_subscribed(self) -> None:
        if not self._redis_url:
            return
        while True:
            try:
                await self._receive_from_redis()
            except (redis.RedisError, OSError) as error:
                if not self._redis_is_unreachable:
                    logger.warning("Lost Redis, so waiting clients will be polled for: %r", error)
                    self._redis_is_unreachable = True
                    # So that each request waits anew, with the shorter time.
                    self._wake_all()
                await asyncio.sleep(RECONNECT_SECONDS)

    async def _receive_from_redis(self) -> None:
        """Subscribe, and pass on wake-ups until the connection fails."""
        client = redis.asyncio.Redis.from_url(self._redis_url, socket_connect_timeout=REDIS_TIMEOUT_SECONDS)
        async with client, client.pubsub() as subscription:
            async with asyncio.timeout(REDIS_TIMEOUT_SECONDS):
                await subscription.subscribe(wakeups.channel(self._redis_url))
            while True:
                message = await subscription.get_message(timeout=REDIS_TIMEOUT_SECONDS)
                if message is None:
                    # A Redis that is frozen keeps the connection open, so silence is tested with a ping.
                    await subscription.ping()
                    message = await subscription.get_message(timeout=REDIS_TIMEOUT_SECONDS)
                if message is None:
                    raise TimeoutError("Redis does not answer.")
                if message["type"] == "subscribe":
                    self._redis_is_unreachable = False
                    # Any topic may have had news while there was no subscription.
                    self._wake_all()
                elif message["type"] == "message":
                    self.wake(message["data"].decode())
