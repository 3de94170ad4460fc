"""The view's half of a stream.

A view never waits. It checks the request, and answers with no body, but with a header that holds a `Subscription`.
`config.server.streams` keeps that response open, and asks `news` what to send on it whenever something has changed.
"""

import json
from typing import NamedTuple
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from games.api.waiting import check_open_waits
from games.services.common import wakeups

HEADER = "X-Dominion-Stream"
MEDIA_TYPE = "text/event-stream"


class Subscription(NamedTuple):
    """Who has opened a stream, and to what."""

    # The account or address whose limit of waiting requests the stream counts against.
    caller: str
    # These two are None for a caller without a token.
    player_id: int | None
    token_id: int | None
    # The `seq` of the last event or item that the client had when it opened the stream.
    after: int
    # None for the player's inbox.
    game_id: str | None = None
    requested_seat: int | None = None
    has_invite_code: bool = False

    @property
    def topic(self) -> str:
        if self.game_id is not None:
            return wakeups.game_topic(UUID(self.game_id))
        assert self.player_id is not None
        return wakeups.inbox_topic(self.player_id)

    @classmethod
    def from_header(cls, value: str) -> "Subscription":
        return cls(*json.loads(value))


def open_stream(request: Request, subscription: Subscription) -> HttpResponse:
    check_open_waits(request)
    headers = {
        HEADER: json.dumps(subscription),
        "Cache-Control": "no-store, no-transform",
        # Or nginx would collect the messages until it has a buffer full of them.
        "X-Accel-Buffering": "no",
    }
    return HttpResponse(content_type=MEDIA_TYPE, headers=headers)
