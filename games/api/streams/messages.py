"""The types in which a stream asks for its news and gets it, and the format of Server-Sent Events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rest_framework.renderers import JSONRenderer

from games.api.streams.subscriptions import Subscription

MESSAGE_END = b"\n\n"
# Clients ignore it. It keeps proxies from closing a quiet connection.
COMMENT = b": waiting" + MESSAGE_END


class Progress(NamedTuple):
    """What a stream has sent so far."""

    # The `seq` of the last event or item.
    after: int
    # A hash of the game as the last message showed it.
    game_digest: bytes = b""


class Reader(NamedTuple):
    """A stream that asks for news."""

    subscription: Subscription
    progress: Progress


class News(NamedTuple):
    """What to send next on a stream. Streams that see the same thing get the same object."""

    # Empty if nothing has changed that the reader can see.
    text: bytes
    progress: Progress
    # The topic's version that the reader has then seen.
    version: str
    # Each of these reads the database and returns more text. So a very long message is never in memory as a whole.
    further_parts: Sequence[Callable[[], bytes]] = ()
    more_is_waiting: bool = False
    is_last: bool = False


def message_start(event: str, id: int) -> bytes:
    """After this come the message's data, on one line, and `MESSAGE_END`."""
    return f"event: {event}\nid: {id}\ndata: ".encode()


def to_json(value: object) -> bytes:
    """On one line, since JSON escapes the line breaks in a text."""
    rendered: bytes = JSONRenderer().render(value)
    return rendered
