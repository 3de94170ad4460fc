"""`Node`, for checking parsed JSON that somebody else wrote. Every error names the path to the wrong value.

For example, `Node(data)["turn"]["coins"].default(0).integer(0, 99)` returns the number, or raises an `InvalidInput`
whose field is "turn.coins".
"""

import re
from collections.abc import Collection, Iterator
from typing import NoReturn, TypeVar

from engine.errors import InvalidInput
from engine.names import MAX_QUOTED_LENGTH, look_up, quote, suggest, title

T = TypeVar("T")


class Node:
    """A JSON value, and the path at which it was found. A field that is null counts as left out."""

    def __init__(self, value: object, path: str = "") -> None:
        self.value = value
        self.path = path

    @property
    def present(self) -> bool:
        return self.value is not None

    def refuse(self, code: str, detail: str) -> NoReturn:
        raise InvalidInput(self.path, code, detail)

    def default(self, value: object) -> "Node":
        """This node or, if it is left out, one with that value in its place."""
        return self if self.present else Node(value, self.path)

    def __getitem__(self, key: str) -> "Node":
        return self._child(key, self._expect(dict, "an object").get(key))

    def entries(self) -> Iterator[tuple["Node", "Node"]]:
        """An object's keys, each with its value. This is lazy, so a huge object is refused at its first fault."""
        pairs = self._expect(dict, "an object").items()
        return ((self._child(key, key), self._child(key, value)) for key, value in pairs)

    def by_name(self, known: Collection[str], noun: str) -> dict[str, "Node"]:
        """The values of an object whose keys are names as people type them, keyed by the ids of those names."""
        values: dict[str, Node] = {}
        for key, value in self.entries():
            if (name := key.name(known, noun)) in values:
                key.refuse("unique", f"{title(name)} is named more than once.")
            values[name] = value
        return values

    def only(self, *fields: str) -> "Node":
        """Refuse an object that has any other fields than these. Returns this node."""
        for key, _ in self.entries():
            if (name := key.text()) not in fields:
                key.refuse("unknown_field", f"There is no field {quote(name)}. {suggest(name, fields)}")
        return self

    def length(self, at_least: int = 0, at_most: int | None = None) -> int:
        """The length of a list, which must be within these bounds."""
        length = len(self._expect(list, "a list", "not_a_list"))
        if length < at_least:
            self.refuse("min_length", f"Expected at least {at_least} entries, not {length}.")
        if at_most is not None and length > at_most:
            self.refuse("max_length", f"Expected at most {at_most} entries, not {length}.")
        return length

    def items(self, at_least: int = 0, at_most: int | None = None) -> list["Node"]:
        self.length(at_least, at_most)
        return [self._child(index, value) for index, value in enumerate(self._expect(list, "a list"))]

    def integer(self, lowest: int, highest: int) -> int:
        number = self._expect(int, "a whole number")
        if not lowest <= number <= highest:
            code = "min_value" if number < lowest else "max_value"
            self.refuse(code, f"Expected a number from {lowest} to {highest}.")
        return number

    def boolean(self) -> bool:
        return self._expect(bool, "true or false")

    def text(self) -> str:
        text = self._expect(str, "text")
        # JSON can spell half of a surrogate pair, such as "\ud800", but such text cannot be encoded or stored.
        if not text.isascii() and re.search("[\ud800-\udfff]", text):
            self.refuse("invalid", "The text holds half of a surrogate pair.")
        return text

    def name(self, known: Collection[str], noun: str) -> str:
        """The id among `known` that this text means."""
        return look_up(self.text(), known, noun, self.path)

    def _child(self, key: object, value: object) -> "Node":
        segment = str(key) if str(key).isprintable() and len(str(key)) <= MAX_QUOTED_LENGTH else quote(str(key))
        return Node(value, f"{self.path}.{segment}" if self.path else segment)

    def _expect(self, kind: type[T], wanted: str, code: str = "invalid") -> T:
        """The value, which must be of that type. `wanted` is the type in words. True and false are not integers."""
        value = self.value
        if value is None:
            self.refuse("required", f"Expected {wanted}, but it is missing.")
        if not isinstance(value, kind) or (kind is int and type(value) is bool):
            self.refuse(code, f"Expected {wanted}.")
        return value
