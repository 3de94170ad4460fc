"""Lets requests go first, where workers share a process and SQLite's one lock with them."""

import time

RECENT_SECONDS = 0.02
PAUSE_SECONDS = 0.08

_last_request_at = float("-inf")


def note_request() -> None:
    global _last_request_at
    _last_request_at = time.monotonic()


def give_way() -> None:
    """Pause if requests are coming in. For work that is in no hurry."""
    if time.monotonic() - _last_request_at < RECENT_SECONDS:
        time.sleep(PAUSE_SECONDS)
