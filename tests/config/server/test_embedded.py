"""`dominion serve` with nothing else: SQLite, and the workers in the same process."""

import json
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.api import ME, NORMAL, PASSWORD, RANDOM
from tests.support.processes import HTTP, PROGRAMS, ROOT, Remote, free_port, until


def test_the_example_plays_a_game_and_ctrl_c_stops_cleanly(site):
    server = site.serve()
    assert server.url.startswith("http://127.0.0.1:")
    assert site.plays_the_example(server)
    assert server.stop() == 0
    assert server.output.splitlines()[-1].endswith("manage createsuperuser")
    assert (site.folder / "data" / "secret_key").stat().st_mode & 0o077 == 0
    assert {path.name for path in site.folder.iterdir() if path.suffix != ".log"} == {"data"}


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_a_restart_resumes_every_game(site, how):
    server = site.serve()
    ada = Remote(server)
    position = {"seats": [{"hand": ["throne_room", "militia"]}, {"hand": ["moat", "gold", "copper", "estate"]}]}
    asked = ada.move(ada.create(ME, ME, position=position), type="play", card="throne_room")
    bots = [ada.create(NORMAL, RANDOM, NORMAL) for _ in range(3)]
    key = (site.folder / "data" / "secret_key").read_text()
    server.stop(how)
    with closing(sqlite3.connect(site.folder / "data" / "dominion.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM games_game WHERE due_at IS NOT NULL").fetchone()[0] > 0

    ada.url = site.serve().url
    assert (site.folder / "data" / "secret_key").read_text() == key
    assert ada.wait(asked) == asked
    again = ada.move(asked, type="choose", choice=["moat"])
    assert (again["decision"]["kind"], again["board"]["turn"]["coins"]) == ("react", 2)
    assert all(ada.finish(game)["result"] for game in bots)


def test_waiting_clients_hold_up_nobody_and_are_answered_at_a_stop(site):
    server = site.serve()
    ada = Remote(server)
    moved, quiet = ada.create(ME, ME), ada.create(ME, ME)
    with ThreadPoolExecutor(40) as pool:
        woken = [pool.submit(ada.wait, moved, 60, "&seat=1") for _ in range(20)]
        stopped = [pool.submit(ada.wait, quiet, 60, "&seat=1") for _ in range(20)]
        assert ada.wait(quiet, 1, "&seat=1")["cursor"] == quiet["cursor"]
        assert not any(waiter.done() for waiter in woken + stopped)
        cursor = ada.move(moved, type="end_turn")["cursor"]
        assert {waiter.result()["cursor"] for waiter in woken} == {cursor}
        assert server.stop() == 0
        assert {waiter.result()["cursor"] for waiter in stopped} == {quiet["cursor"]}


def test_chunked_and_huge_bodies(site):
    url, headers = f"{site.serve().url}/api/v1/players", {"Content-Type": "application/json"}
    body = json.dumps({"username": "ada", "password": PASSWORD}).encode()
    assert HTTP.post(url, content=iter([body[:9], body[9:]]), headers=headers).status_code == 201
    assert HTTP.post(url, content=b" " * 5_000_000, headers=headers).json()["code"] == "too_large"


def test_the_readme_plays_a_move_with_curl(site):
    script = (ROOT / "README.md").read_text().split("```sh\n")[2].split("```")[0]
    output = site.run("bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", site.serve().url))
    assert '"phase":"treasure"' in output


def test_a_port_in_use_gets_one_line(site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = site.dominion("serve", "--port", port)
        assert server.exit_code() == 1
    assert server.output == f"dominion: Port {port} on 127.0.0.1 is already in use. Choose another with --port.\n"


@pytest.mark.parametrize(
    ("arguments", "env", "cause"),
    [
        (["worker"], {}, "REDIS_URL"),
        (["serve", "--port", 0, "--no-worker"], {}, "REDIS_URL"),
        (["serve", "--port", 0, "--data-dir", __file__], {}, "data folder"),
        (["serve", "--port", 0], {"DOMINION_SWEEP_SECONDS": "soon"}, "DOMINION_SWEEP_SECONDS"),
        (["serve", "--port", 0], {"REDIS_URL": "localhost"}, "REDIS_URL"),
        (["serve", "--port", 0], {"REDIS_URL": "redis://127.0.0.1:{unused}?colour=red"}, "colour"),
        (["serve", "--port", 0], {"REDIS_URL": "redis://127.0.0.1:port"}, "REDIS_URL"),
        (["serve", "--port", 0], {"DATABASE_URL": "mysql://127.0.0.1/dominion"}, "DATABASE_URL"),
        (["serve", "--port", 0], {"DATABASE_URL": "postgresql://127.0.0.1:{unused}/dominion"}, "database"),
    ],
)
def test_a_wrong_set_up_gets_one_line(site, arguments, env, cause):
    command = site.dominion(*arguments, **{name: value.format(unused=free_port()) for name, value in env.items()})
    assert command.exit_code() == 1
    [line] = command.output.splitlines()
    assert cause in line


def test_manage_py_works_on_the_same_data(site):
    server = site.serve()
    assert server.url
    options = ["--noinput", "--username", "root", "--email", "root@example.com"]
    site.run(sys.executable, ROOT / "manage.py", "createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert HTTP.post(f"{server.url}/api/v1/tokens", json={"username": "root", "password": PASSWORD}).is_success
    assert HTTP.get(f"{server.url}/static/admin/css/base.css").is_success


def test_runserver_says_that_games_need_dominion_serve(site):
    address = f"127.0.0.1:{free_port()}"
    server = site.start(sys.executable, "-u", ROOT / "manage.py", "runserver", "--noreload", address)
    assert server.prints("Games need `dominion serve`")
    assert HTTP.get(f"http://{address}/healthz").is_success


def test_a_second_server_on_the_same_data_is_refused(site):
    assert site.serve().url
    second = site.serve()
    assert second.exit_code() == 1
    [line] = second.output.splitlines()
    assert "already running" in line


def test_the_printed_command_makes_an_admin(site):
    server = site.serve("--data-dir", site.folder / "other data")
    command = server.prints("To make an admin, run: (.*)")[1] + " --noinput --username root --email root@example.com"
    site.run("sh", "-c", command, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert HTTP.post(f"{server.url}/api/v1/tokens", json={"username": "root", "password": PASSWORD}).is_success
    assert "backup" in site.run(PROGRAMS / "dominion", "manage", "--help")


def test_a_person_is_answered_beside_outsize_games_of_bots(site):
    ada = Remote(site.serve())
    expert, long_turn = {"kind": "bot", "name": "expert"}, {"seats": [{"hand": ["village"] * 1000}, {}]}
    busy = [ada.create(expert, expert, position={"seats": [{}, {}], "turn": {"coins": 1000, "buys": 1000}})]
    busy += [ada.create(NORMAL, other, position=long_turn) for other in (NORMAL, ME, ME, ME)]
    game = ada.create(NORMAL, ME)
    until(lambda: ada.wait(game, 1)["decision"], "the bot")
    assert ada.call(f"/games/{busy[-1]['id']}")["board"]["seats"][0]["turns"] == 0
    assert ada.call(f"/games/{busy[1]['id']}/cancel", {})["status"] == "cancelled"
