"""Fields that DRF lacks."""

from collections.abc import Collection, Iterable
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from engine import InvalidInput
from engine.names import MAX_LENGTH, look_up, title, to_id

# An answer names at most so many faults, and no more are looked for in a list.
MAX_ERRORS = 10


class Entries(serializers.ListField):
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


class ByName(serializers.DictField):
    """A mapping in a request, whose keys are known ids as people type them. Its size is checked first."""

    max_length = 100

    def __init__(self, child: serializers.Field[Any, Any, Any, Any], *, key: "Name", **options: Any) -> None:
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


class Typed(serializers.CharField):
    """An id, as people type it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MAX_LENGTH, **options)

    def to_internal_value(self, data: Any) -> str:
        if len(text := super().to_internal_value(data)) > MAX_LENGTH:
            self.fail("max_length", max_length=MAX_LENGTH)
        return to_id(text)


class Name(Typed):
    """One of the known ids, as people type it."""

    def __init__(self, known: Collection[str], noun: str, **options: Any) -> None:
        super().__init__(**options)
        self.known, self.noun = known, noun

    def __deepcopy__(self, memo: object) -> "Name":
        # DRF copies a field's arguments for every request, and the catalogue must not be among them.
        return Name(self.known, self.noun, **self._kwargs)  # type: ignore[attr-defined]

    def to_internal_value(self, data: Any) -> str:
        try:
            return look_up(super().to_internal_value(data), self.known, self.noun)
        except InvalidInput as error:
            raise ValidationError(error.detail, error.code) from None


class OpenChoice(serializers.ChoiceField):
    """One of some values, to which a later release may add. The document lists them, but as no closed `enum`.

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


def names(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def numbers(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def counts(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), **options)
