"""Type names and helpers for ASGI, the interface between the web server (uvicorn) and the layers in this package."""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

# What is known of a request before its body: method, path, headers and so on.
Scope = MutableMapping[str, Any]
Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]


async def wait_for_disconnect(receive: Receive) -> None:
    """Return when the client has closed its connection."""
    while (await receive())["type"] != "http.disconnect":
        pass


def after_body(body: bytes, receive: Receive) -> Receive:
    """For a request whose body has been read already: a `Receive` that gives the body again, and then goes on."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_body_first() -> Message:
        return unread.pop() if unread else await receive()

    return receive_body_first


def take_header(message: Message, name: str) -> str | None:
    """Remove a header from a message of a response, and return its value. None if the message has no such header."""
    wanted = name.lower().encode()
    value: bytes | None = dict(message.get("headers", ())).get(wanted)
    if value is None:
        return None
    message["headers"] = [header for header in message["headers"] if header[0] != wanted]
    return value.decode("latin-1")
