"""While no move can be stored, a move gets a 503, and the probes say so."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest

from tests.faults.cluster import PostgreSQL, frozen
from tests.support.api import ME
from tests.support.processes import HTTP, PATIENCE, Remote, until


@contextmanager
def held_by_another_writer(site, server):
    with closing(sqlite3.connect(site.folder / "data" / "dominion.sqlite3", timeout=PATIENCE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def without_room(site, server):
    """As on a full disk, no file of the server's can grow."""
    log_size = (site.folder / "data" / "dominion.sqlite3-wal").stat().st_size
    before = resource.prlimit(server.child.pid, resource.RLIMIT_FSIZE, (log_size, resource.RLIM_INFINITY))
    yield
    resource.prlimit(server.child.pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(site, server):
    with psycopg.connect(site.env["DATABASE_URL"], autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {admin.info.dbname} SET default_transaction_read_only = on")
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        admin.execute(f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE {others}")
        yield
        admin.execute(f"ALTER DATABASE {admin.info.dbname} RESET default_transaction_read_only")


def end_turn(player, game):
    body = {"decision": game["decision"]["id"], "type": "end_turn"}
    return HTTP.post(f"{player.url}/api/v1/games/{game['id']}/moves", json=body, headers=player.headers)


def probes(server):
    return [HTTP.get(f"{server.url}/{probe}").status_code for probe in ("healthz", "readyz")]


@pytest.mark.parametrize(
    "trouble",
    [
        held_by_another_writer,
        # Only Linux can set the limits of another process.
        *([without_room] if hasattr(resource, "prlimit") else []),
        pytest.param(read_only, marks=pytest.mark.needs("PostgreSQL")),
    ],
)
def test_a_database_that_takes_no_writes(site, request, trouble):
    if trouble is read_only:
        request.getfixturevalue("postgresql")
    if trouble is held_by_another_writer:
        del site.overrides["config.database.sqlite_lock.STUCK_SECONDS"]
    server = site.serve(DOMINION_METRICS_TOKEN="secret")
    ada = Remote(server)
    game = ada.create(ME, ME)
    until(lambda: probes(server) == [200, 200], "the server to be ready")
    with trouble(site, server):
        refusal = end_turn(ada, game)
        assert (refusal.status_code, refusal.json()["code"], probes(server)) == (503, "unavailable", [200, 503])
        assert ada.call(f"/games/{game['id']}") == game
        until(lambda: server.metrics().get("dominion_database_writable") == 0, "the metric")
    until(lambda: probes(server) == [200, 200], "the server to be ready again")
    assert end_turn(ada, game).json()["waiting_on"] == [1]


@pytest.mark.needs("initdb")
def test_a_database_that_hangs(site):
    # The real timeouts are what is tested here.
    site.overrides.clear()
    with closing(PostgreSQL()) as database:
        server = site.serve(DOMINION_METRICS_TOKEN="secret", DATABASE_URL=database.url)
        until(lambda: server.metrics()["dominion_database_up"] == 1, "the metrics")
        with frozen(database.processes()):
            refusal = HTTP.get(f"{server.url}/api/v1/leaderboard", headers={"X-Request-ID": "from-the-proxy"})
            assert (refusal.status_code, refusal.headers["X-Request-ID"]) == (503, "from-the-proxy")
            assert (probes(server), server.metrics()["dominion_database_up"]) == ([200, 503], 0)
