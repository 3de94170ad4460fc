"""Long polling, around a stand-in for Django."""

import asyncio
from types import SimpleNamespace

import pytest

from config.server.longpoll import LongPolling
from config.server.open_waits import OpenWaits
from config.server.waiters import Waiters
from games.api import waiting
from games.services.common import wakeups
from tests.support.processes import PATIENCE


class Poll:
    """One request to a view that says "nothing yet" until it has `news`."""

    def __init__(self, waiters, seconds=2 * PATIENCE, in_view=lambda poll: None, goes_stale=False):
        self.instruction, self.in_view = waiting.WaitInstruction("topic", "1", seconds, goes_stale, 7, "ada"), in_view
        self.news, self.calls, self.sent = False, 0, []
        self.incoming = asyncio.Queue()
        self.incoming.put_nowait({"type": "http.request"})
        app = LongPolling(self.view, waiters, OpenWaits(), max_body_bytes=100)
        self.task = asyncio.create_task(app({"type": "http", "headers": []}, self.incoming.get, self.send))

    async def view(self, scope, receive, send):
        self.calls += 1
        headers = [] if self.news else [(waiting.HEADER.lower().encode(), self.instruction.to_header().encode())]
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
async def test_the_time_runs_out_without_a_second_look_unless_the_answer_may_be_out_of_date(waiters):
    def change_unannounced(poll):
        poll.news = True

    with pytest.MonkeyPatch.context() as patch:
        # The clock stands still, so that even on a slow machine the first look comes before the time is up.
        patch.setattr("config.server.longpoll.time", SimpleNamespace(monotonic=lambda: 0))
        idle = Poll(waiters, 0.01)
        assert (await idle.answer(), idle.calls) == (b"nothing", 1)
        assert await Poll(waiters, 0.01, change_unannounced, goes_stale=True).answer() == b"news"
        assert await Poll(Waiters("redis://never-connected"), 0.01, change_unannounced).answer() == b"news"


@in_a_loop
async def test_a_client_that_leaves_is_forgotten(waiters):
    poll = Poll(waiters)
    await settle()
    poll.incoming.put_nowait({"type": "http.disconnect"})
    await settle()
    assert poll.task.done()
    assert (poll.sent, waiters.topics()) == ([], [])


@in_a_loop
async def test_a_request_looks_again_for_another_version_and_for_its_token(waiters):
    poll = Poll(waiters)
    await settle()
    waiters.wake_those_behind("topic", "1")
    await settle()
    assert poll.calls == 1
    waiters.wake_those_behind("topic", "2")
    await settle()
    assert poll.calls == 2
    poll.news = True
    waiters.wake(wakeups.token_topic(7))
    assert await poll.answer() == b"news"
