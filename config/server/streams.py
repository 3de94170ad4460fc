"""Keeps streams of Server-Sent Events open, without a thread or a database connection for any of them.

A view only checks the request, and names what to follow in a header; see `games.api.streams.subscriptions`. Whenever
that topic is woken, the stream asks `stream_reads` for what it has not sent yet. It asks for no more until its client
has taken that, so nothing piles up for a slow client. `slow_readers` drops one that has stopped reading.
"""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from config.server.asgi_types import App, Message, Receive, Scope, Send, after_body, take_header, wait_for_disconnect
from config.server.open_waits import OpenWaits
from config.server.stream_reads import DatabaseUnavailable, StreamReads
from config.server.waiters import Waiters, Watch
from games.api import waiting
from games.api.streams import subscriptions
from games.api.streams.messages import COMMENT, News, Progress, Reader
from games.api.streams.subscriptions import Subscription

# Well within the minute after which nginx and most other proxies close a silent connection.
SECONDS_BETWEEN_COMMENTS = 25
RETRY_SECONDS = 2.0


class Streams:
    """An app wrapped by `serve` can answer with a stream. Only `subscriptions` may be read from other threads."""

    def __init__(self, waiters: Waiters, open_waits: OpenWaits) -> None:
        self._waiters = waiters
        self._open_waits = open_waits
        self._reads = StreamReads()
        self._open: set[Stream] = set()
        # The same streams in groups, of which one gets a comment each second. A timer for each would cost much more.
        self._comment_groups: deque[set[Stream]] = deque(set() for _ in range(SECONDS_BETWEEN_COMMENTS))

    @property
    def subscriptions(self) -> list[Subscription]:
        """Those of the streams that are open."""
        return [stream.subscription for stream in self._open.copy()]

    @asynccontextmanager
    async def sending_comments(self) -> AsyncIterator[None]:
        async def keep_sending() -> None:
            while True:
                await asyncio.sleep(1)
                for stream in self._comment_groups[0]:
                    stream.ask_for_comment()
                self._comment_groups.rotate(-1)

        task = asyncio.create_task(keep_sending())
        try:
            yield
        finally:
            task.cancel()

    def serve(self, app: App) -> App:
        """The first message that the new app receives must hold the whole body. `LongPolling` sees to that."""

        async def app_with_streams(scope: Scope, receive: Receive, send: Send) -> None:
            body = (await receive())["body"]
            opening = await _call_app(app, scope, after_body(body, receive), send)
            if opening is None:
                return
            subscription, start_message = opening
            if self._open_waits.is_used_up(subscription.caller):
                # The view is called once more, to word the refusal.
                refused_scope = {**scope, waiting.REPEAT_REASON: waiting.TOO_MANY_WAITS}
                await app(refused_scope, after_body(body, receive), send)
                return
            with self._open_waits.counting(subscription.caller):
                await send(start_message)
                if scope["method"] != "HEAD":
                    await self._stream(subscription, receive, send)
                await send({"type": "http.response.body"})

        return app_with_streams

    async def _stream(self, subscription: Subscription, receive: Receive, send: Send) -> None:
        with self._waiters.watching(subscription.topic, subscription.token_id) as watch:
            stream = Stream(subscription, watch, self._reads, send)
            comment_group = self._comment_groups[-1]
            comment_group.add(stream)
            self._open.add(stream)
            try:
                await stream.run(receive)
            finally:
                self._open.remove(stream)
                comment_group.remove(stream)


async def _call_app(app: App, scope: Scope, receive: Receive, send: Send) -> tuple[Subscription, Message] | None:
    """Either send the app's response and return None, or return the stream that it asks for, with its headers."""
    opening = None

    async def send_unless_stream(message: Message) -> None:
        nonlocal opening
        if header := take_header(message, subscriptions.HEADER):
            take_header(message, "Content-Length")
            opening = Subscription.from_header(header), message
        if opening is None:
            await send(message)

    await app(scope, receive, send_unless_stream)
    return opening


class Stream:
    """One open stream. It sleeps on its watch, which is roused for news, for a comment, and for the stream's end."""

    def __init__(self, subscription: Subscription, watch: Watch, reads: StreamReads, send: Send) -> None:
        self.subscription = subscription
        self._watch = watch
        self._reads = reads
        self._send = send
        self._progress = Progress(subscription.after)
        # An inbox may have nothing to send yet, and some clients report a response only once its body has begun.
        self._comment_is_due = subscription.game_id is None

    async def run(self, receive: Receive) -> None:
        """Return when the stream is over, or its client has left."""
        disconnected = asyncio.ensure_future(wait_for_disconnect(receive))
        disconnected.add_done_callback(lambda _: self._watch.close())
        try:
            # After either error a message may be half sent. Clients discard that, and resume from the one before.
            with suppress(TimeoutError, DatabaseUnavailable):
                await self._send_until_closed()
        finally:
            disconnected.cancel()

    def ask_for_comment(self) -> None:
        self._comment_is_due = True
        self._watch.roused.set()

    async def _send_until_closed(self) -> None:
        watch = self._watch
        watch.wake()
        while not watch.closed:
            await watch.roused.wait()
            watch.roused.clear()
            if self._comment_is_due:
                self._comment_is_due = False
                await self._write(COMMENT)
            if watch.has_news and not watch.closed:
                watch.has_news = False
                await self._catch_up()

    async def _catch_up(self) -> None:
        try:
            news = await self._reads.news_for(self._watch.topic, Reader(self.subscription, self._progress))
        except DatabaseUnavailable:
            await asyncio.sleep(RETRY_SECONDS)
            self._watch.wake()
            return
        if news is not None:
            await self._pass_on(news)
        if news is None or news.is_last:
            self._watch.close()
        elif news.more_is_waiting:
            self._watch.wake()

    async def _pass_on(self, news: News) -> None:
        self._progress = news.progress
        self._watch.versions[self._watch.topic] = news.version
        await self._write(news.text)
        for render in news.further_parts:
            if self._watch.closed:
                return
            await self._write(await self._reads.further_part(render))

    async def _write(self, text: bytes) -> None:
        if text:
            await self._send({"type": "http.response.body", "body": text, "more_body": True})
