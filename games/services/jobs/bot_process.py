"""Lets bots think in a child process, where they slow no request and can be killed if they take too long.

This module is both the parent's handle on the child and the child's program, so it imports no Django. The two exchange
lines of JSON. They do not use `multiprocessing`, which refuses to start a child from within a Celery pool's process.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

import engine
from bots import BOTS

PROGRAM = ["-m", "games.services.jobs.bot_process"]
# One decision may take this long, on top of a job's own time.
DECISION_SECONDS = 5.0
START_SECONDS = 60.0
# A job's moves are stored in one transaction. This keeps that short, since other writers may have to wait for it.
MOVES_AT_ONCE = 10


class Job(NamedTuple):
    """Which bot is to move, and for how long. Its random generator for the game's n-th move is seeded `{seed}/{n}`."""

    bot: str
    seed: str
    move_count: int
    seconds: float


class BotFailed(Exception):
    pass


def think(state: engine.Game, job: Job) -> list[engine.Move]:
    """Play for the seat that is waited on, until another is or the time is up, and return the moves."""
    seat, ends_at = state.waiting_on, time.monotonic() + job.seconds
    moves = []
    for number in range(job.move_count, job.move_count + MOVES_AT_ONCE):
        moves.append(BOTS[job.bot].make(Random(f"{job.seed}/{number}")).decide(state.view(seat)))
        state.apply(moves[-1])
        if state.waiting_on != seat or time.monotonic() >= ends_at:
            break
    return moves


class BotProcess:
    """A child process that does `think`. It starts when it is first needed, and ends with its parent."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def think(self, state: engine.Game, job: Job) -> list[engine.Move]:
        with self._lock:
            if self._child is None or self._child.poll() is not None:
                self._child = start_program(PROGRAM)
                _exchange(self._child, None, START_SECONDS)
            answer = _exchange(self._child, [state.save(), job], job.seconds + DECISION_SECONDS)
        if "error" in answer:
            raise BotFailed(answer["error"])
        return [engine.Move(kind, card, tuple(choice)) for kind, card, choice in answer["moves"]]


def start_program(arguments: list[str]) -> subprocess.Popen[str]:
    """A child Python, with pipes to its input and its output."""
    return subprocess.Popen(
        # It imports from where this process does, and not from the working folder.
        [sys.executable, "-P", *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        # So that Ctrl-C does not reach it while it starts.
        start_new_session=True,
    )


def _exchange(child: subprocess.Popen[str], message: object, seconds: float) -> Any:
    """Send a line of JSON and read one. A child that takes too long is killed."""
    assert child.stdin is not None
    assert child.stdout is not None
    timer = threading.Timer(seconds, child.kill)
    timer.daemon = True
    timer.start()
    try:
        print(json.dumps(message), file=child.stdin, flush=True)
        return json.loads(child.stdout.readline())
    except (OSError, ValueError):
        child.kill()
        child.communicate()
        raise BotFailed(f"Its process has died, or has not answered within {seconds:.1f} seconds.") from None
    finally:
        timer.cancel()


def _answer(message: Any) -> dict[str, Any]:
    if message is None:
        # The parent's first message. Making each bot loads its files, so that no job has to spend its time on that.
        for kind in BOTS.values():
            kind.make(Random())
        return {}
    snapshot, job = message
    try:
        moves = think(engine.Game.load(snapshot), Job(*job))
    except Exception:
        return {"error": traceback.format_exc()}
    return {"moves": [(move.type, move.card, move.choice) for move in moves]}


def serve_parent() -> None:
    # Signals are ignored so that the parent can finish its running task. This process ends when its input is closed.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "w", buffering=1) as parent:  # noqa: PTH123
        for line in sys.stdin:
            print(json.dumps(_answer(json.loads(line))), file=parent)


if __name__ == "__main__":
    serve_parent()
