"""Real servers, workers and services, as child processes on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.api import ME, NORMAL, PASSWORD, money_move

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(sys.executable).parent
PATIENCE = 120
HTTP = httpx.Client(timeout=PATIENCE, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def until(condition, what):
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
    def __init__(self, command, log, env, cwd, **options):
        self.log = log
        with log.open("w") as output:
            self.child = subprocess.Popen(
                list(map(str, command)),
                stdout=output,
                stderr=output,
                env=env,
                cwd=cwd,
                start_new_session=True,
                **options,
            )

    @property
    def output(self):
        return self.log.read_text()

    def prints(self, pattern):
        def printed():
            running = self.child.poll() is None
            found = re.search(pattern, self.output)
            assert found or running, self.output
            return found

        return until(printed, pattern)

    @property
    def url(self):
        return self.prints(r"API +(\S+)/api/v1")[1]

    def metrics(self):
        """Of a server whose DOMINION_METRICS_TOKEN is `secret`."""
        text = HTTP.get(f"{self.url}/metrics", headers={"Authorization": "bearer secret"}).raise_for_status().text
        samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
        return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}

    def exit_code(self):
        return self.child.wait(PATIENCE)

    def stop(self, how=signal.SIGINT):
        """Signal the whole group, as a terminal does."""
        if self.child.poll() is None:
            os.killpg(self.child.pid, how)
        return self.exit_code()


class Site:
    """One installation: a data folder, an environment, and the processes that run in it."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "DATABASE"))}
        # Or every process would spend seconds on compiling Django.
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)
        self.env |= {"DOMINION_DATA_DIR": str(folder / "data"), "DOMINION_SWEEP_SECONDS": "0.5"}
        self.processes = []

    def start(self, *command, **env):
        log = self.folder / f"{len(self.processes)}.log"
        self.processes.append(Process(command, log, self.env | env, self.folder))
        return self.processes[-1]

    def run(self, *command, **env):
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

    def finish(self, game):
        while game["status"] != "finished":
            before, game = game, self.move(game) if game["decision"] else self.wait(game)
            assert game != before, "The game is stuck."
        return game
