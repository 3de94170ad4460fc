"""Connections to the database, which each thread keeps for as long as they work."""

import selectors

import psycopg
from django.db import Error, connection


def drop_broken(**details: object) -> None:
    """Before a request or a task. Django's own health check would cost each of them a query."""
    if connection.in_atomic_block:
        return
    connection.close_if_unusable_or_obsolete()
    if connection.vendor == "postgresql" and (link := connection.connection) is not None and _has_hung_up(link):
        connection.close()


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
