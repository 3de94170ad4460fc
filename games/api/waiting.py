"""The view's half of a long poll.

A view never waits. If it has nothing new, it answers at once, with a header that names what to wait for.
`config.server.longpoll` holds that answer back, and calls the view again when something has changed.
"""

from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.auth import caller_of
from games.services.common import quotas
from games.services.common.errors import LimitReached

HEADER = "X-Dominion-Wait"
# A key of the ASGI scope, which says why a view is called once more for the same request.
REPEAT_REASON = "dominion.repeat_reason"
WOKEN, TOO_MANY_WAITS = "woken", "too_many_waits"


def repeat_reason(request: HttpRequest) -> str | None:
    """None on the first call for a request."""
    reason: str | None = request.META.get("asgi.scope", {}).get(REPEAT_REASON)
    return reason


def hold_until_change(request: Request, response: Response, topic: str, seconds: float) -> Response:
    """Mark a response as the one to send if nothing happens on `topic` within that time."""
    if repeat_reason(request) == TOO_MANY_WAITS:
        detail = f"At most {quotas.OPEN_WAITS} requests may wait at once. One on /me/inbox follows all your games."
        raise LimitReached(detail)
    if seconds > 0:
        response[HEADER] = f"{topic} {seconds} {caller_of(request).key}"
    return response
