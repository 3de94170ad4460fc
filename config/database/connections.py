"""Sets timeouts on new database connections, and replaces connections that have broken.

Each thread keeps its connection from one request or task to the next, to save the cost of connecting.
"""

import selectors
from typing import Any

import psycopg
from django.db import Error, connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from config.database import sqlite_lock

# Without these, one frozen process could hold a lock for ever, and all others would wait for it.
POSTGRESQL_TIMEOUTS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'"


@receiver(connection_created)
def set_timeouts(connection: Any, **details: object) -> None:
    if connection.vendor == "sqlite":
        sqlite_lock.retry_while_locked(connection)
    elif "options" not in connection.settings_dict["OPTIONS"]:
        # An operator's own `?options=` in DATABASE_URL replaces these. They are set by a statement, and not as options
        # of the connection, because PgBouncer refuses those.
        connection.connection.execute(POSTGRESQL_TIMEOUTS)


def close_if_broken(**details: object) -> None:
    """Close this thread's connection if it no longer works, so that Django opens a new one at the next query.

    This runs before each request and task. Django's CONN_HEALTH_CHECKS does the same, but at the cost of a query.
    """
    if connection.in_atomic_block:
        return
    connection.close_if_unusable_or_obsolete()
    raw_connection = connection.connection
    # There may be no connection yet, and one to SQLite can neither be closed from outside nor fail over.
    if not isinstance(raw_connection, psycopg.Connection):
        return
    if _was_closed_by_server(raw_connection) or _is_read_only(raw_connection):
        connection.close()


def _is_read_only(raw_connection: psycopg.Connection) -> bool:
    """Such a connection stays read-only, though after a failover or a change of settings a new one could write."""
    read_only_flags = ("default_transaction_read_only", "in_hot_standby")
    return any(raw_connection.info.parameter_status(flag) == "on" for flag in read_only_flags)


def _was_closed_by_server(raw_connection: psycopg.Connection) -> bool:
    if raw_connection.closed:
        return True
    # PostgreSQL sends something on an idle connection only to end it, so having anything to read means that it has.
    # This uses `selectors` because `select.select` fails for file numbers over 1,023.
    with selectors.DefaultSelector() as selector:
        selector.register(raw_connection, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))


def database_is_up() -> bool:
    try:
        close_if_broken()
        connection.cursor().execute("SELECT 1")
    except Error:
        return False
    return True
