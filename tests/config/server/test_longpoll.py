"""Long polling, around a stand-in for Django."""

import asyncio
from types import SimpleNamespace

import pytest

from config.server.longpoll import WAIT_HEADER, LongPolling
from config.server.waiters import Waiters
from tests.support.processes import PATIENCE


class Poll:
    """One request to a view that says "nothing yet" until it has `news`."""

    def __init__(self, waiters, seconds=2 * PATIENCE, in_view=lambda poll: None, send=None):
        self.waiters, self.seconds, self.in_view = waiters, seconds, in_view
        self.news, self.calls, self.sent = False, 0, []
        self.incoming = asyncio.Queue()
        self.incoming.put_nowait({"type": "http.request"})
        app = LongPolling(self.view, waiters, max_body_bytes=100)
        self.task = asyncio.create_task(app({"type": "http", "headers": []}, self.incoming.get, send or self.send))

    async def view(self, scope, receive, send):
        self.calls += 1
        headers = [] if self.news else [(WAIT_HEADER, f"topic {self.seconds} ada".encode())]
        body = b"news" if self.news else b"nothing"
        self.in_view(self)
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def send(self, message):
        self.sent.append(message)

    async def answer(self):
        await asyncio.wait_for(self.task, PATIENCE)
        start, body = self.sent
        assert start["headers"] == []
        return body["body"]


async def settle():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.fixture(autouse=True)
def only_wakeups_end_a_wait(monkeypatch):
    monkeypatch.setattr("config.server.waiters.RECHECK_SECONDS", 2 * PATIENCE)


def in_a_loop(test):
    return lambda: asyncio.run(test(Waiters()))


@in_a_loop
async def test_only_its_own_topic_wakes_a_request(waiters):
    poll = Poll(waiters)
    await settle()
    poll.news = True
    waiters.wake("another")
    await settle()
    assert (poll.calls, poll.sent) == (1, [])
    waiters.wake("topic")
    assert await poll.answer() == b"news"


@in_a_loop
async def test_a_wake_up_between_the_view_and_the_wait_is_not_missed(waiters):
    for others in (0, 5000):

        def move_meanwhile(poll, others=others):
            poll.news = True
            for topic in ["topic", *["another"] * others]:
                waiters.wake(topic)

        assert await Poll(waiters, in_view=move_meanwhile).answer() == b"news"


@in_a_loop
async def test_there_is_a_last_look_before_the_time_is_up(waiters):
    assert await Poll(waiters, 0.05).answer() == b"nothing"
    with pytest.MonkeyPatch.context() as patch:
        # The clock stands still, so that even on a slow machine the first look comes before the time is up.
        patch.setattr("config.server.longpoll.time", SimpleNamespace(monotonic=lambda: 0))
        assert await Poll(waiters, 0.05, in_view=lambda poll: setattr(poll, "news", True)).answer() == b"news"


@in_a_loop
async def test_a_client_that_leaves_is_forgotten(waiters):
    poll = Poll(waiters)
    await settle()
    poll.incoming.put_nowait({"type": "http.disconnect"})
    await settle()
    assert poll.task.done()
    assert (poll.sent, waiters._events_by_topic) == ([], {})


@in_a_loop
async def test_without_redis_a_request_looks_again_by_itself(waiters):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("config.server.waiters.RECHECK_SECONDS_WITHOUT_REDIS", 0.01)
        poll = Poll(Waiters("redis://never-connected"), in_view=lambda poll: setattr(poll, "news", True))
        assert await poll.answer() == b"news"


def test_a_client_that_stops_reading_is_dropped(monkeypatch):
    async def run():
        poll = Poll(Waiters(), send=lambda message: asyncio.Event().wait())
        poll.news = True
        await asyncio.wait_for(poll.task, PATIENCE)
        return poll.calls

    monkeypatch.setattr("config.server.longpoll.SEND_TIMEOUT_SECONDS", 0.01)
    assert asyncio.run(run()) == 1
