"""Connections to the database, which each thread keeps for as long as they work."""

import selectors
from typing import Any

import psycopg
from django.db import Error, connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver

from config.database import sqlite_lock

# By default PostgreSQL waits for ever for a lock that a frozen process holds.
POSTGRESQL_TIMEOUTS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'"


@receiver(connection_created)
def set_timeouts(connection: Any, **details: object) -> None:
    if connection.vendor == "sqlite":
        sqlite_lock.limit_waiting(connection)
    elif "options" not in connection.settings_dict["OPTIONS"]:
        # Not as start-up parameters, which PgBouncer refuses.
        connection.connection.execute(POSTGRESQL_TIMEOUTS)


def drop_broken(**details: object) -> None:
    """Before a request or a task. Django's own health check would cost each of them a query."""
    if connection.in_atomic_block:
        return
    connection.close_if_unusable_or_obsolete()
    link = connection.connection
    if isinstance(link, psycopg.Connection) and (_has_hung_up(link) or _is_read_only(link)):
        connection.close()


def _is_read_only(link: psycopg.Connection) -> bool:
    """After a failover, or an operator's change of mind, a new connection may be able to write."""
    return any(link.info.parameter_status(name) == "on" for name in ("default_transaction_read_only", "in_hot_standby"))


def _has_hung_up(link: psycopg.Connection) -> bool:
    if link.closed:
        return True
    # PostgreSQL writes to an idle connection only to end it. `select` would fail on a file number over 1,023.
    with selectors.DefaultSelector() as selector:
        selector.register(link, selectors.EVENT_READ)
        return bool(selector.select(0))


def database_is_up() -> bool:
    try:
        drop_broken()
        connection.cursor().execute("SELECT 1")
    except Error:
        return False
    return True
