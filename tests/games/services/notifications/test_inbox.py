import threading
from functools import partial

from games import tasks
from games.services.common import wakeups
from tests.support.api import ME, NORMAL, invite, problem
from tests.support.races import at_once
from tests.support.tables import start


def test_one_feed_tells_of_all_games(queue, ada, bob):
    one, two = start(ada, bob), bob.create(ME, NORMAL)
    ada.move(ada.move(one, "play_treasures"), "end_turn")
    bob.resign(one)
    queue.drain()
    inbox = bob.read("/me/inbox")
    assert [(item["seq"], item["type"], item["game"]) for item in inbox["items"]] == [
        (1, "invited", one["id"]),
        (2, "game_started", one["id"]),
        (3, "game_started", two["id"]),
        (4, "your_move", two["id"]),
        (5, "your_move", one["id"]),
        (6, "game_finished", one["id"]),
    ]
    assert ({item["player"] for item in inbox["items"]}, inbox["cursor"]) == ({"bob"}, 6)
    assert bob.read("/me/inbox?after=4") == {"items": inbox["items"][4:], "cursor": 6}
    assert bob.read("/me/inbox?after=6") == {"items": [], "cursor": 6}
    assert bob.read(f"/me/inbox?after={10**30}")["items"] == []


def test_it_needs_a_token_that_reads(anyone, sign_in):
    assert problem(anyone.get("/me/inbox")) == (401, "not_authenticated")
    assert problem(sign_in("bob", scopes=["play"]).get("/me/inbox")) == (403, "missing_scope")


def test_a_waiting_reader_is_woken_by_a_new_item(ada, bob, monkeypatch):
    topic = bob.get("/me/inbox?wait=5")["X-Dominion-Wait"].split()[0]
    woken = []
    monkeypatch.setattr(wakeups, "listeners", {woken.append})
    ada.create(ME, invite("bob"))
    assert topic in woken
    assert "X-Dominion-Wait" not in bob.get("/me/inbox?wait=5")


def test_a_reader_that_follows_the_cursor_misses_nothing(sign_in, bob):
    hosts, each = [sign_in(f"host{number}") for number in range(4)], 15
    done, seen = threading.Semaphore(0), []

    def write(host):
        try:
            return [host.create(ME, invite("bob"))["id"] for _ in range(each)]
        finally:
            done.release()

    def read():
        cursor, writing = 0, len(hosts)
        while writing:
            writing -= done.acquire(blocking=False)
            page = bob.read(f"/me/inbox?after={cursor}")
            cursor = page["cursor"]
            seen.extend(page["items"])

    _, *games = at_once(read, *(partial(write, host) for host in hosts))
    assert [item["seq"] for item in seen] == list(range(1, len(hosts) * each + 1))
    assert {item["game"] for item in seen} == {game for made in games for game in made}


def test_items_are_kept_30_days_and_their_numbers_never_come_back(clock, ada):
    ada.create()
    clock.tick(days=30)
    tasks.prune()
    assert len(ada.notices()) == 2
    clock.tick(seconds=1)
    tasks.prune()
    ada.create()
    assert [item["seq"] for item in ada.read("/me/inbox")["items"]] == [3, 4]
