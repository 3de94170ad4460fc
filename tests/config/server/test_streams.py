"""Streams on running servers. tests/games/api/test_streams.py has what they say."""

import signal
import socket
import time
from contextlib import ExitStack, closing

import pytest
from redis import Redis

from games.services.common import game_time, wakeups
from tests.faults.cluster import PostgreSQL, frozen
from tests.support.api import ME, PASSWORD, invite
from tests.support.processes import HTTP, PATIENCE, SHORT_GAME, Remote, free_port, until
from tests.support.streams import listening

CHECK = "config.server.lost_wakeups.SECONDS_BETWEEN_CHECKS"
CHECK_IN_TROUBLE = "config.server.lost_wakeups.SECONDS_BETWEEN_CHECKS_IN_TROUBLE"


@pytest.fixture(autouse=True)
def only_wakeups_bring_news(site):
    site.env["DOMINION_METRICS_TOKEN"] = "secret"
    site.overrides |= {CHECK: 2 * PATIENCE, CHECK_IN_TROUBLE: 0.05, "config.server.streams.RETRY_SECONDS": 0.05}
    site.overrides["config.server.stream_reads.TIMEOUT_SECONDS"] = PATIENCE
    # A comment would keep a test that waits in vain from ever giving up.
    site.overrides["config.server.streams.SECONDS_BETWEEN_COMMENTS"] = 2 * PATIENCE


def stream_of(game):
    return f"/games/{game['id']}/stream"


def test_streams_tell_everything_and_end_with_their_game_their_token_or_the_server(site):
    site.overrides["games.services.play.history.EVENTS_PER_PAGE"] = 3
    site.overrides["games.services.notifications.inbox.ITEMS_PER_PAGE"] = 1
    server = site.serve()
    ada, bob = Remote(server), Remote(server, "bob")
    game = ada.create(**SHORT_GAME)
    with listening(ada, stream_of(game)) as messages:
        game = ada.finish(game)
        updates = list(messages)
    assert [event["seq"] for update in updates for event in update.data["events"]] == [*range(1, game["cursor"] + 1)]
    assert all(update.id == update.data["game"]["cursor"] for update in updates)
    assert updates[-1].data["game"] == game

    with listening(ada, "/me/stream") as adas, listening(bob, "/me/stream") as bobs:
        items = ada.call("/me/inbox?after=1")["items"]
        assert [next(adas).id, next(adas).data] == [1, items[0]]
        assert any(item.data["type"] == "game_finished" for item in adas)
        ada.create(ME, invite("bob"))
        assert next(bobs).data["type"] == "invited"
        token_id = bob.call("/tokens")["results"][0]["id"]
        HTTP.delete(f"{server.url}/api/v1/tokens/{token_id}", headers=bob.headers).raise_for_status()
        assert list(bobs) == []
        assert HTTP.head(f"{server.url}/api/v1/me/stream", headers=ada.headers).status_code == 200
        assert server.stop() == 0
        assert list(adas) == []
    assert server.output.splitlines()[-1].endswith("manage createsuperuser")


def test_quiet_streams_get_comments_keep_a_bot_online_and_share_the_quota_of_long_polls(site):
    site.overrides["config.server.streams.SECONDS_BETWEEN_COMMENTS"] = 1
    site.overrides["config.server.online_bots.SECONDS_BETWEEN_NOTES"] = 0.05
    site.overrides["games.services.common.quotas.OPEN_WAITS"] = 2
    server = site.serve()
    ada, url = Remote(server), f"{server.url}/api/v1/me"
    with ExitStack() as stack:
        headers = ada.headers | {"Origin": "https://client.example"}
        streams = [stack.enter_context(HTTP.stream("GET", f"{url}/stream", headers=headers)) for _ in range(2)]
        assert streams[0].headers["Access-Control-Allow-Origin"] == "*"
        lines = streams[0].iter_lines()
        assert [next(lines)[:1] for _ in range(4)] == [":", "", ":", ""]
        assert [server.metrics()[name] for name in ("dominion_streams", "dominion_waiters")] == [2, 0]
        for path in ("/stream", "/inbox?wait=60"):
            assert HTTP.get(url + path, headers=ada.headers).json()["code"] == "limit_reached"
        ada.call("/me", {"bot": True}, "PATCH")
        until(lambda: ada.call("/players?bot=true&online=true")["results"], "the bot to be online")
    until(lambda: server.metrics()["dominion_streams"] == 0, "the clients to be forgotten")
    assert ada.call("/me/inbox?wait=0.01")["items"] == []


