"""What was written against a release keeps working, and what a release stored opens with nothing lost."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engine.verification import verify
from tests.releases.contract import breaks
from tests.releases.freeze import RELEASES, public_names
from tests.support.api import PASSWORD, document
from tests.support.processes import PROGRAMS, ROOT, Remote
from tests.support.services import own_database, program

DOMINION = PROGRAMS / "dominion"
FROZEN = sorted(RELEASES.glob("*.json.gz"))
OLDER_RELEASES = [pytest.param(path, marks=pytest.mark.slow) for path in FROZEN[:-1]]
# Where the document of 0.1.0 allowed more than it should have.
CORRECTED = (
    # These lists had no limit, so that one request could hold up the server.
    *(f"request.{field} allows less" for field in ("choice", "scopes", "orders.react")),
    # The server has always refused a larger position.
    *(f"request.position.{field} allows less" for field in ("seats", "trash")),
    *(f"request.position.seats[].{zone} allows less" for zone in ("hand", "deck", "discard")),
    # A variant that needs one of these has always been refused a null. The others still take one.
    *(f"request.{field} has another type" for field in ("card", "choice", "seats[].name")),
)


def thawed(path):
    return json.loads(gzip.decompress(path.read_bytes()))


@pytest.fixture(params=FROZEN, ids=lambda path: path.name)
def release(request):
    return thawed(request.param)


@pytest.fixture
def stored(site, release):
    path = site.folder / "data" / "dominion.sqlite3"
    path.parent.mkdir()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(release["database"])
    return path


def holds(now, before):
    """Whether an answer has all that it had. It may have more."""
    if isinstance(before, dict):
        return all(key == "deadline" or holds(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) == len(before) and all(map(holds, now, before))
    return now == before


def opens_whole(server, release, games):
    ada, bob = (Remote(server, headers=release["headers"][name]) for name in ("ada", "bob"))
    assert ada.call("/tokens", {"username": "ada", "password": PASSWORD})["token"]
    # Release 0.1.0 kept only the answers about its games.
    for path, before in release.get("answers", {}).items():
        assert holds(ada.call(path), before), path
        if path.endswith("/record"):
            verify(before)
    for before, events in list(zip(release["games"], release["events"], strict=True))[:games]:
        path = f"/games/{before['id']}"
        game = ada.call(path)
        # The time that a clock stood still is given back, with an event.
        assert holds(game, before | {"cursor": game["cursor"]} if before["rated"] else before)
        assert holds(ada.call(f"{path}/events")["events"][: before["cursor"]], events["events"])
        while game["rated"] and game["status"] == "active":
            mover = ada if game["seats"][game["waiting_on"][0]]["name"] == "ada" else bob
            game = mover.move(mover.call(path))
        assert ada.finish(ada.call(path))["result"]["end"] == "provinces"
        verify(ada.call(f"{path}/record"))
    assert ada.create()["status"] == "active"


def test_the_committed_document_is_the_one_that_is_served(db):
    how = "manage.py spectacular --format openapi-json --file docs/openapi.json"
    assert json.loads((ROOT / "docs" / "openapi.json").read_text()) == document(), f"Run: {how}"


def test_the_api_has_no_breaking_change(release, db):
    assert [change for change in breaks(release["openapi"], document()) if not change.endswith(CORRECTED)] == []


def test_no_public_name_is_gone(release, site):
    assert set(release["names"]) <= set(public_names(site))


def test_strategy_files_still_play(site):
    files = {name: text for path in FROZEN for name, text in thawed(path).get("strategy_files", {}).items()}
    assert {Path(name).suffix for name in files} == {".json", ".xml"}
    for name, text in files.items():
        (site.folder / name).write_text(text)
    output = site.run(DOMINION, "simulate", *files, "--games", 2)
    assert "warning" not in output.lower()


@pytest.mark.compiled
def test_a_stored_database_is_migrated_and_played_to_the_end(site, release, stored):
    opens_whole(site.serve(), release, None)


def test_a_backup_of_a_running_sqlite_server_is_restored(site, release, stored):
    server, restored = site.serve(), site.folder / "restored"
    assert server.url
    restored.mkdir()
    site.run(DOMINION, "manage", "backup", restored / "dominion.sqlite3")
    again = site.dominion("manage", "backup", restored / "dominion.sqlite3")
    assert (again.exit_code(), "File exists" in again.output) == (1, True)
    server.stop()
    opens_whole(site.serve("--data-dir", restored), release, 5)


@pytest.mark.needs("PostgreSQL", "pg_dump")
@pytest.mark.parametrize("release", [*OLDER_RELEASES, FROZEN[-1]], indirect=True, ids=lambda path: path.name)
def test_moving_to_postgresql_and_restoring_a_backup_of_that(site, release, stored):
    site.run(DOMINION, "manage", "migrate")
    with own_database() as first, own_database() as second:
        site.run(DOMINION, "manage", "import_sqlite", stored, DATABASE_URL=first)
        again = site.dominion("manage", "import_sqlite", stored, DATABASE_URL=first)
        assert (again.exit_code(), "has players already" in again.output) == (1, True)
        site.run(program("pg_dump"), "--format=custom", "--file=dominion.dump", first)
        site.run(program("pg_restore"), "--no-owner", "--single-transaction", "--dbname", second, "dominion.dump")
        site.env["DATABASE_URL"] = second
        opens_whole(site.serve(), release, 5)
