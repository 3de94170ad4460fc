"""How long a writer waits for SQLite's one lock: as long as writers take turns, and not when one of them keeps it.

SQLite's own timeout cannot tell the two apart. A short one would refuse moves on a server that is only busy.
"""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from django.db import OperationalError

TRY_MILLISECONDS = 100
STUCK_SECONDS = 2.5
LONGEST_WAIT_SECONDS = 20.0

# Since when this process's threads have asked for the lock without any of them getting it.
_refused_since: float | None = None


def limit_waiting(connection: Any) -> None:
    connection.connection.execute(f"PRAGMA busy_timeout = {TRY_MILLISECONDS}")
    if _keep_trying not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _keep_trying)


def _keep_trying(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    global _refused_since
    began = time.monotonic()
    while True:
        try:
            result = execute(sql, *arguments)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise
            now = time.monotonic()
            since = _refused_since = _refused_since or now
            if now - since > STUCK_SECONDS or now - began > LONGEST_WAIT_SECONDS:
                raise
        else:
            if sql.startswith("BEGIN"):
                _refused_since = None
            return result
