from urllib.parse import urlsplit
from uuid import uuid4

import psycopg
import pytest

from tests.support.processes import Site
from tests.support.services import POSTGRESQL_URL


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    yield site
    site.close()


@pytest.fixture
def postgresql(site):
    """Gives the site a database of its own."""
    name = f"dominion_test_{uuid4().hex}"
    with psycopg.connect(POSTGRESQL_URL, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        site.env["DATABASE_URL"] = urlsplit(POSTGRESQL_URL)._replace(path=f"/{name}").geturl()
        yield
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
