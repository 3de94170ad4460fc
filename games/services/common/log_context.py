"""The request and the game that the current log lines are about, and the removal of secrets from those lines."""

import re
from contextvars import ContextVar

request_id: ContextVar[str] = ContextVar("request_id", default="-")
game_id: ContextVar[str] = ContextVar("game_id", default="-")

# Our own code logs no secrets, but a request's path or a library's error message can contain one.
_SECRETS = re.compile(
    r"""
    (?<=\bdom_)[\w-]{20,}                    # a token
    | (?<=whsec_)[\w+/=]+                    # a webhook's secret
    | (?<![\w.:-])[\w.-]+:\w{6}:[\w-]{43}    # a token in a mailed link
    | (?<=Failing\ row\ contains\ ).*        # PostgreSQL quotes the row that a constraint refuses
    | (?<=JSON\ data,\ line\ ).*             # and the JSON that it cannot read
    | \b[0-9a-f]{32}\b                       # a seed
    """,
    re.VERBOSE,
)


def without_secrets(text: str) -> str:
    return _SECRETS.sub("[hidden]", text)


def describe(error: Exception) -> str:
    """An error in one line, fit to show to an admin."""
    return without_secrets(f"{type(error).__name__}: {error}")
