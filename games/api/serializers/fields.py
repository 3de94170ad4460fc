"""Fields that DRF lacks."""

from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from engine import InvalidInput
from engine.names import MAX_LENGTH, look_up, title, to_id
from games.services.common import game_time

# A refusal names at most this many errors, and checking a list stops once it has found as many.
MAX_ERRORS = 10


class BoundedList(serializers.ListField):
    """A list in a request. Unlike DRF's, it checks its length before it looks at any entry."""

    def __init__(self, child: serializers.Field[Any, Any, Any, Any], *, max_length: int, **options: Any) -> None:
        super().__init__(child=child, max_length=max_length, **options)

    def run_child_validation(self, data: Any) -> list[Any]:
        if self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        values, errors = [], {}
        for index, entry in enumerate(data):
            try:
                values.append(self.child.run_validation(entry))
            except ValidationError as error:
                errors[str(index)] = error.detail
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ValidationError(errors)
        return values


class DictById(serializers.DictField):
    """A mapping in a request, whose keys are known ids as people type them. Its size is checked first."""

    max_length = 100

    def __init__(self, child: serializers.Field[Any, Any, Any, Any], *, key: "KnownId", **options: Any) -> None:
        super().__init__(child=child, **options)
        self.key = key

    def run_child_validation(self, data: Any) -> dict[str, Any]:
        if len(data) > self.max_length:
            raise ValidationError(f"Ensure this field has no more than {self.max_length} entries.", "max_length")
        by_id = {}
        for typed, value in data.items():
            if (name := self.key.run_validation(typed)) in by_id:
                raise ValidationError(f"{title(name)} is named more than once.", "unique")
            by_id[name] = value
        return dict(super().run_child_validation(by_id))


class TypedId(serializers.CharField):
    """An id in any of the ways that people type it: "Throne Room" becomes `throne_room`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_LENGTH, **options)

    def to_internal_value(self, data: Any) -> str:
        if len(text := super().to_internal_value(data)) > MAX_LENGTH:
            self.fail("max_length", max_length=MAX_LENGTH)
        return to_id(text)


class KnownId(TypedId):
    """A `TypedId` that must be one of `known`. The error for any other suggests the nearest."""

    def __init__(self, known: Collection[str], noun: str, **options: Any) -> None:
        super().__init__(**options)
        self.known, self.noun = known, noun

    def __deepcopy__(self, memo: object) -> "KnownId":
        # DRF deep-copies a field's arguments whenever it builds a serializer. `known` can be all cards, so share it.
        return KnownId(self.known, self.noun, **self._kwargs)  # type: ignore[attr-defined]

    def to_internal_value(self, data: Any) -> str:
        try:
            return look_up(super().to_internal_value(data), self.known, self.noun)
        except InvalidInput as error:
            raise ValidationError(error.detail, error.code) from None


class OpenChoice(serializers.ChoiceField):
    """One of a list of values to which a later release may add.

    The OpenAPI document lists them, but not as an `enum`, for which generated clients would refuse any new value.
    All choices in responses are open, and so are those that a client may copy from a response into a request.
    """

    def __init__(self, choices: Iterable[str | int], **options: Any) -> None:
        super().__init__(list(choices), **options)


class TextOrNull(serializers.CharField):
    """Shows an empty column as null."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


class OneLine(serializers.CharField):
    """Text for others to read. Line breaks and runs of spaces become one space."""

    def to_internal_value(self, data: Any) -> str:
        return " ".join(super().to_internal_value(data).split())


class Deadline(serializers.DateTimeField):
    """Shows a moment of game time as a time of day."""

    def to_representation(self, value: datetime) -> Any:
        return super().to_representation(game_time.to_time_of_day(value))


def string_list(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def integer_list(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def counts_by_name(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), **options)
