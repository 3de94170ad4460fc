"""Converts between ids ("kings_court"), names as people type them, and names for display ("King's Court").

It also has the small helpers with which the engine words its messages.
"""

import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from unicodedata import normalize

from engine.errors import InvalidInput

# Typed text that is longer than this is never taken for a name.
MAX_LENGTH = 100
# How many characters of someone's text a message repeats.
MAX_QUOTED_LENGTH = 40
# How many characters are compared in the search for a similar name, which is slow for long text.
_MAX_COMPARED_LENGTH = 64

# Straight and curly apostrophes.
_APOSTROPHES = re.compile(r"['\u2019]")
# Spaces, underscores, and all kinds of hyphen and dash.
_WORD_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")

# Display names that cannot be made from the id, by id.
_TITLES: dict[str, str] = {}
# For a card that has been renamed: its present id, by its former one.
_FORMER_IDS: dict[str, str] = {}


def register(card_id: str, name: str, former_id: str) -> None:
    """Record a card's display name and its former id. Either may be empty."""
    if name:
        _TITLES[card_id] = name
    if former_id:
        _FORMER_IDS[former_id] = card_id


def to_id(typed: str) -> str:
    """`Throne Room`, `throne-room` and ` THRONE_ROOM ` all give `throne_room`."""
    plain = _APOSTROPHES.sub("", normalize("NFKC", typed)).casefold()
    name = "_".join(word for word in _WORD_SEPARATORS.split(plain) if word)
    return _FORMER_IDS.get(name, name)


def title(name: str) -> str:
    """The display name for an id."""
    return _TITLES.get(name) or name.replace("_", " ").title()


def quote(typed: str) -> str:
    """Someone's text, made short and printable for a message."""
    return repr(typed if len(typed) <= MAX_QUOTED_LENGTH else typed[:MAX_QUOTED_LENGTH] + "…")


def suggest(typed: str, known: Collection[str]) -> str:
    """A sentence that suggests the known name which is most like the typed one."""
    nearest = get_close_matches(to_id(typed[:_MAX_COMPARED_LENGTH]), list(known), n=1, cutoff=0)
    return f"Did you mean {nearest[0]!r}?" if nearest else "None is expected here."


def look_up(typed: str, known: Collection[str], noun: str, field: str = "") -> str:
    """The id among `known` that `typed` means. Otherwise `InvalidInput` says that there is no such `noun`."""
    name = typed if typed in known or len(typed) > MAX_LENGTH else to_id(typed)
    if name not in known:
        detail = f"There is no {noun} called {quote(typed)}. {suggest(typed, known)}"
        raise InvalidInput(field, "unknown_name", detail)
    # Interned, because ids are compared all the time, and identical strings compare fastest.
    return sys.intern(name)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def bonus_text(cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> str:
    """A bonus in words, such as "+1 Card, +2 Actions"."""
    amounts = {"Card": cards, "Action": actions, "Buy": buys, "coin": coins}
    return ", ".join(f"+{plural(amount, noun)}" for noun, amount in amounts.items() if amount)
