"""Starts the servers that are measured, and has a client that takes little CPU from them."""

import json
import sqlite3
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from copy import copy
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlsplit

import psycopg

from tests.support.api import PASSWORD
from tests.support.processes import ROOT, Site, free_port
from tests.support.services import own_database

ME, NORMAL, EXPERT = {"kind": "me"}, {"kind": "bot", "name": "normal"}, {"kind": "bot", "name": "expert"}
# The server closes a connection that has been idle for five seconds, so the client opens a new one after this many.
IDLE_SECONDS = 3


class Installation:
    """A web process with a database of its own. On PostgreSQL it has Redis and a worker process too."""

    def __init__(self, site, embedded):
        self.site, self.embedded = site, embedded
        site.env |= {"DOMINION_RATE_LIMITS": "off", "DOMINION_SWEEP_SECONDS": "5", "PYTHONPATH": str(ROOT)}
        site.env["DOMINION_METRICS_TOKEN"] = "secret"
        if not embedded:
            site.redis(free_port())
        self.url = self.add_web()
        self.web = site.processes[-1]
        if not embedded:
            self.add_worker()

    def add_web(self):
        alone = [] if self.embedded else ["--no-worker"]
        return self.site.start(sys.executable, "-m", "benchmarks.load.server", "serve", "--port", 0, *alone).url

    def add_worker(self):
        self.site.dominion("worker").prints("Working on")

    def sql(self, statement):
        if self.embedded:
            link = sqlite3.connect(self.site.folder / "data" / "dominion.sqlite3", timeout=60, isolation_level=None)
        else:
            link = psycopg.connect(self.site.env["DATABASE_URL"], autocommit=True)
        with closing(link):
            cursor = link.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def inside(self, *arguments):
        """The answer of a function in `inside.py`, which runs with this installation's settings."""
        command = self.site.start(sys.executable, "-m", "benchmarks.load.inside", *arguments)
        assert command.child.wait() == 0, command.output
        return json.loads(command.output.splitlines()[-1])


@contextmanager
def installation(embedded):
    with ExitStack() as stack:
        site = Site(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        if not embedded:
            site.env["DATABASE_URL"] = stack.enter_context(own_database())
        stack.callback(site.close, quietly=True)
        yield Installation(site, embedded)


class Client:
    """One account. `seconds` is how long its last call took."""

    def __init__(self, url, username):
        self.address, self.username, self.headers = urlsplit(url).netloc, username, {"Content-Type": "application/json"}
        self.connection, self.used = None, 0.0
        token = self.call("/players", {"username": username, "password": PASSWORD})["token"]
        self.headers["Authorization"] = f"Bearer {token}"

    def at(self, url):
        """The same account on another web process."""
        same_account = copy(self)
        same_account.address, same_account.used = urlsplit(url).netloc, 0.0
        return same_account

    def call(self, path, body=None):
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        status, content = self.request(method, path, sent)
        assert status < 300, content
        return json.loads(content)

    def request(self, method, path, sent):
        if time.perf_counter() - self.used > IDLE_SECONDS:
            self.connection = HTTPConnection(self.address)
        began = time.perf_counter()
        self.connection.request(method, f"/api/v1{path}", sent, self.headers)
        response = self.connection.getresponse()
        content = response.read()
        self.used = time.perf_counter()
        self.seconds = self.used - began
        return response.status, content

    def create(self, *seats, **options):
        return self.call("/games", {"seats": seats, "seat_order": "given", "preset": "first_game", **options})

    def move(self, game, **move):
        return self.call(f"/games/{game['id']}/moves", {"decision": game["decision"]["id"], **move})

    def wait(self, game):
        return self.call(f"/games/{game['id']}?after={game['cursor']}&wait=30")

    def cpu(self):
        return self.call("/usage")["cpu"]


def report(what, figure):
    print(f"{what:72}{figure}", flush=True)


def report_ratio(what, pairs):
    """Each pair is two measurements in seconds that were taken in turn."""
    low, middle, high = quantiles([one / other for one, other in pairs])
    one, other = (1000 * median(column) for column in zip(*pairs, strict=True))
    report(what, f"{middle:.2f}x ({low:.2f} to {high:.2f}); {one:.2f} beside {other:.2f} ms")
