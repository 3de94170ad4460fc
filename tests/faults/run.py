"""Plays games while things break, and then checks that nothing was lost or doubled: python -m tests.faults.run"""

import signal
import tempfile
import time
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random

import redis

from tests.faults.cluster import Cluster, PostgreSQL, frozen
from tests.faults.crowd import Crowd
from tests.support.processes import HTTP, Site, until

LONGEST_PAUSE_SECONDS = 0.3
QUEUES = ("games", "bots", "bots.alone")
# What these pages answer while the database is away.
PAGES = {"readyz": 503, "healthz": 200, "admin/": 503}


def people_move(crowd):
    """Wait until people have made some more moves."""
    enough = len(crowd.accepted) + min(3 * crowd.size, 30)
    until(lambda: crowd.raise_any_failure() or len(crowd.accepted) > enough, "people to move")


def is_turned_away(cluster):
    began = time.monotonic()
    for url in cluster.urls:
        answer = HTTP.get(f"{url}/api/v1/leaderboard")
        assert (answer.json()["code"], answer.headers["Retry-After"]) == ("unavailable", "2")
        pages = [HTTP.get(f"{url}/{page}", headers={"Cookie": f"sessionid={'a' * 32}"}) for page in PAGES]
        assert [page.status_code for page in pages] == list(PAGES.values())
    print(f"  Both web processes had answered 503 after {time.monotonic() - began:.1f} s.")


def kill_web_servers(cluster, crowd):
    for number, web in enumerate(cluster.webs):
        web.stop(signal.SIGKILL)
        cluster.webs[number] = cluster.start_web(number)


def kill_workers(cluster, crowd):
    for worker in cluster.workers:
        worker.stop(signal.SIGKILL)
    cluster.workers = cluster.start_workers()


def _with_tasks_queued(cluster, crowd, act):
    """Workers are frozen until there are tasks to act on. One may hold a lock, so never for long."""

    def acted():
        with frozen(worker.child.pid for worker in cluster.workers):
            # A frozen worker may still be handed the one task that it has asked for.
            crowd.start_games_of_bots(len(cluster.workers) + 1)
            queued = {queue: tasks for queue in QUEUES if (tasks := broker.lrange(queue, 0, -1))}
            if queued:
                act(broker, queued)
            return queued

    with redis.Redis.from_url(cluster.site.env["REDIS_URL"]) as broker:
        until(acted, "a task")


def deliver_tasks_twice(cluster, crowd):
    _with_tasks_queued(
        cluster, crowd, lambda broker, queued: [broker.lpush(name, *tasks) for name, tasks in queued.items()]
    )


def flush_redis(cluster, crowd):
    _with_tasks_queued(cluster, crowd, lambda broker, queued: broker.flushall())


def stop_redis(cluster, crowd):
    cluster.redis.stop(signal.SIGKILL)
    people_move(crowd)
    cluster.start_redis()


def freeze_redis(cluster, crowd):
    with frozen([cluster.redis.child.pid]):
        # Long enough for every call to Redis that was under way to time out.
        time.sleep(1)
        people_move(crowd)


def restart_postgresql(cluster, crowd):
    cluster.database.crash()
    is_turned_away(cluster)
    cluster.database.start()


def freeze_postgresql(cluster, crowd):
    with frozen(cluster.database.processes()):
        is_turned_away(cluster)


FAULTS = [
    kill_web_servers, kill_workers, deliver_tasks_twice, flush_redis, stop_redis, freeze_redis,
    restart_postgresql, freeze_postgresql,
]  # fmt: skip


def run(site, *, embedded=False, games=50, rounds=1, seed="", seconds_to_think=0):
    """Each round has every fault once. The seed fixes their order and the pauses between them."""
    rng, faults = Random(seed), [kill_web_servers] * 2 if embedded else FAULTS
    with ExitStack() as stack:
        cluster = Cluster(site, None if embedded else stack.enter_context(closing(PostgreSQL())))
        crowd = stack.enter_context(closing(Crowd(cluster.urls, games, seconds_to_think)))
        for _ in range(rounds):
            for fault in rng.sample(faults, len(faults)):
                people_move(crowd)
                time.sleep(rng.random() * LONGEST_PAUSE_SECONDS)
                print(fault.__name__, flush=True)
                fault(cluster, crowd)
        crowd.finish()
        crowd.audit()
        assert all(process.child.poll() is None for process in cluster.webs + cluster.workers)
    played = f"{len(crowd.games)} games with {len(crowd.accepted)} moves of people"
    print(f"All is whole: {played}, and {len(crowd.league.tournaments)} tournaments.", dict(crowd.retries))
    return crowd


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--seed", default="")
    parser.add_argument("--embedded", action="store_true", help="kill the one process of the default set-up")
    with tempfile.TemporaryDirectory() as folder:
        site, whole = Site(Path(folder)), False
        try:
            whole = run(site, **vars(parser.parse_args()))
        finally:
            site.close(quietly=bool(whole))


if __name__ == "__main__":
    main()
