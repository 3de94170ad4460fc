"""Decides how long a write waits for SQLite's lock, of which there is one for the whole database.

There are two reasons to wait. On a busy server our own threads take turns with the lock, and waiting long is right.
If another program has taken the lock and keeps it, the client should get its 503 soon. SQLite's own timeout cannot tell
the two apart. So that is kept short, and a statement is tried again for as long as some thread is getting the lock.
"""

import sqlite3
import time
from collections.abc import Callable
from typing import Any

from django.db import OperationalError

MILLISECONDS_PER_TRY = 100
# Give up when no thread of this process has got the lock for this long.
STUCK_SECONDS = 2.5
# Give up after this long even if other threads are getting it.
LONGEST_WAIT_SECONDS = 20.0

# When a thread was first refused the lock, or None if any thread has got it since.
_all_refused_since: float | None = None


def retry_while_locked(connection: Any) -> None:
    """Make every statement on this Django connection wait for the lock as described above."""
    connection.connection.execute(f"PRAGMA busy_timeout = {MILLISECONDS_PER_TRY}")
    # Django keeps the wrappers when it reconnects.
    if _execute_with_retries not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _execute_with_retries)


def _execute_with_retries(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    global _all_refused_since
    first_try_at = time.monotonic()
    while True:
        try:
            result = execute(sql, *arguments)
        except OperationalError as error:
            if getattr(error.__cause__, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise
            now = time.monotonic()
            # Read once, because another thread may reset it at any moment.
            refused_since = _all_refused_since or now
            _all_refused_since = refused_since
            if now - refused_since > STUCK_SECONDS or now - first_try_at > LONGEST_WAIT_SECONDS:
                raise
        else:
            # It is BEGIN that takes the lock.
            if sql.startswith("BEGIN"):
                _all_refused_since = None
            return result
