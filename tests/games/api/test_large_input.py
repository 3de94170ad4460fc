"""Every list and mapping that a request may hold is refused by its size, before any entry is looked at."""

import json

import pytest

from engine import names
from tests.support.api import ME, document, field_errors, problem

MOST_BYTES = 4000


def containers(schema, path=()):
    """Each list and mapping in a schema, with its path."""
    if "$ref" in schema:
        schema = document()["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    for part in [*schema.get("oneOf", []), *schema.get("allOf", [])]:
        yield from containers(part, path)
    for name, field in schema.get("properties", {}).items():
        yield from containers(field, (*path, name))
    if "items" in schema:
        yield path, schema
        yield from containers(schema["items"], (*path, 0))
    elif isinstance(schema.get("additionalProperties"), dict):
        yield path, schema


def cases():
    for route, methods in document()["paths"].items():
        for method, operation in methods.items():
            if body := operation.get("requestBody"):
                for path, schema in containers(body["content"]["application/json"]["schema"]):
                    case = method.upper(), route.removeprefix("/api/v1"), path, schema
                    yield pytest.param(*case, id=f"{route} {'.'.join(map(str, path))}")


def body_with(path, value):
    for step in reversed(path):
        value = [value, {}] if step == 0 else {step: value}
    if path[0] == "position":
        return {"seats": [ME, ME], "position": {"seats": [{}, {}]} | value["position"]}
    return value


@pytest.fixture
def hints(monkeypatch):
    given, find = [], names.get_close_matches
    monkeypatch.setattr(
        names, "get_close_matches", lambda *words, **options: given.append(1) or find(*words, **options)
    )
    return given


@pytest.mark.parametrize(("method", "route", "path", "schema"), list(cases()))
def test_many_entries_get_a_short_answer_for_little_work(ada, hints, method, route, path, schema):
    for size in (20_000, schema.get("maxItems") or 100):
        entries = ["glod"] * size if "items" in schema else {f"{number:x}": 1 for number in range(size)}
        body = json.dumps(body_with(path, entries), separators=(",", ":"))
        hints.clear()
        answer = ada.request(method, route.format(id=ada.create()["id"]), raw=body)
        assert (problem(answer), len(answer.content) < MOST_BYTES) == ((400, "invalid"), True)
        assert len(hints) <= (1 if size == 20_000 else 10)
        if size == 20_000 and schema.get("maxItems"):
            assert field_errors(answer)[".".join(map(str, path))] == "max_length"


@pytest.mark.parametrize("huge", ["x" * 200_000, ["x"] * 40_000], ids=["text", "list"])
@pytest.mark.parametrize("field", ["seat_order", "preset", "rated", "rules", "tag", "seconds_to_move"])
def test_a_huge_value_is_not_sent_back(ada, field, huge):
    answer = ada.post("/games", {"seats": [ME, ME], field: huge})
    assert (list(field_errors(answer)), len(answer.content) < MOST_BYTES) == ([field], True)


def test_nothing_is_dropped_for_being_given_twice(ada):
    twice = ada.post("/tokens", raw='{"scopes": ["read"], "scopes": ["account"]}')
    assert (problem(twice), "'scopes' is given twice" in twice.json()["detail"]) == ((400, "malformed"), True)
    assert field_errors(ada.change(orders={"react": {"moat": "ask", "Moat": "always"}})) == {"orders.react": "unique"}
