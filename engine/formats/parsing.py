"""Parses JSON that somebody else wrote, and says in plain words what is wrong with it."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, Final, NoReturn

from engine.errors import InvalidInput
from engine.names import quote

MAX_NESTING: Final = 20

# What people write by mistake, by the character at which the parser stops.
_MISTAKES: Final = {
    "'": "Text goes in double quotes",
    "\u201c": "Text goes in plain double quotes, not curly ones",
    "/": "JSON has no comments",
    "#": "JSON has no comments",
}


class _RepeatedKey(dict[str, Any]):
    """Stands in for an object that names `key` twice, until the object's place is known."""

    key: str


_CONTAINERS: Final = frozenset((dict, list, _RepeatedKey))


def parse_json(document: bytes | str, first_line: int = 1) -> object:
    """Parse strict JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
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
        # Python's own limit, of some thousands.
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
    # Python stops at such a comma from 3.13 on, and before that at the bracket.
    if "trailing comma" in error.msg:
        cause = "Remove this comma, since no entry follows it"
    elif before.endswith(",") and after.startswith(("]", "}")):
        cause, position = "Remove this comma, since no entry follows it", len(before) - 1
    elif not after:
        cause = "It ends before all its brackets are closed"
    place = json.JSONDecodeError(cause, text, position)
    return f"Not JSON at line {first_line - 1 + place.lineno}, column {place.colno}: {cause}."


def _check(container: dict[str, Any] | list[Any], path: tuple[object, ...]) -> None:
    if len(path) == MAX_NESTING:
        _refuse_nesting()
    if isinstance(container, _RepeatedKey):
        place = f" in {quote('.'.join(map(str, path)))}" if path else ""
        raise InvalidInput("", "malformed", f"The key {quote(container.key)} is given twice{place}.")
    entries: Iterable[tuple[object, Any]] = container.items() if isinstance(container, dict) else enumerate(container)
    # An empty one matters only if it is a level too many.
    at_limit = len(path) + 1 == MAX_NESTING
    for key, inner in entries:
        if (inner or at_limit) and type(inner) in _CONTAINERS:
            _check(inner, (*path, key))


def _parse_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    parsed = dict(pairs)
    if len(parsed) < len(pairs):
        parsed = _RepeatedKey(parsed)
        [(parsed.key, _)] = Counter(key for key, _ in pairs).most_common(1)
    return parsed


def _refuse_nesting() -> NoReturn:
    raise InvalidInput("", "too_deep", f"The JSON is nested more than {MAX_NESTING} levels deep.") from None


def _refuse_constant(constant: str) -> NoReturn:
    raise InvalidInput("", "malformed", f"Not JSON: {constant} is no number.")


def _parse_float(digits: str) -> float | int:
    """Spreadsheets and some JSON writers make 4.0 of 4."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number
