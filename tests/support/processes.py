"""Real servers, workers and services, as child processes on loopback."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import ME, NORMAL, PASSWORD, money_move
from tests.support.quick_dominion import QuickDominion

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(sys.executable).parent
# The id of a user without rights, for programs that refuse to run as root.
NOBODY = 65534
# In seconds. No test measures time: these only end a test that would otherwise hang, so they suit the slowest machine.
PATIENCE = 300
PATIENCE_WITH_COMMANDS = 3600
HTTP = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


# Most tests' servers get these in place of their own short timeouts. On a busy machine a database or Redis that is only
# slow would otherwise count as broken.
GENEROUS_TIMEOUTS = {
    "config.database.sqlite_lock.LONGEST_WAIT_SECONDS": PATIENCE,
    "config.database.sqlite_lock.STUCK_SECONDS": PATIENCE,
    "config.monitoring.metrics.DATABASE_TIMEOUT_SECONDS": PATIENCE,
    "config.server.db_breaker.CHECK_TIMEOUT_SECONDS": PATIENCE,
    "config.server.heartbeat.WRITE_TIMEOUT_SECONDS": PATIENCE,
    "django.conf.settings.EMAIL_TIMEOUT": PATIENCE,
    "django.conf.settings.REDIS_TIMEOUT": PATIENCE,
}
# With one Province in the supply, a game is over in a few turns.
SHORT_GAME = {"position": {"seats": [{}, {}], "supply": {"province": 1}}}


def until(condition, what):
    """Call `condition` until it returns something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Process:
    """A child process whose output goes to the file `log`."""

    def __init__(self, child, log):
        self.child, self.log = child, log

    @classmethod
    def start(cls, command, log, env, cwd, **options):
        with log.open("w") as output:
            words = [str(word) for word in command]
            child = subprocess.Popen(
                words, stdout=output, stderr=output, env=env, cwd=cwd, start_new_session=True, **options
            )
        return cls(child, log)

    @property
    def output(self):
        return self.log.read_text()

    def prints(self, pattern):
        """Wait until the output matches the pattern, and return the match. Fails if the process ends first."""

        def printed():
            running = self.child.poll() is None
            found = re.search(pattern, self.output)
            assert found or running, self.output
            return found

        return until(printed, pattern)

    @property
    def url(self):
        """A server's address. Waits until the server is ready."""
        return self.prints(r"API +(\S+)/api/v1")[1]

    def metrics(self):
        """The samples of a server whose DOMINION_METRICS_TOKEN is `secret`, by their names and labels."""
        text = HTTP.get(f"{self.url}/metrics", headers={"Authorization": "bearer secret"}).raise_for_status().text
        samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
        return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}

    def exit_code(self):
        return self.child.wait(PATIENCE_WITH_COMMANDS)

    def stop(self, how=signal.SIGINT):
        """Signal the whole group, as a terminal does."""
        if self.child.poll() is None:
            os.killpg(self.child.pid, how)
        return self.child.wait(PATIENCE)


class Site:
    """One installation: a data folder, an environment, and the processes that run in it."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "DATABASE"))}
        # Or every process would spend seconds on compiling Django.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env |= {"DOMINION_DATA_DIR": str(folder / "data"), "DOMINION_SWEEP_SECONDS": "0.5"}
        self.processes = []

    def _next_log(self):
        return self.folder / f"{len(self.processes)}.log"

    def start(self, *command, **env):
        self.processes.append(Process.start(command, self._next_log(), self.env | env, self.folder))
        return self.processes[-1]

    def run(self, *command, **env):
        """Run a command to its end, check that it succeeds, and return its output."""
        process = self.start(*command, **env)
        assert process.exit_code() == 0, process.output
        return process.output

    def dominion(self, *arguments, **env):
        return self.start(PROGRAMS / "dominion", *arguments, **env)

    def serve(self, *arguments, **env):
        return self.dominion("serve", "--port", 0, *arguments, **env)

    def redis(self, port, *options):
        server = self.start("redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "", *options)
        server.prints("Ready to accept")
        self.env["REDIS_URL"] = f"redis://127.0.0.1:{port}/0"
        return server

    def plays_the_example(self, server):
        output = self.run(sys.executable, ROOT / "examples" / "play.py", server.url)
        return bool(re.search(r"^1\. \S+: \d+ points$", output, re.MULTILINE))

    def close(self, *, quietly=False):
        for process in self.processes:
            process.stop(signal.SIGKILL)
            if not quietly:
                print(process.child.args, process.output, sep="\n")


class QuickSite(Site):
    """A site whose servers start and sign players up quickly, and forgive a slow machine. The `site` fixture makes it.

    `overrides` holds the constants to change in the processes that are started from then on, by their dotted names.
    For the `dominion` command just as users have it, call `start(PROGRAMS / "dominion", ...)`.
    """

    def __init__(self, folder, migrated_database):
        super().__init__(folder)
        self.overrides = dict(GENEROUS_TIMEOUTS)
        self._migrated_database = migrated_database

    def dominion(self, *arguments, **env):
        database = self.folder / "data" / "dominion.sqlite3"
        if arguments[0] == "serve" and not database.exists():
            database.parent.mkdir(exist_ok=True)
            shutil.copy(self._migrated_database(), database)
        log = self._next_log()
        self.processes.append(Process(QuickDominion(arguments, log, self.env | env, self.folder, self.overrides), log))
        return self.processes[-1]


class Remote:
    """An account on a running server."""

    def __init__(self, server, username="ada", headers=None):
        self.url, self.headers = server.url, headers
        if headers is None:
            token = self.call("/players", {"username": username, "password": PASSWORD})["token"]
            self.headers = {"Authorization": f"Bearer {token}"}

    def call(self, path, body=None, method=None):
        method = method or ("GET" if body is None else "POST")
        response = HTTP.request(method, f"{self.url}/api/v1{path}", json=body, headers=self.headers)
        assert response.is_success, response.text
        return response.json()

    def create(self, *seats, **options):
        return self.call("/games", {"seats": list(seats or (ME, NORMAL)), "seat_order": "given", **options})

    def move(self, game, **move):
        decision = game["decision"]
        return self.call(f"/games/{game['id']}/moves", {"decision": decision["id"], **(move or money_move(decision))})

    def wait(self, game, seconds=60, query=""):
        return self.call(f"/games/{game['id']}?after={game['cursor']}&wait={seconds}{query}")

    def wait_for_change(self, game):
        return until(lambda: (now := self.wait(game)) != game and now, "the game to go on")

    def finish(self, game):
        while game["status"] != "finished":
            game = self.move(game) if game["decision"] else self.wait_for_change(game)
        return game
