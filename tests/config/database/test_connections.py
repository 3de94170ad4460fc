"""How a connection is set up, and how long it waits for SQLite's lock."""

import sqlite3

import pytest
from django.db import OperationalError, connection

from config.database import sqlite_lock


def test_each_connection_gets_its_settings(db):
    wanted = {"sqlite": ("PRAGMA fullfsync", 1), "postgresql": ("SHOW lock_timeout", "10s")}
    question, answer = wanted[connection.vendor]
    assert connection.cursor().execute(question).fetchone() == (answer,)


@pytest.mark.parametrize(("others_get_in", "seconds"), [(False, 3), (True, 21)])
def test_a_writer_waits_long_for_sqlite_only_while_others_take_turns(monkeypatch, others_get_in, seconds):
    clock = [1.0]

    def busy(sql):
        clock[0] += 0.1
        if others_get_in:
            sqlite_lock._execute_with_retries(lambda sql: None, sql)
        cause = sqlite3.OperationalError()
        cause.sqlite_errorcode = sqlite3.SQLITE_BUSY
        raise OperationalError from cause

    monkeypatch.setattr(sqlite_lock, "time", type("Time", (), {"monotonic": lambda: clock[0]}))
    monkeypatch.setattr(sqlite_lock, "_all_refused_since", None)
    with pytest.raises(OperationalError):
        sqlite_lock._execute_with_retries(busy, "BEGIN IMMEDIATE")
    assert seconds - 1 < clock[0] - 1 < seconds
