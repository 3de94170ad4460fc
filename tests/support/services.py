"""What some tests need beyond Python, and whether this machine has it."""

import os
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

import psycopg

# The tests make and drop databases of their own on this server.
POSTGRESQL_URL = os.environ.get("TEST_POSTGRESQL_URL", "postgresql://postgres@127.0.0.1:5432/postgres")
ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "node_modules"
AXE = NODE_MODULES / "axe-core" / "axe.min.js"
# Long enough for a busy machine. A server that is not running refuses at once.
CONNECT_SECONDS = 60
ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"


def program(name):
    """The path of a program, or None. Looks on the PATH, then in .tools and where Debian keeps its servers."""
    elsewhere = [
        *ROOT.glob(f".tools/*/bin/{name}"),
        *sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), reverse=True),
        *Path("/usr/sbin").glob(name),
    ]
    return shutil.which(name) or (str(elsewhere[0]) if elsewhere else None)


def firefox():
    """The path of Firefox, or None. Selenium drives it through `program("geckodriver")`."""
    return program("firefox-esr") or program("firefox")


@cache
def available(service):
    if service in ("axe-core", "typescript"):
        return (NODE_MODULES / service).exists()
    if service == "Firefox":
        return firefox() is not None and program("geckodriver") is not None
    if service != "PostgreSQL":
        return program(service) is not None
    try:
        psycopg.connect(POSTGRESQL_URL, connect_timeout=CONNECT_SECONDS).close()
    except psycopg.OperationalError:
        return False
    return True


@contextmanager
def own_database():
    """The URL of a new database."""
    name = f"dominion_test_{uuid4().hex}"
    with psycopg.connect(POSTGRESQL_URL, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        try:
            url = urlsplit(POSTGRESQL_URL)
            query = urlencode([*parse_qsl(url.query), ("connect_timeout", CONNECT_SECONDS)])
            yield url._replace(path=f"/{name}", query=query).geturl()
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