def test_changes_without_a_wake_up_are_found(site):
    site.overrides[CHECK] = 0.05
    # This makes nothing of a wake-up.
    site.overrides["games.services.common.wakeups.announce"] = str
    server = site.serve()
    ada, bob = Remote(server), Remote(server, "bob")
    lobby = ada.create(ME, invite("bob"))
    with listening(ada, stream_of(lobby)) as updates, listening(ada, "/me/stream") as items:
        assert next(updates).data["game"]["status"] == "lobby"
        bob.call(f"/games/{lobby['id']}/join", {})
        deadlines = filter(None, (update.data["game"]["seats"][0]["deadline"] for update in updates))
        before_outage = next(deadlines)
        assert next(items).data["type"] == "game_started"
        with frozen([server.child.pid]):
            time.sleep(game_time.SHORTEST_OUTAGE.total_seconds())
        assert next(deadlines) > before_outage
        ada.call("/me/password", {"current_password": PASSWORD, "new_password": "another pass phrase"})
        assert [update for update in updates if update.data["events"]] == []
        assert {item.data["type"] for item in items} <= {"your_move"}


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(site):
    site.overrides["config.server.slow_readers.STREAM_PATIENCE_SECONDS"] = 0.05
    # More than the operating system will buffer, and sent only on the inbox's stream.
    site.overrides["config.server.streams.COMMENT"] = b":" * 20_000_000 + b"\n\n"
    server = site.serve()
    ada = Remote(server)
    game = ada.create(ME, ME)
    with listening(ada, stream_of(game)) as updates, socket.socket() as stalled:
        next(updates)
        stalled.connect(("127.0.0.1", int(server.url.rpartition(":")[2])))
        stalled.sendall(
            f"GET /api/v1/me/stream HTTP/1.0\r\nAuthorization: {ada.headers['Authorization']}\r\n\r\n".encode()
        )
        assert stalled.recv(12) == b"HTTP/1.1 200"
        assert ada.move(game, type="end_turn")["cursor"] == next(updates).id
        until(lambda: server.metrics()["dominion_streams"] == 1, "the client to be dropped")
        assert len(stalled.makefile("rb").read()) < 20_000_000


def next_move_arrives(mover, game, updates):
    game = mover.move(game, type="end_turn")
    # An outage moves nothing in a practice game, which has no clock. So the next update is the move's.
    assert next(updates).id == game["cursor"]
    return game


@pytest.mark.needs("redis-server")
def test_a_stream_hears_another_process_with_redis_and_without(site):
    port = free_port()
    redis = site.redis(port)
    here = Remote(site.serve("--no-worker"))
    there = Remote(listener := site.serve("--no-worker"), headers=here.headers)
    game = here.create(ME, ME)
    with listening(there, stream_of(game)) as updates:
        next(updates)
        game = next_move_arrives(here, game, updates)
        redis.stop(signal.SIGKILL)
        listener.prints("Lost Redis")
        game = next_move_arrives(here, game, updates)
        site.redis(port)
        next_move_arrives(here, game, updates)


@pytest.mark.needs("initdb", "redis-server")
def test_a_stream_outlasts_a_crash_of_the_database(site):
    with closing(PostgreSQL()) as database:
        site.redis(port := free_port())
        server = site.serve("--no-worker", DATABASE_URL=database.url)
        ada = Remote(server)
        game = ada.create(ME, ME)
        with listening(ada, stream_of(game)) as updates:
            next(updates)
            database.crash()
            with Redis("127.0.0.1", port) as redis:
                redis.publish(wakeups.channel(site.env["REDIS_URL"]), wakeups.game_topic(game["id"]))
            assert HTTP.get(f"{server.url}/api/v1/me/stream", headers=ada.headers).status_code == 503
            database.start()
            until(lambda: HTTP.get(f"{server.url}/readyz").is_success, "the database")
            next_move_arrives(ada, game, updates)
