"""What open streams cost, how soon they are told of a move, and how often an idle long poll reads the database."""

import selectors
import socket
import threading
import time
from hashlib import sha256
from statistics import median

from benchmarks.load.harness import ME, Client, report
from tests.support.processes import PATIENCE, until

STREAMS = 10_000
OPENED_AT_ONCE = 100
# A whole number of the server's rounds of comments, and of its checks for lost wake-ups.
IDLE_SECONDS = 100
LONG_POLLS, LONG_POLL_SECONDS = 100, 25


class Crowd:
    """Open streams, and a thread that reads them all and notes when each gets an update."""

    def __init__(self, address):
        self.address = tuple(address.split(":"))
        self.selector = selectors.DefaultSelector()
        self.links = []
        # The game's id and the time, for each update.
        self.updates = []
        self.stopped = False
        self.thread = threading.Thread(target=self._read, daemon=True)
        self.thread.start()

    def open(self, game, query="", headers=""):
        link = socket.create_connection(self.address)
        path = f"/api/v1/games/{game['id']}/stream?after={game['cursor']}{query}"
        link.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
        self.selector.register(link, selectors.EVENT_READ, game["id"])
        self.links.append(link)
        if len(self.links) % OPENED_AT_ONCE == 0:
            self.wait_for(len(self.links))

    def wait_for(self, count):
        until(lambda: len(self.updates) >= count, f"{count} updates")

    def _read(self):
        while not self.stopped:
            for key, _ in self.selector.select(0.1):
                received = key.fileobj.recv(1 << 20)
                assert received, "The server has closed a stream."
                self.updates += [(key.data, time.perf_counter())] * received.count(b"event: update")

    def close(self):
        self.stopped = True
        self.thread.join(PATIENCE)
        for link in self.links:
            link.close()


def streams(server):
    eve = Client(server.url, "eve")
    _idle_long_polls(server, eve)

    games = [eve.create(ME, ME) for _ in range(STREAMS // 2)]
    tokens = _make_tokens(server)
    crowd = Crowd(eve.address)
    for game in games:
        for seat in range(2):
            crowd.open(game, f"&seat={seat}", f"Authorization: Bearer {tokens.pop()}\r\n")
    _measure("both seats of 5,000 games", eve, crowd, games)

    game = eve.create(ME, ME, public=True)
    crowd = Crowd(eve.address)
    for _ in range(STREAMS):
        crowd.open(game)
    _measure("10,000 watchers of one game", eve, crowd, [game])


def _make_tokens(server):
    """One for each stream, since the server watches those too. The API would take minutes to make them."""
    [[player]] = server.sql("SELECT id FROM games_player")
    tokens = [f"token-{number}" for number in range(STREAMS)]
    digests = (sha256(token.encode()).hexdigest() for token in tokens)
    rows = ", ".join(f"""({player}, '', '{digest}', '["read"]', CURRENT_TIMESTAMP)""" for digest in digests)
    server.sql(f"INSERT INTO games_token (player_id, name, digest, scopes, created_at) VALUES {rows}")
    return tokens


def _measure(what, player, crowd, games):
    crowd.wait_for(STREAMS)
    before = player.call("/usage")
    time.sleep(IDLE_SECONDS)
    after = player.call("/usage")
    share = (after["cpu"] - before["cpu"]) / IDLE_SECONDS
    report(f"{what}: idle, the whole process", f"{share:.1%} of a core, {after['megabytes']:.0f} MB")

    crowd.updates.clear()
    moved_at, began = {}, time.perf_counter()
    for game in games:
        moved_at[game["id"]] = time.perf_counter()
        player.move(game, type="end_turn")
    rate = len(games) / (time.perf_counter() - began)
    crowd.wait_for(STREAMS)
    delays = [told_at - moved_at[game_id] for game_id, told_at in crowd.updates]
    report("  from sending a move to its update: median, slowest", f"{median(delays):.2f}, {max(delays):.2f} s")
    if len(games) > 1:
        report("  moves a second meanwhile, one in each game", f"{rate:.0f}")
    usage = player.call("/usage")
    report(
        "  CPU for the moves and their updates; memory afterwards",
        f"{usage['cpu'] - after['cpu']:.1f} s; {usage['megabytes']:.0f} MB",
    )
    crowd.close()
    until(lambda: player.call("/usage")["waiters"] == 0, "the streams to be forgotten")


def _idle_long_polls(server, player):
    """A read is a call of the view, which the metrics count."""
    game = player.create(ME, ME, public=True)
    request = f"GET /api/v1/games/{game['id']}/events?after={game['cursor']}&wait={LONG_POLL_SECONDS} HTTP/1.0\r\n\r\n"
    before = player.cpu()
    time.sleep(LONG_POLL_SECONDS)
    report("a process with no client", f"{(player.cpu() - before) / LONG_POLL_SECONDS:.1%} of a core")
    links = [socket.create_connection(tuple(player.address.split(":"))) for _ in range(LONG_POLLS)]
    for link in links:
        link.sendall(request.encode())
    for link in links:
        with link:
            assert b'"events":[]' in link.makefile("rb").read()
    reads = server.web.metrics()["dominion_request_seconds_count GET /api/v1/games/<uuid:id>/events 200"]
    report("reads by an idle long poll in its 25 s", f"{reads / LONG_POLLS:.2f}")
