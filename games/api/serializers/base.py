"""What all serializers share. A serializer's docstring is its description in the OpenAPI document."""

from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from engine.names import quote, suggest
from games.api.serializers.fields import MAX_ERRORS

OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


class Shape(serializers.Serializer[Any]):
    """A response, or a part of one."""


class Body(serializers.Serializer[Any]):
    """A request's body, or a part of one. It refuses unknown fields, and takes null as left out."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = islice((name for name in data if name not in self.fields), MAX_ERRORS)
            if errors := {name[:64]: self._unknown(name) for name in unknown}:
                raise ValidationError(errors)
        return {name: value for name, value in super().to_internal_value(data).items() if value is not None}

    def _unknown(self, name: str) -> ErrorDetail:
        return ErrorDetail(f"There is no field {quote(name)}. {suggest(name, self.fields)}", "unknown_field")


class Nothing(Body):
    pass


@cache
def _instance(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    # Building a serializer's fields costs more than using them, and these uses keep no state in it.
    return serializer()


def validated(serializer: type[serializers.Serializer[Any]], data: object) -> dict[str, Any]:
    values: dict[str, Any] = _instance(serializer).run_validation(data)
    return values


def shown(shape: type[Shape], value: object) -> dict[str, Any]:
    return _instance(shape).to_representation(value)
