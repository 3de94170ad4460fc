"""What all serializers share."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from engine import InvalidInput
from engine.names import look_up, quote, suggest, to_id

OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


class Shape(serializers.Serializer[Any]):
    """A response, or a part of one."""


class Body(serializers.Serializer[Any]):
    """A request's body, or a part of one. It refuses unknown fields, and takes null as left out."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            raise ValidationError({name[:64]: self._unknown(name) for name in unknown[:10]})
        return {name: value for name, value in super().to_internal_value(data).items() if value is not None}

    def _unknown(self, name: str) -> ErrorDetail:
        return ErrorDetail(f"There is no field {quote(name)}. {suggest(name, self.fields)}", "unknown_field")


class Nothing(Body):
    pass


class TextOrNull(serializers.CharField):
    """Shows an empty column as null."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: str) -> Any:
        return value or None


class Typed(serializers.CharField):
    """An id, as people type it."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=100, **options)

    def to_internal_value(self, data: Any) -> str:
        return to_id(super().to_internal_value(data))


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


def names(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


def numbers(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), **options)


def counts(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=serializers.IntegerField(), **options)


@cache
def _instance(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    # Building a serializer's fields costs more than using them, and these uses keep no state in it.
    return serializer()


def validated(serializer: type[serializers.Serializer[Any]], data: object) -> dict[str, Any]:
    values: dict[str, Any] = _instance(serializer).run_validation(data)
    return values


def shown(shape: type[Shape], value: object) -> dict[str, Any]:
    return _instance(shape).to_representation(value)
