"""Parses JSON that somebody else wrote, and says in plain words what is wrong with it.

`json.loads` does the parsing. This adds friendlier messages, and refuses what it would let through: a key that is given
twice, NaN and Infinity, and very deep nesting.
"""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, Final, NoReturn

from engine.errors import InvalidInput
from engine.names import quote

MAX_NESTING: Final = 20
# From here on, a float cannot hold every whole number.
_MAX_EXACT_FLOAT: Final = 2**53

# What people write by mistake, by the character at which the parser stops.
_MISTAKES: Final = {
    "'": "Text goes in double quotes",
    "\u201c": "Text goes in plain double quotes, not curly ones",
    "/": "JSON has no comments",
    "#": "JSON has no comments",
}


class _RepeatedKey(dict[str, Any]):
    """An object that has `key` twice. The parser does not know where it is, so `_check` reports it afterwards."""

    key: str


_CONTAINERS: Final = frozenset((dict, list, _RepeatedKey))


def parse_json(document: bytes | str, first_line: int = 1) -> object:
    """Parse strict JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark.

    `first_line` is the number that messages give to the document's first line, for when it is one line of a file.
    """
    try:
        value = json.loads(
            document,
            object_pairs_hook=_parse_object,
            parse_constant=_refuse_constant,
            parse_float=_parse_float,
        )
    except json.JSONDecodeError as error:
        raise InvalidInput("", "malformed", _explain(error, first_line)) from None
    except UnicodeDecodeError as error:
        raise InvalidInput("", "malformed", f"Not {error.encoding} text at byte {error.start}.") from None
    except InvalidInput:
        raise
    except ValueError:
        # Python refuses to read an integer of more than some thousands of digits.
        raise InvalidInput("", "malformed", "A number has too many digits.") from None
    except RecursionError:
        _refuse_nesting()
    if isinstance(value, dict | list):
        _check(value, ())
    return value


def _explain(error: json.JSONDecodeError, first_line: int) -> str:
    text, position = error.doc, error.pos
    before, after = text[:position].rstrip(), text[position:].lstrip()
    if not before and not after:
        return f"Not JSON at line {first_line}: It is empty."
    cause = _MISTAKES.get(after[:1], error.msg.removesuffix(" at"))
    # For a comma before a closing bracket, Python 3.13 and later point at the comma, and earlier versions at the
    # bracket.
    if "trailing comma" in error.msg:
        cause = "Remove this comma, since no entry follows it"
    elif before.endswith(",") and after.startswith(("]", "}")):
        cause, position = "Remove this comma, since no entry follows it", len(before) - 1
    elif error.msg.startswith("Unterminated string"):
        cause = "The text that starts here has no closing quote"
    elif not after:
        cause = "It ends before all its brackets are closed"
    # Made only to turn the position into a line and a column.
    place = json.JSONDecodeError(cause, text, position)
    return f"Not JSON at line {first_line - 1 + place.lineno}, column {place.colno}: {cause}."


def _check(container: dict[str, Any] | list[Any], path: tuple[object, ...]) -> None:
    """Refuse repeated keys and too deep nesting, in this container and in all that it holds."""
    if len(path) == MAX_NESTING:
        _refuse_nesting()
    if isinstance(container, _RepeatedKey):
        place = f" in {quote('.'.join(map(str, path)))}" if path else ""
        raise InvalidInput("", "malformed", f"The key {quote(container.key)} is given twice{place}.")
    entries: Iterable[tuple[object, Any]] = container.items() if isinstance(container, dict) else enumerate(container)
    # Skipping empty containers saves time. One can be at fault only by lying a level too deep.
    at_limit = len(path) + 1 == MAX_NESTING
    for key, inner in entries:
        if (inner or at_limit) and type(inner) in _CONTAINERS:
            _check(inner, (*path, key))


def _parse_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    parsed = dict(pairs)
    if len(parsed) < len(pairs):
        parsed = _RepeatedKey(parsed)
        counts = Counter(key for key, _ in pairs)
        parsed.key, _ = counts.most_common(1)[0]
    return parsed


def _refuse_nesting() -> NoReturn:
    raise InvalidInput("", "too_deep", f"The JSON is nested more than {MAX_NESTING} levels deep.") from None


def _refuse_constant(constant: str) -> NoReturn:
    raise InvalidInput("", "malformed", f"Not JSON: {constant} is no number.")


def _parse_float(digits: str) -> float | int:
    """Read 4.0 as the integer 4, because spreadsheets and some JSON writers write whole numbers that way."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < _MAX_EXACT_FLOAT else number
