"""Names as people type them, and as people read them."""

import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from unicodedata import normalize

from engine.errors import InvalidInput

# Of a name as it is typed.
MAX_LENGTH = 100


def to_id(typed: str) -> str:
    """`Throne Room`, `throne-room` and ` THRONE_ROOM ` all give `throne_room`."""
    words = re.split(r"[\s_\-\u2010-\u2015]+", re.sub(r"['\u2019]", "", normalize("NFKC", typed)).casefold())
    return "_".join(filter(None, words))


def title(name: str) -> str:
    return name.replace("_", " ").title()


def quote(typed: str) -> str:
    """Someone's text, made short and printable for a message."""
    return repr(typed if len(typed) <= 40 else typed[:40] + "…")


def suggest(typed: str, known: Collection[str]) -> str:
    """A sentence that points to the nearest of the known names."""
    nearest = get_close_matches(to_id(typed[:64]), list(known), n=1, cutoff=0)
    return f"Did you mean {nearest[0]!r}?" if nearest else "None is expected here."


def look_up(typed: str, known: Collection[str], noun: str, field: str = "") -> str:
    """The id among `known` that `typed` means."""
    name = typed if typed in known or len(typed) > MAX_LENGTH else to_id(typed)
    if name not in known:
        detail = f"There is no {noun} called {quote(typed)}. {suggest(typed, known)}"
        raise InvalidInput(field, "unknown_name", detail)
    # Interned, because ids are compared all the time, and identical strings compare fastest.
    return sys.intern(name)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
