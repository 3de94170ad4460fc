"""`dominion worker` beside `dominion serve --no-worker`, on PostgreSQL and Redis."""

import json
import re
import signal
import subprocess
import sys
from datetime import UTC, datetime

import psycopg
import pytest
import redis

from tests.support.api import ME, NORMAL, invite
from tests.support.processes import PATIENCE, ROOT, SHORT_GAME, Remote, free_port, until
from tests.support.services import program

pytestmark = [pytest.mark.needs("PostgreSQL", "redis-server"), pytest.mark.usefixtures("postgresql")]


def test_games_wait_for_a_worker_and_go_on_though_their_messages_are_lost(site):
    site.redis(free_port())
    site.overrides["django.conf.settings.CELERY_BROKER_TRANSPORT_OPTIONS"] = {"socket_timeout": PATIENCE}
    ada = Remote(site.serve("--no-worker"))
    on_bot = ada.create(NORMAL, ME, **SHORT_GAME)
    scoring = ada.call(f"/games/{ada.create()['id']}/resign", {})
    assert ada.wait(on_bot, 0.2) == on_bot
    assert ada.wait(scoring, 0.2)["status"] == "scoring"
    with redis.Redis.from_url(site.env["REDIS_URL"]) as broker:
        assert (broker.llen("bots"), broker.llen("games")) == (1, 1)
        broker.flushall()

    site.dominion("worker", "--queues", "games")
    assert ada.wait_for_change(scoring)["status"] == "finished"
    assert ada.wait(on_bot, 0.2) == on_bot
    bots = site.dominion("worker", "--queues", "bots", "--no-beat")
    assert ada.finish(on_bot)["result"]
    assert bots.stop(signal.SIGTERM) == 0


def test_people_move_while_redis_is_away_and_bots_follow_when_it_is_back(site):
    port = free_port()
    broker = site.redis(port)
    ada = Remote(site.serve("--no-worker"))
    site.dominion("worker")
    game = ada.create(NORMAL, ME, **SHORT_GAME)
    while not game["decision"]:
        game = ada.wait_for_change(game)
    broker.stop(signal.SIGKILL)
    game = ada.move(game, type="end_turn")
    assert ada.wait(game, 0.5) == game
    site.redis(port)
    assert ada.finish(game)["result"]


@pytest.mark.needs("docker-compose")
def test_the_commands_of_the_compose_file_play_a_game(site):
    config = [program("docker-compose"), "--file", ROOT / "docker-compose.yml", "config", "--format", "json"]
    services = json.loads(subprocess.check_output(config, env=site.env | {"POSTGRES_PASSWORD": "for the test"}))
    services = services["services"]
    settings = set(re.findall(r"^\| `(DOMINION_\w+)`", (ROOT / "docs" / "operating.md").read_text(), re.MULTILINE))
    assert all(settings - services[name]["environment"].keys() == {"DOMINION_DATA_DIR"} for name in ("web", "worker"))
    assert services.keys() == {"postgres", "redis", "web", "worker"}
    assert all(service["healthcheck"]["test"][0] == "CMD" for service in services.values())

    local = {"0.0.0.0": "127.0.0.1", "8000": str(free_port()), "/tmp/worker-health": str(site.folder / "health")}

    def start(command):
        """Start a container's command on this machine."""
        for in_the_container, here in local.items():
            command = [word.replace(in_the_container, here) for word in command]
        name, *arguments = command
        if name == "dominion":
            return site.dominion(*arguments)
        return site.start(sys.executable if name == "python" else name, *arguments)

    def healthy(name):
        return start(services[name]["healthcheck"]["test"][1:]).exit_code() == 0

    site.redis(free_port())
    assert [healthy("web"), healthy("worker")] == [False, False]
    web = start(services["web"]["command"])
    assert web.url
    start(services["worker"]["command"])
    ada = Remote(web)
    assert ada.finish(ada.create(**SHORT_GAME))["result"]
    assert until(lambda: healthy("web") and healthy("worker"), "the health checks")


def test_nobody_times_out_while_only_the_workers_run(site):
    def sql(statement):
        with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def wait_for_a_whole_sweep():
        last_sweep = "SELECT at FROM games_heartbeat WHERE part = 'sweep'"
        seen = set()
        # What was there before, the end of a sweep that may have begun earlier, and the end of the next.
        while len(seen) < 3:
            seen.add(until(lambda: (at := str(sql(last_sweep))) not in seen and at, "a sweep"))

    def skip_to_the_games_next_alarm():
        sql(
            "UPDATE games_game SET deadline = deadline - (due_at - game_time), due_at = game_time "
            "FROM (SELECT now() - downtime AS game_time FROM games_heartbeat WHERE part = 'web') AS clock"
        )

    def last_notice():
        return ada.call("/me/inbox")["items"][-1]["type"]

    site.redis(free_port())
    server = site.serve("--no-worker")
    ada, bob = Remote(server, "ada"), Remote(server, "bob")
    path = f"/games/{ada.create(ME, invite('bob'), seconds_to_move=3600)['id']}"
    bob.call(f"{path}/join", {})
    server.stop(signal.SIGKILL)
    # As if the web server had been down for two hours.
    sql("UPDATE games_game SET deadline = deadline - interval '2 hours', due_at = due_at - interval '2 hours'")
    sql("UPDATE games_heartbeat SET at = at - interval '2 hours'")
    site.dominion("worker", "--queues", "games")
    wait_for_a_whole_sweep()
    assert sql("SELECT status, deadline < now() FROM games_game") == [("active", True)]

    ada.url = bob.url = site.serve("--no-worker").url
    game = ada.call(path)
    assert game["status"] == "active"
    assert datetime.fromisoformat(game["seats"][0]["deadline"]) > datetime.now(UTC)

    # Now that Ada could move, her clock runs again.
    until(lambda: sql("SELECT NOT extended FROM games_game") == [(True,)], "the new deadline to be announced")
    skip_to_the_games_next_alarm()
    until(lambda: last_notice() == "deadline_near", "the reminder")
    skip_to_the_games_next_alarm()
    until(lambda: last_notice() == "game_finished", "the timeout")
    assert [seat["state"] for seat in bob.call(path)["seats"]] == ["timed_out", "playing"]
