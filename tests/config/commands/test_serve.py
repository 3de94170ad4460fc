"""`dominion serve` with nothing else: SQLite, and the workers in the same process."""

import json
import resource
import signal
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from config.commands import serve
from tests.support.api import ME, NORMAL, PASSWORD
from tests.support.processes import HTTP, PROGRAMS, ROOT, SHORT_GAME, Remote, free_port, listens, until

MAKE_ROOT = ["--noinput", "--username", "root", "--email", "root@example.com"]


@pytest.fixture(scope="module")
def server(shared_site):
    """For the tests that neither stop their server nor leave it busy."""
    server = shared_site.serve()
    server.prints("is running")
    return server


def root_can_sign_in(server):
    return HTTP.post(f"{server.url}/api/v1/tokens", json={"username": "root", "password": PASSWORD}).is_success


def test_a_first_start_from_the_example_game_to_an_admin_and_ctrl_c(site):
    """The real command, with nothing made quicker, on a data folder that does not exist yet."""
    data_dir = site.folder / "other data"
    server = site.start(PROGRAMS / "dominion", "serve", "--port", 0, "--data-dir", data_dir)
    assert server.url.startswith("http://127.0.0.1:")
    assert site.plays_the_example(server)

    printed_command = server.prints("To make an admin, run: (.*)")[1]
    site.run("sh", "-c", " ".join([printed_command, *MAKE_ROOT]), DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert root_can_sign_in(server)

    assert server.stop() == 0
    assert "Traceback" not in server.output
    assert (data_dir / "secret_key").stat().st_mode & 0o077 == 0
    assert {path.name for path in site.folder.iterdir() if path.suffix != ".log"} == {data_dir.name}


def test_a_restart_resumes_every_game_after_a_stop_and_after_a_kill(site):
    # With the bots' tasks sent to a queue that nobody serves, their games are sure to be waiting when the server ends.
    site.overrides["django.conf.settings.CELERY_TASK_ROUTES"] = {"games.play_*": {"queue": "unserved"}}
    server = site.serve()
    ada = Remote(server)
    key = (site.folder / "data" / "secret_key").read_text()
    position = {"seats": [{"hand": ["throne_room", "militia"]}, {"hand": ["moat", "gold", "copper", "estate"]}]}
    in_the_middle_of_a_card, waiting_for_bots = [], []
    for how in (signal.SIGTERM, signal.SIGKILL):
        in_the_middle_of_a_card.append(ada.move(ada.create(ME, ME, position=position), type="play", card="throne_room"))
        waiting_for_bots.append(ada.create(NORMAL, NORMAL, **SHORT_GAME))
        server.stop(how)
        with closing(sqlite3.connect(site.folder / "data" / "dominion.sqlite3")) as database:
            [(due,)] = database.execute("SELECT count(*) FROM games_game WHERE due_at IS NOT NULL")
        assert due == len(waiting_for_bots)
        if how == signal.SIGKILL:
            del site.overrides["django.conf.settings.CELERY_TASK_ROUTES"]
        server = site.serve()
        ada.url = server.url

    assert (site.folder / "data" / "secret_key").read_text() == key
    for game in in_the_middle_of_a_card:
        assert ada.wait(game) == game
        again = ada.move(game, type="choose", choice=["moat"])
        assert (again["decision"]["kind"], again["board"]["turn"]["coins"]) == ("react", 2)
    assert all(ada.finish(game)["result"] for game in waiting_for_bots)


def test_waiting_clients_hold_up_nobody_and_are_answered_at_a_stop(site):
    server = site.serve(DOMINION_METRICS_TOKEN="secret")
    ada = Remote(server)
    moved, quiet = ada.create(ME, ME), ada.create(ME, ME)
    with ThreadPoolExecutor(40) as pool:
        woken = [pool.submit(ada.wait, moved, 60, "&seat=1") for _ in range(20)]
        stopped = [pool.submit(ada.wait, quiet, 60, "&seat=1") for _ in range(20)]
        until(lambda: server.metrics()["dominion_waiters"] == 40, "all the clients to wait")
        assert ada.wait(quiet, 0.1, "&seat=1")["cursor"] == quiet["cursor"]
        cursor = ada.move(moved, type="end_turn")["cursor"]
        assert {waiter.result()["cursor"] for waiter in woken} == {cursor}
        assert server.stop() == 0
        assert {waiter.result()["cursor"] for waiter in stopped} == {quiet["cursor"]}
    assert server.output.splitlines()[-1].endswith("manage createsuperuser")


def test_chunked_and_huge_bodies(server):
    url, headers = f"{server.url}/api/v1/players", {"Content-Type": "application/json"}
    body = json.dumps({"username": "ada", "password": PASSWORD}).encode()
    assert HTTP.post(url, content=iter([body[:9], body[9:]]), headers=headers).status_code == 201
    assert HTTP.post(url, content=b" " * 5_000_000, headers=headers).json()["code"] == "too_large"


def test_the_readme_plays_a_move_with_curl(site, server):
    script = (ROOT / "README.md").read_text().split("```sh\n")[2].split("```")[0]
    output = site.run("bash", "-euo", "pipefail", "-c", script.replace("http://127.0.0.1:8000", server.url))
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
        (["serve", "--port", 0], {"DATABASE_URL": "postgresql://127.0.0.1:{unused}/dominion"}, "database"),
    ],
)
def test_a_wrong_set_up_gets_one_line(site, arguments, env, cause):
    """test_environment.py has more wrong values."""
    command = site.dominion(*arguments, **{name: value.format(unused=free_port()) for name, value in env.items()})
    assert command.exit_code() == 1
    [line] = command.output.splitlines()
    assert cause in line


