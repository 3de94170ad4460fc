"""Real processes that can be killed, frozen and started again."""

import os
import signal
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.processes import NOBODY, Process, free_port
from tests.support.services import program


class PostgreSQL:
    """A server of its own, in a temporary folder."""

    def __init__(self):
        self._home = tempfile.TemporaryDirectory()
        self._folder, self.port = Path(self._home.name), free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        # It refuses to run as root.
        self._user = {"user": NOBODY} if os.geteuid() == 0 else {}
        os.chown(self._folder, self._user.get("user", -1), -1)
        made = self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync")
        assert made.exit_code() == 0, made.output
        self.start()

    def _run(self, name, *arguments):
        command = [program(name), "-D", self._folder / "data", *arguments]
        return Process.start(command, self._folder / "log", {}, self._folder, **self._user)

    def start(self):
        self._server = self._run("postgres", "-h", "127.0.0.1", "-p", self.port, "-k", "")
        self._server.prints("ready to accept connections")

    def crash(self):
        """Its immediate shutdown, after which it has to recover from its write-ahead log."""
        self._server.stop(signal.SIGQUIT)

    def processes(self):
        """The ids of the server's main process and of its children."""
        pid = self._server.child.pid
        yield pid
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                _state, parent, *_ = stat.read_text().rpartition(")")[2].split()
                if int(parent) == pid:
                    yield int(stat.parent.name)

    def close(self):
        self.crash()
        self._home.cleanup()


@contextmanager
def frozen(pids):
    stopped = []
    try:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
                stopped.append(pid)
        yield
    finally:
        for pid in stopped:
            os.kill(pid, signal.SIGCONT)


class Cluster:
    """Two web processes and two workers, each with a beat. Or, without a `database`, the embedded server."""

    def __init__(self, site, database):
        self.site, self.database, self._redis_port = site, database, free_port()
        self._ports = [free_port() for _ in range(2 if database else 1)]
        self.urls = [f"http://127.0.0.1:{port}" for port in self._ports]
        if database:
            site.env["DATABASE_URL"] = database.url
            self.start_redis()
        self.webs = [self.start_web(number) for number in range(len(self._ports))]
        self.workers = self.start_workers() if database else []

    def start_web(self, number):
        options = ["--no-worker"] if self.database else []
        web = self.site.dominion("serve", "--port", self._ports[number], *options)
        assert web.url == self.urls[number]
        return web

    def start_workers(self):
        workers = [self.site.dominion("worker") for _ in range(2)]
        assert all(worker.prints("Working on") for worker in workers)
        return workers

    def start_redis(self):
        self.redis = self.site.redis(self._redis_port)
