"""The view's half of a long poll. The other half is `config.longpoll`, which waits without holding a thread."""

from rest_framework.response import Response

HEADER = "X-Dominion-Wait"


def nothing_yet(response: Response, topic: str, seconds: float) -> Response:
    """Mark a response as the one to send if nothing happens on `topic` within that time."""
    if seconds > 0:
        response[HEADER] = f"{topic} {seconds}"
    return response
