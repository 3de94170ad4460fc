"""Coming back from an outage with many running games."""

import signal
import time
from datetime import datetime
from statistics import median

from benchmarks.load.harness import ME, NORMAL, Client, report

GAMES = 100_000
DAY = 24 * 60 * 60
SHORT_CLOCK = 30


def _move_times(client, count):
    game, times = client.create(ME, ME), []
    for _ in range(count):
        game = client.move(game, type="end_turn")
        times.append(client.seconds)
    return times


def outage(server):
    """The games' deadlines are spread over the next three days, and the server is away for two."""
    jo = Client(server.url, "jon")
    jo.create(ME, NORMAL, seconds_to_move=3 * DAY)
    server.inside("add_running_games", GAMES)
    usual = median(_move_times(jo, 50))
    hurried = jo.create(ME, NORMAL, seconds_to_move=SHORT_CLOCK)

    for process in server.site.processes:
        if "benchmarks.load.server" in process.child.args:
            process.stop(signal.SIGKILL)
    server.inside("age_by", 2 * DAY)
    jo = jo.at(server.add_web())
    back_at = time.time()
    first = _move_times(jo, 50)
    report(
        f"{GAMES:,} running games, after an outage: the slowest of the first 50 moves", f"{1000 * max(first):.0f} ms"
    )
    report("... their median, and the median before it", f"{1000 * median(first):.1f} ms; {1000 * usual:.1f} ms")

    game = jo.call(f"/games/{hurried['id']}")
    deadline = datetime.fromisoformat(game["seats"][0]["deadline"]).timestamp()
    while game["status"] == "active":
        game = jo.call(f"/games/{game['id']}")
        time.sleep(0.1)
    lateness = f"{time.time() - deadline:.1f} s after its deadline, {time.time() - back_at:.0f} s after the return"
    report(f"... a clock of {SHORT_CLOCK} s that was running, times out", lateness)
    [[timed_out]] = server.sql("SELECT count(*) FROM games_seat WHERE state = 'timed_out'")
    report("... other seats that have timed out", timed_out - 1)
