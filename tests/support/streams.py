"""Reading Server-Sent Events."""

import json
from contextlib import contextmanager
from typing import Any, NamedTuple

from tests.support.processes import HTTP


class Message(NamedTuple):
    event: str
    id: int
    data: Any


def parse(lines):
    """Yields the messages in these lines, and skips the comments."""
    fields = {}
    for line in lines:
        name, _, value = line.partition(": ")
        if name:
            fields[name] = value
        elif not line and fields:
            yield Message(fields["event"], int(fields["id"]), json.loads(fields["data"]))
            fields = {}


@contextmanager
def listening(account, path, **headers):
    """The messages of a stream from a running server."""
    with HTTP.stream("GET", f"{account.url}/api/v1{path}", headers=account.headers | headers) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["Content-Type"] == "text/event-stream"
        assert not [name for name in response.headers if name.startswith("x-dominion")]
        yield parse(response.iter_lines())
