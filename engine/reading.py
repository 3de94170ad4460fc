"""Reads JSON that somebody else wrote, and names the place of whatever is wrong with it."""

import json
from collections.abc import Collection
from typing import Final, NoReturn, TypeVar

from engine.errors import InvalidInput
from engine.names import look_up, quote, suggest

T = TypeVar("T")

MAX_NESTING: Final = 20


def parse_json(document: bytes | str, first_line: int = 1) -> object:
    """Parse strict JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    too_deep = InvalidInput("", "too_deep", f"The JSON is nested more than {MAX_NESTING} levels deep.")
    try:
        value = json.loads(
            document, parse_constant=_refuse_constant, parse_int=_parse_integer, parse_float=_parse_float
        )
    except json.JSONDecodeError as error:
        place = f"line {first_line - 1 + error.lineno}, column {error.colno}"
        detail = f"Not JSON at {place}: {error.msg.removesuffix(' at')}."
        raise InvalidInput("", "malformed", detail) from None
    except UnicodeDecodeError as error:
        raise InvalidInput("", "malformed", f"Not {error.encoding} text at byte {error.start}.") from None
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(MAX_NESTING):
        level = [child for parent in level for child in _children(parent)]
    if any(isinstance(inner, dict | list) for inner in level):
        raise too_deep
    return value


def _children(value: object) -> Collection[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _refuse_constant(constant: str) -> NoReturn:
    raise InvalidInput("", "malformed", f"Not JSON: {constant} is no number.")


def _parse_integer(digits: str) -> int:
    if len(digits) > 100:
        raise InvalidInput("", "malformed", "A number has more than 100 digits.")
    return int(digits)


def _parse_float(digits: str) -> float | int:
    """Spreadsheets and some JSON writers make 4.0 of 4."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


class Node:
    """A JSON value and its path. A field that is null counts as left out."""

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    @property
    def present(self) -> bool:
        return self.value is not None

    def refuse(self, code: str, detail: str) -> NoReturn:
        raise InvalidInput(self.path, code, detail)

    def default(self, value: object) -> "Node":
        return self if self.present else Node(value, self.path)

    def __getitem__(self, key: str) -> "Node":
        return self._child(key, self._as(dict, "an object").get(key))

    def entries(self) -> list[tuple["Node", "Node"]]:
        """An object's keys, each with its value."""
        pairs = self._as(dict, "an object").items()
        return [(self._child(key, key), self._child(key, value)) for key, value in pairs]

    def only(self, *fields: str) -> "Node":
        """This object, provided that it has no other fields."""
        for key, _ in self.entries():
            if (name := key.text()) not in fields:
                key.refuse("unknown_field", f"There is no field {quote(name)}. {suggest(name, fields)}")
        return self

    def items(self, at_least: int = 0, at_most: int | None = None) -> list["Node"]:
        values = self._as(list, "a list", "not_a_list")
        if len(values) < at_least:
            self.refuse("min_length", f"Expected at least {at_least} entries, not {len(values)}.")
        if at_most is not None and len(values) > at_most:
            self.refuse("max_length", f"Expected at most {at_most} entries, not {len(values)}.")
        return [self._child(index, value) for index, value in enumerate(values)]

    def integer(self, lowest: int, highest: int) -> int:
        number = self._as(int, "a whole number")
        if not lowest <= number <= highest:
            code = "min_value" if number < lowest else "max_value"
            self.refuse(code, f"Expected a number from {lowest} to {highest}.")
        return number

    def boolean(self) -> bool:
        return self._as(bool, "true or false")

    def text(self) -> str:
        text = self._as(str, "text")
        if not text.isascii() and any("\ud800" <= character <= "\udfff" for character in text):
            self.refuse("invalid", "The text holds half of a surrogate pair.")
        return text

    def name(self, known: Collection[str], noun: str) -> str:
        return look_up(self.text(), known, noun, self.path)

    def _child(self, key: object, value: object) -> "Node":
        step = str(key) if str(key).isprintable() and len(str(key)) <= 40 else quote(str(key))
        return Node(value, f"{self.path}.{step}" if self.path else step)

    def _as(self, kind: type[T], wanted: str, code: str = "invalid") -> T:
        value = self.value
        if value is None:
            self.refuse("required", f"Expected {wanted}, but it is missing.")
        if not isinstance(value, kind) or (kind is int and type(value) is bool):
            self.refuse(code, f"Expected {wanted}.")
        return value
