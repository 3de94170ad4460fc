"""Names as people type them, and as people read them."""

import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from unicodedata import normalize

from engine.errors import InvalidInput

# Of a name as it is typed.
MAX_LENGTH = 100

# The names that do not follow from an id, and the ids that earlier names lead to.
_TITLES: dict[str, str] = {}
_FORMER_IDS: dict[str, str] = {}


def register(card_id: str, name: str, former_id: str) -> None:
    if name:
        _TITLES[card_id] = name
    if former_id:
        _FORMER_IDS[former_id] = card_id


def to_id(typed: str) -> str:
    """`Throne Room`, `throne-room` and ` THRONE_ROOM ` all give `throne_room`."""
    words = re.split(r"[\s_\-\u2010-\u2015]+", re.sub(r"['\u2019]", "", normalize("NFKC", typed)).casefold())
    name = "_".join(filter(None, words))
    return _FORMER_IDS.get(name, name)


def title(name: str) -> str:
    return _TITLES.get(name) or name.replace("_", " ").title()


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


def bonus_text(cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> str:
    """Such as `+1 Card, +2 Actions`."""
    amounts = {"Card": cards, "Action": actions, "Buy": buys, "coin": coins}
    return ", ".join(f"+{plural(amount, noun)}" for noun, amount in amounts.items() if amount)
