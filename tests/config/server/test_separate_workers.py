"""PostgreSQL and Redis, with the web server and the workers in processes of their own."""

import json
import re
import signal
import subprocess
import sys

import pytest
import redis

from tests.support.api import ME, NORMAL
from tests.support.processes import PROGRAMS, ROOT, Remote, free_port, until

pytestmark = [pytest.mark.needs("PostgreSQL", "redis-server"), pytest.mark.usefixtures("postgresql")]


def test_games_wait_for_a_worker_and_go_on_though_their_messages_are_lost(site):
    site.redis(free_port())
    ada = Remote(site.serve("--no-worker"))
    on_bot = ada.create(NORMAL, ME)
    scoring = ada.call(f"/games/{ada.create()['id']}/resign", {})
    assert ada.wait(on_bot, 1) == on_bot
    assert ada.wait(scoring, 1)["status"] == "scoring"
    with redis.Redis.from_url(site.env["REDIS_URL"]) as broker:
        assert (broker.llen("bots"), broker.llen("games")) == (1, 1)
        broker.flushall()

    site.dominion("worker", "--queues", "games")
    assert ada.wait(scoring)["status"] == "finished"
    assert ada.wait(on_bot, 1) == on_bot
    bots = site.dominion("worker", "--queues", "bots", "--no-beat")
    assert ada.finish(on_bot)["result"]
    assert bots.stop(signal.SIGTERM) == 0


def test_people_move_while_redis_is_away_and_bots_follow_when_it_is_back(site):
    port = free_port()
    broker = site.redis(port)
    ada = Remote(site.serve("--no-worker"))
    site.dominion("worker")
    game = ada.create(NORMAL, ME)
    while not game["decision"]:
        game = ada.wait(game)
    broker.stop(signal.SIGKILL)
    game = ada.move(game, type="end_turn")
    assert ada.wait(game, 2) == game
    site.redis(port)
    assert ada.finish(game)["result"]


@pytest.mark.needs("docker-compose")
def test_the_commands_of_the_compose_file_play_a_game(site):
    config = ["docker-compose", "--file", ROOT / "docker-compose.yml", "config", "--format", "json"]
    services = json.loads(subprocess.check_output(config, env=site.env | {"POSTGRES_PASSWORD": "for the test"}))
    services = services["services"]
    settings = set(re.findall(r"^\| `(DOMINION_\w+)`", (ROOT / "docs" / "operating.md").read_text(), re.MULTILINE))
    assert all(settings - services[name]["environment"].keys() == {"DOMINION_DATA_DIR"} for name in ("web", "worker"))
    assert services.keys() == {"postgres", "redis", "web", "worker"}
    assert all(service["healthcheck"]["test"][0] == "CMD" for service in services.values())

    local = {"0.0.0.0": "127.0.0.1", "8000": str(free_port()), "/tmp/worker-health": str(site.folder / "health")}
    programs = {"dominion": PROGRAMS / "dominion", "python": sys.executable}

    def here(command):
        for theirs, ours in local.items():
            command = [word.replace(theirs, ours) for word in command]
        return [programs.get(command[0], command[0]), *command[1:]]

    def healthy(name):
        return site.start(*here(services[name]["healthcheck"]["test"][1:])).exit_code() == 0

    site.redis(free_port())
    assert [healthy("web"), healthy("worker")] == [False, False]
    web = site.start(*here(services["web"]["command"]))
    assert web.url
    site.start(*here(services["worker"]["command"]))
    assert site.plays_the_example(web)
    assert until(lambda: healthy("web") and healthy("worker"), "the health checks")