def test_manage_py_works_on_the_same_data(shared_site, server):
    shared_site.run(
        sys.executable, ROOT / "manage.py", "createsuperuser", *MAKE_ROOT, DJANGO_SUPERUSER_PASSWORD=PASSWORD
    )
    assert root_can_sign_in(server)
    assert HTTP.get(f"{server.url}/static/admin/css/base.css").is_success


def test_runserver_says_that_games_need_dominion_serve(site):
    port = free_port()
    address = f"127.0.0.1:{port}"
    server = site.start(sys.executable, "-u", ROOT / "manage.py", "runserver", "--noreload", address)
    assert server.prints("Games need `dominion serve`")
    until(lambda: listens(port), "the server")
    assert HTTP.get(f"http://{address}/healthz").is_success


def test_a_second_server_on_the_same_data_is_refused(shared_site, server):
    second = shared_site.serve()
    assert second.exit_code() == 1
    [line] = second.output.splitlines()
    assert "already running" in line


def test_a_person_is_answered_beside_outsize_games_of_bots(site):
    ada = Remote(site.serve())
    expert, long_turn = {"kind": "bot", "name": "expert"}, {"seats": [{"hand": ["village"] * 1000}, {}]}
    busy = [ada.create(expert, expert, position={"seats": [{}, {}], "turn": {"coins": 1000, "buys": 1000}})]
    busy += [ada.create(NORMAL, other, position=long_turn) for other in (NORMAL, ME, ME, ME)]
    game = ada.create(NORMAL, ME)
    until(lambda: ada.wait(game, 1)["decision"], "the bot")
    assert ada.call(f"/games/{busy[-1]['id']}")["board"]["seats"][0]["turns"] == 0
    assert ada.call(f"/games/{busy[1]['id']}/cancel", {})["status"] == "cancelled"


def test_the_help_of_manage_is_djangos(site):
    command = site.dominion("manage", "--help")
    assert (command.exit_code(), "backup" in command.output) == (0, True)


@pytest.mark.parametrize(("ceiling", "granted", "asked"), [(2**63 - 1, 24_576, 10_240), (4096, 4096, 4096)])
def test_as_many_open_files_as_the_system_grants(monkeypatch, ceiling, granted, asked):
    def set_limit(kind, limits):
        if limits[0] > granted:
            raise ValueError
        accepted.append(limits)

    accepted = []
    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, ceiling))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    serve._raise_open_file_limit()
    assert accepted == [(asked, ceiling)]
