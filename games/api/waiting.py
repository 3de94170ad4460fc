"""The view's half of a long poll.

A view never waits. If it has nothing new, it answers at once, with a header that names what to wait for.
`config.server.longpoll` holds that answer back, and calls the view again when something has changed.
"""

from typing import NamedTuple

from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.auth import caller_of, token_id_of
from games.services.common import quotas
from games.services.common.errors import LimitReached

HEADER = "X-Dominion-Wait"
# A key of the ASGI scope, which says why a view is called once more for the same request.
REPEAT_REASON = "dominion.repeat_reason"
WOKEN, TOO_MANY_WAITS = "woken", "too_many_waits"


class WaitInstruction(NamedTuple):
    """What a view says in `HEADER`."""

    topic: str
    # The topic's version that the answer shows. See `services.common.topic_versions`.
    version: str
    # Counted from the arrival of the request.
    seconds: float
    # Whether the answer will be out of date when the time is up, even if nothing has happened.
    goes_stale: bool
    token_id: int | None
    # The account or address whose limit of waiting requests this one counts against.
    caller: str

    def to_header(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def from_header(cls, value: str) -> "WaitInstruction":
        topic, version, seconds, goes_stale, token_id, caller = value.split(" ", 5)
        token = None if token_id == "None" else int(token_id)
        return cls(topic, version, float(seconds), goes_stale == "True", token, caller)


def repeat_reason(request: HttpRequest) -> str | None:
    """None on the first call for a request."""
    reason: str | None = request.META.get("asgi.scope", {}).get(REPEAT_REASON)
    return reason


def check_open_waits(request: Request) -> None:
    """Word the refusal, if `config.server` has found that the caller has too many long polls and streams open."""
    if repeat_reason(request) == TOO_MANY_WAITS:
        raise LimitReached(
            f"At most {quotas.OPEN_WAITS} long polls and streams may be open at once. "
            "One on /me/inbox or /me/stream follows all your games."
        )


def hold_until_change(
    request: Request, response: Response, topic: str, version: str, seconds: float, *, goes_stale: bool = False
) -> Response:
    """Mark a response as the one to send if nothing happens on `topic` within that time."""
    check_open_waits(request)
    if seconds > 0:
        instruction = WaitInstruction(topic, version, seconds, goes_stale, token_id_of(request), caller_of(request).key)
        response[HEADER] = instruction.to_header()
    return response
