"""What all tests share: which of them run and in what order, and the fixtures for real servers."""

import os
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

import bots.expert  # noqa: F401 (keeps NumPy to one thread, before any test imports that)
import engine.game
from tests.support import services

pytest.register_assert_rewrite(
    "tests.faults", "tests.support.api", "tests.support.browser", "tests.support.processes", "tests.support.scenarios"
)

from tests.support.processes import PROGRAMS, QuickSite, Site  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

ENGINE_IS_COMPILED = not engine.game.__file__.endswith(".py")

# Tests that start processes take longest. They go first, so that no core is idle while the last of them runs.
SLOWEST_FIRST = ("tests/faults/", "tests/web/", "tests/config/", "tests/releases/", "tests/bots/")

# For each missing service, how many tests of each file were left out.
left_out = defaultdict(Counter)


def missing_for(item):
    needed = {service for marker in item.iter_markers("needs") for service in marker.args}
    needed |= {"PostgreSQL"} if services.ON_POSTGRESQL else set()
    return " and ".join(sorted(service for service in needed if not services.available(service)))


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked as slow")


def start_order(item):
    for position, folder in enumerate(SLOWEST_FIRST):
        if item.nodeid.startswith(folder):
            return position
    return len(SLOWEST_FIRST)


def deselect(config, items, unwanted):
    config.hook.pytest_deselected(items=[item for item in items if item in unwanted])
    items[:] = [item for item in items if item not in unwanted]


@pytest.hookimpl(trylast=True)  # After -k and -m, so that only the tests asked for can lack a service.
def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        deselect(config, items, {item for item in items if item.get_closest_marker("slow")})
    if not ENGINE_IS_COMPILED:
        deselect(config, items, {item for item in items if item.get_closest_marker("compiled")})

    lacking = {item: missing for item in items if (missing := missing_for(item))}
    if lacking and os.environ.get("TEST_EVERYTHING"):
        raise pytest.UsageError(f"TEST_EVERYTHING is set, but this machine lacks: {set(lacking.values())}")
    for item, missing in lacking.items():
        left_out[missing][item.location[0]] += 1
    deselect(config, items, lacking)
    items.sort(key=start_order)


def pytest_sessionfinish(session):
    """In parallel runs the tests are collected by other processes, which pass on what they have left out."""
    if hasattr(session.config, "workeroutput"):
        session.config.workeroutput["left_out"] = {missing: dict(files) for missing, files in left_out.items()}


def pytest_testnodedown(node):
    left_out.update(getattr(node, "workeroutput", {}).get("left_out", {}))


def pytest_terminal_summary(terminalreporter):
    for missing, files in left_out.items():
        terminalreporter.write_line(f"Left out, for want of {missing}:", yellow=True)
        for file, count in files.items():
            terminalreporter.write_line(f"  {file} ({count})")


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    """A function that returns an SQLite file with all tables and no rows, made once for all of xdist's workers."""
    own_folder = tmp_path_factory.getbasetemp()
    folder = (own_folder.parent if "PYTEST_XDIST_WORKER" in os.environ else own_folder) / "migrated"
    folder.mkdir(exist_ok=True)
    database = folder / "migrated.sqlite3"

    def migrate_once():
        with FileLock(folder / "lock"):
            if not database.exists():
                Site(folder).run(PROGRAMS / "dominion", "manage", "migrate")
                with closing(sqlite3.connect(folder / "data" / "dominion.sqlite3")) as migrated:
                    migrated.execute("VACUUM INTO ?", [str(database)])
        return database

    return migrate_once


@pytest.fixture
def site(tmp_path, migrated_database):
    """A place to start servers and other processes in. They are killed when the test ends."""
    with closing(QuickSite(tmp_path, migrated_database)) as site:
        yield site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, migrated_database):
    """Like `site`, for a server that the tests of one file share."""
    with closing(QuickSite(tmp_path_factory.mktemp("shared"), migrated_database)) as site:
        yield site


@pytest.fixture
def postgresql(site):
    """Gives the site a database of its own."""
    with services.own_database() as site.env["DATABASE_URL"]:
        yield
