"""Keeps track of the long polls and streams that wait in this process, and wakes them when their topic has news.

A topic is one game, inbox or token. Wake-ups come from `games.services.common.wakeups`: directly from this process's
own threads, and through Redis from other processes. A wake-up carries no data, and only makes a request read the
database again. So one too many costs a query, and one that is lost causes a delay, until `lost_wakeups` finds it.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import islice

import redis.asyncio

from games.services.common import topic_versions, wakeups

logger = logging.getLogger(__name__)

REDIS_TIMEOUT_SECONDS = 3.0
RECONNECT_SECONDS = 1.0
RECENT_WAKEUPS_KEPT = 1024


class Watch:
    """One request's interest in a game or an inbox, and in its own token."""

    def __init__(self, topic: str, token_id: int | None) -> None:
        self.topic = topic
        # By topic, the version that the request has last read. None until it has read one.
        self.versions: dict[str, str | None] = {topic: None}
        if token_id is not None:
            self.versions[wakeups.token_topic(token_id)] = topic_versions.VALID_TOKEN
        # The request waits for this, and then looks at the two flags.
        self.roused = asyncio.Event()
        self.has_news = False
        self.closed = False

    def wake(self) -> None:
        self.has_news = True
        self.roused.set()

    def close(self) -> None:
        """Tell the request to wait no more."""
        self.closed = True
        self.roused.set()


class Waiters:
    """All its methods must be called on the event loop. Only `count` may be read from other threads."""

    def __init__(self, redis_url: str = "") -> None:
        self._redis_url = redis_url
        # False until the subscription stands. A server that has no Redis has no other process to hear from.
        self.wakeups_arrive = not redis_url
        self.redis_came_or_went = asyncio.Event()
        self._watches_by_topic: dict[str, set[Watch]] = {}
        # Newest first. They are for requests whose view was still running when their wake-up came.
        self._recently_woken_topics: deque[str] = deque(maxlen=RECENT_WAKEUPS_KEPT)
        self.wakeup_count = 0
        # How many requests are waiting.
        self.count = 0
        self.closed = False

    def topics(self) -> list[str]:
        return list(self._watches_by_topic)

    def wake(self, topic: str) -> None:
        self.wakeup_count += 1
        self._recently_woken_topics.appendleft(topic)
        for watch in self._watches_by_topic.get(topic, ()):
            watch.wake()

    def wake_those_behind(self, topic: str, version: str | None) -> None:
        """Wake the requests that have last read another version of the topic."""
        for watch in self._watches_by_topic.get(topic, ()):
            if watch.versions[topic] != version:
                watch.wake()

    def close(self) -> None:
        """End every wait, and let no request wait from now on. For a server that is shutting down."""
        self.closed = True
        for watches in self._watches_by_topic.values():
            for watch in watches:
                watch.close()

    @contextmanager
    def watching(self, topic: str, token_id: int | None, wakeups_seen: int | None = None) -> Iterator[Watch]:
        """A request that has read the database already gives what `wakeup_count` was before it did."""
        watch = Watch(topic, token_id)
        for watched in watch.versions:
            self._watches_by_topic.setdefault(watched, set()).add(watch)
            if wakeups_seen is not None and self._may_have_been_woken(watched, wakeups_seen):
                watch.wake()
        if self.closed:
            watch.close()
        self.count += 1
        try:
            yield watch
        finally:
            self.count -= 1
            for watched in watch.versions:
                self._watches_by_topic[watched].remove(watch)
                if not self._watches_by_topic[watched]:
                    del self._watches_by_topic[watched]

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

    def _note_redis(self, *, is_up: bool) -> None:
        """Any topic may have had news unheard, so this has `lost_wakeups` check them all now."""
        self.wakeups_arrive = is_up
        self.redis_came_or_went.set()
        # To a request whose view is running now, this looks like a forgotten wake-up, so it reads again.
        self.wakeup_count += 1
        self._recently_woken_topics.clear()

    async def _stay_subscribed(self) -> None:
        if not self._redis_url:
            return
        while True:
            try:
                await self._receive_from_redis()
            except (redis.RedisError, OSError) as error:
                if self.wakeups_arrive:
                    logger.warning("Lost Redis, so waiting clients will be polled for: %r", error)
                    self._note_redis(is_up=False)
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
                    self._note_redis(is_up=True)
                elif message["type"] == "message":
                    self.wake(message["data"].decode())
