"""Long answers and slow clients."""

import asyncio
import threading

from config.server.threads import PART_BYTES, ThreadPoolApp
from tests.support.processes import PATIENCE


class Endless:
    """A WSGI app, and its answer."""

    def __init__(self):
        self.made, self.closed = 0, threading.Semaphore(0)

    def __call__(self, environ, start_response):
        start_response("200 OK", [])
        return self

    def __iter__(self):
        while True:
            self.made += 1
            yield bytes(PART_BYTES)

    def close(self):
        self.closed.release()


class Client:
    """Reads so many parts, and then no more."""

    def __init__(self, app, parts):
        self.parts, self.stalled, self.left = parts, asyncio.Event(), asyncio.Event()
        self.messages = [{"type": "http.request", "body": b""}]
        scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
        self.task = asyncio.create_task(app(scope, self.receive, self.send))

    async def receive(self):
        if not self.messages:
            await self.left.wait()
        return self.messages.pop() if self.messages else {"type": "http.disconnect"}

    async def send(self, message):
        self.parts -= "body" in message
        if not self.parts:
            self.stalled.set()
            await self.left.wait()


def test_slow_clients_hold_no_thread_and_those_that_leave_cost_nothing_more():
    async def run():
        app = ThreadPoolApp(download, threads=1)
        clients = [Client(app, parts=3) for _ in range(10)]
        for client in clients:
            await client.stalled.wait()
        assert download.made == 30
        for client in clients:
            client.left.set()
            await client.task

    download = Endless()
    asyncio.run(asyncio.wait_for(run(), PATIENCE))
    # Each may have begun one more part as it left.
    assert download.made <= 40
    assert all(download.closed.acquire(timeout=PATIENCE) for _ in range(10))
