"""Working out a bot's moves. In a process of its own, that slows no request, and can be stopped.

This module is also that process's program, so it imports no Django.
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
# A job's moves are stored in one transaction, for which others may have to wait.
MOVES_AT_ONCE = 10


class Job(NamedTuple):
    """The n-th move of the game is chosen with a generator whose seed is `{dice}/{n}`."""

    bot: str
    dice: str
    move_count: int
    seconds: float


class BotFailed(Exception):
    pass


def think(state: engine.Game, job: Job) -> list[engine.Move]:
    """Play for the seat that is waited on, until another is or the time is up, and return the moves."""
    seat, ends_at = state.waiting_on, time.monotonic() + job.seconds
    moves = []
    for number in range(job.move_count, job.move_count + MOVES_AT_ONCE):
        moves.append(BOTS[job.bot].make(Random(f"{job.dice}/{number}")).decide(state.view(seat)))
        state.apply(moves[-1])
        if state.waiting_on != seat or time.monotonic() >= ends_at:
            break
    return moves


class Thinker:
    """A child process that does `think`. It starts when it is first needed, and ends with its parent."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()

    def think(self, state: engine.Game, job: Job) -> list[engine.Move]:
        with self._lock:
            if self._child is None or self._child.poll() is not None:
                self._child = _start_child()
                _exchange(self._child, None, START_SECONDS)
            answer = _exchange(self._child, [state.save(), job], job.seconds + DECISION_SECONDS)
        if "error" in answer:
            raise BotFailed(answer["error"])
        return [engine.Move(kind, card, tuple(choice)) for kind, card, choice in answer["moves"]]


def _start_child() -> subprocess.Popen[str]:
    return subprocess.Popen(
        # It imports from where this process does, and not from the working folder.
        [sys.executable, "-P", *PROGRAM],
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
        # The first message. What the bots load is no part of any job's time.
        return {"bots": len([kind.make(Random()) for kind in BOTS.values()])}
    snapshot, job = message
    try:
        moves = think(engine.Game.load(snapshot), Job(*job))
    except Exception:
        return {"error": traceback.format_exc()}
    return {"moves": [(move.type, move.card, move.choice) for move in moves]}


def serve_parent() -> None:
    # The parent decides when to stop, and lets its running task finish first. Its end closes the input.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    with suppress(BrokenPipeError), open(sys.stdout.fileno(), "w", buffering=1) as parent:  # noqa: PTH123
        for line in sys.stdin:
            print(json.dumps(_answer(json.loads(line))), file=parent)


if __name__ == "__main__":
    serve_parent()
