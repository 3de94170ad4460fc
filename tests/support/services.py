"""What some tests need beyond Python, and whether this machine has it."""

import os
import shutil
from functools import cache

import psycopg

# The tests make and drop databases of their own on this server.
POSTGRESQL_URL = os.environ.get("TEST_POSTGRESQL_URL", "postgresql://postgres@127.0.0.1:5432/postgres")
ON_POSTGRESQL = os.environ.get("TEST_DATABASE") == "postgresql"


@cache
def available(service):
    if service != "PostgreSQL":
        return shutil.which(service) is not None
    try:
        psycopg.connect(POSTGRESQL_URL, connect_timeout=2).close()
    except psycopg.OperationalError:
        return False
    return True
