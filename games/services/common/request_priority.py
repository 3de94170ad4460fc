"""Makes background work pause while requests are coming in.

This matters when the workers run in the web server's process, where they compete with it for the CPU and for SQLite's
single write lock.
"""

import time

RECENT_SECONDS = 0.02
PAUSE_SECONDS = 0.08

_last_request_at = float("-inf")


def note_request() -> None:
    global _last_request_at
    _last_request_at = time.monotonic()


def give_way() -> None:
    """Sleep briefly if a request has just come in. Call this from work that nobody is waiting for."""
    if time.monotonic() - _last_request_at < RECENT_SECONDS:
        time.sleep(PAUSE_SECONDS)
