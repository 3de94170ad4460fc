"""What all serializers share. A serializer's docstring is its description in the OpenAPI document."""

from collections.abc import Mapping
from functools import cache
from itertools import islice
from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError

from engine.names import quote, suggest
from games.api.serializers.fields import MAX_ERRORS

LONGEST_NAME_SHOWN = 64
# For a request's field that may be left out or null.
OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


class Output(serializers.Serializer[Any]):
    """A response, or a part of one."""


class Input(serializers.Serializer[Any]):
    """A request's body, or a part of one. It refuses unknown fields, and takes null as left out."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping):
            unknown = islice((name for name in data if name not in self.fields), MAX_ERRORS)
            if errors := {name[:LONGEST_NAME_SHOWN]: self._unknown(name) for name in unknown}:
                raise ValidationError(errors)
        return {name: value for name, value in super().to_internal_value(data).items() if value is not None}

    def _unknown(self, name: str) -> ErrorDetail:
        return ErrorDetail(f"There is no field {quote(name)}. {suggest(name, self.fields)}", "unknown_field")


class EmptyBody(Input):
    """For a request that takes no fields, so that any which it sends are refused."""


@cache
def _instance(serializer: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    # Building a serializer's fields costs more than using them, and neither function below keeps any state in it.
    return serializer()


def validated(serializer: type[serializers.Serializer[Any]], data: object) -> dict[str, Any]:
    """A request's body or query as Python values. Invalid data raises the error that becomes a 400."""
    values: dict[str, Any] = _instance(serializer).run_validation(data)
    return values


def serialize(serializer: type[Output], value: object) -> dict[str, Any]:
    return _instance(serializer).to_representation(value)
