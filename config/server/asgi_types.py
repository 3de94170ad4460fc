"""Type names for ASGI, the interface between the web server (uvicorn) and the layers in this package."""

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
