"""What drf-spectacular cannot tell from the serializers by itself."""

from collections.abc import Mapping
from typing import Any

from drf_spectacular.openapi import AutoSchema

from engine.moves import MOVE_TYPES
from games.api.serializers.fields import DictById, OpenChoice
from games.api.serializers.setup import SEAT_KINDS
from games.api.serializers.tournaments import ENTRANT_KINDS

Schema = dict[str, Any]


class FieldSchemas(AutoSchema):
    def _map_serializer_field(self, field: Any, direction: Any, bypass_extensions: bool = False) -> Any:
        if isinstance(field, OpenChoice):
            return self._open_choice(field, direction)
        schema = super()._map_serializer_field(field, direction, bypass_extensions)  # type: ignore[no-untyped-call]
        return schema | {"maxProperties": field.max_length} if isinstance(field, DictById) else schema

    def _open_choice(self, field: OpenChoice, direction: Any) -> Schema:
        values = list(field.choices)
        kind = "integer" if isinstance(values[0], int) else "string"
        known = f"Known values: {', '.join(f'`{value}`' for value in values)}."
        return {
            "type": [kind, "null"] if field.allow_null else kind,
            "description": f"{field.help_text} {known}" if field.help_text else known,
            "x-extensible-enum": values,
        }


def refine_requests(result: Schema, **context: object) -> Schema:
    """A postprocessing hook. Requests refuse unknown fields, while responses may grow new ones."""
    schemas = result["components"]["schemas"]
    for name, schema in schemas.items():
        if name.endswith("Request"):
            schema["additionalProperties"] = False
    schemas["NewTokenRequest"]["dependentRequired"] = {"username": ["password"], "password": ["username"]}
    _make_union(schemas, "Move", "type", MOVE_TYPES)
    _make_union(schemas, "Seat", "kind", SEAT_KINDS)
    _make_union(schemas, "Entrant", "kind", {kind: SEAT_KINDS[kind] for kind in ENTRANT_KINDS})
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result


def _make_union(schemas: dict[str, Schema], noun: str, tag: str, variants: Mapping[str, str | None]) -> None:
    """Replace a request's schema by a union, with one schema for each value of its field `tag`.

    `variants` says which further field each value needs: a move of the type `buy` needs a `card`, for example.
    """
    whole = schemas[f"New{noun}Request"]
    shared = {name: field for name, field in whole["properties"].items() if name not in variants.values()}
    references = {}
    for value, own in variants.items():
        properties = shared | {tag: {"type": "string", "enum": [value]}}
        if own:
            properties[own] = _without_null(whole["properties"][own])
        name = f"{value.title().replace('_', '')}{noun}Request"
        description = f"The {noun.lower()} of the {tag} `{value}`."
        schemas[name] = whole | {"description": description, "properties": properties, "required": list(properties)}
        references[value] = f"#/components/schemas/{name}"
    schemas[f"New{noun}Request"] = {
        "description": whole["description"],
        "oneOf": [{"$ref": reference} for reference in references.values()],
        "discriminator": {"propertyName": tag, "mapping": references},
    }


def _without_null(field: Schema) -> Schema:
    (kind,) = set(field["type"]) - {"null"}
    return field | {"type": kind}
