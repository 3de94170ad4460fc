"""Connects wake-ups to the requests that wait for them in this process."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import islice

import redis.asyncio

from games.services.common import wakeups

logger = logging.getLogger(__name__)

# How long a waiter sleeps at most while wake-ups from other processes cannot arrive, and while they should.
DEAF_SECONDS = 2.0
HEARING_SECONDS = 20.0
PING_SECONDS = 3.0


class Switchboard:
    def __init__(self, redis_url: str = "") -> None:
        self._redis_url = redis_url
        self._deaf = bool(redis_url)
        self._waiters: dict[str, set[asyncio.Event]] = {}
        # The latest topics, for requests that were still in their view when the wake-up came.
        self._recent: deque[str] = deque(maxlen=1024)
        self.rung = 0
        self.closed = False

    @property
    def waiting(self) -> int:
        return sum(map(len, tuple(self._waiters.values())))

    def ring(self, topic: str) -> None:
        self.rung += 1
        self._recent.appendleft(topic)
        for waiter in self._waiters.get(topic, ()):
            waiter.set()

    def close(self) -> None:
        """Send every waiter on its way, now and from now on."""
        self.closed = True
        self._ring_all()

    async def wait(self, topic: str, since: int, seconds: float) -> None:
        """Return when it is worth looking again: at once if the topic has rung since `rung` was `since`."""
        missed = self.rung - since
        if self.closed or missed > len(self._recent) or topic in islice(self._recent, missed):
            return
        waiter = asyncio.Event()
        waiters = self._waiters.setdefault(topic, set())
        waiters.add(waiter)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(min(seconds, DEAF_SECONDS if self._deaf else HEARING_SECONDS)):
                    await waiter.wait()
        finally:
            waiters.remove(waiter)
            if not waiters:
                del self._waiters[topic]

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def ring_from_thread(topic: str) -> None:
            loop.call_soon_threadsafe(self.ring, topic)

        wakeups.listeners.add(ring_from_thread)
        subscription = asyncio.create_task(self._stay_subscribed())
        try:
            yield
        finally:
            wakeups.listeners.remove(ring_from_thread)
            subscription.cancel()

    def _ring_all(self) -> None:
        # With the recent topics forgotten, the requests that are in their view look again too.
        self.rung += 1
        self._recent.clear()
        for waiters in self._waiters.values():
            for waiter in waiters:
                waiter.set()

    async def _stay_subscribed(self) -> None:
        while self._redis_url:
            try:
                await self._subscribe()
            except (redis.RedisError, OSError) as error:
                if not self._deaf:
                    logger.warning("Lost Redis, so waiting clients will be polled for: %r", error)
                    self._set_deaf(True)
                await asyncio.sleep(1)

    async def _subscribe(self) -> None:
        client = redis.asyncio.Redis.from_url(self._redis_url, socket_connect_timeout=PING_SECONDS)
        async with client, client.pubsub() as channel:
            async with asyncio.timeout(PING_SECONDS):
                await channel.subscribe(wakeups.channel(self._redis_url))
            while True:
                # A Redis that is frozen keeps the connection open, so silence is tested with a ping.
                if (message := await channel.get_message(timeout=PING_SECONDS)) is None:
                    await channel.ping()
                    if (message := await channel.get_message(timeout=PING_SECONDS)) is None:
                        raise TimeoutError("Redis does not answer.")
                if message["type"] == "subscribe":
                    self._set_deaf(False)
                elif message["type"] == "message":
                    self.ring(message["data"].decode())

    def _set_deaf(self, deaf: bool) -> None:
        self._deaf = deaf
        self._ring_all()
