"""Each value of each documented body and query, replaced in turn by something odd."""

import json
from urllib.parse import quote

import pytest
from django.db import transaction

from tests.support.api import ME, document

ODD = ['"a\\u0000b"', '"\\ud800"', "9" * 99, f'"{"9" * 5000}"', "-1e999", "[" * 19 + "]" * 19, '{"\\u0000\\udc00": 1}']
ODD_QUERIES = ["%00", "%ED%A0%80", "9" * 30, "9" * 5000, "nan", "-inf", "1e999", "cD0lMDA=", "bz0tMSZwPTk5OTk5"]
MARK = "<odd>"


def operations():
    for path, methods in document()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.removeprefix("/api/v1"), operation


def spoilt(value):
    """Copies of a JSON value, each with the mark in another place, keys included."""
    yield MARK
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: changed} for changed in spoilt(inner))
        yield {**value, MARK: 1}
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in spoilt(value[0]))


@pytest.fixture
def game(ada, settings):
    settings.RATE_LIMITS = False
    return ada.move(ada.create(ME, ME), "play_treasures")


def answer(ada, method, path, **options):
    with transaction.atomic():
        response = ada.request(method, path, **options)
        transaction.set_rollback(True)
    return response.status_code


def test_in_bodies(ada, game):
    tried = 0
    for method, path, operation in operations():
        for example in (
            operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("examples", {}).values()
        ):
            body = example["value"] | ({"decision": game["decision"]["id"]} if "decision" in example["value"] else {})
            for text in (json.dumps(marked).replace(f'"{MARK}"', odd) for marked in spoilt(body) for odd in ODD):
                assert answer(ada, method, path.format(id=game["id"]), raw=text) < 500, (path, text[:300])
                tried += 1
    assert tried > 500


def test_in_queries_paths_and_headers(ada, game):
    for method, path, operation in operations():
        real = path.format(id=game["id"] if "games" in path else 1, name="ada")
        for parameter in operation.get("parameters", []):
            for odd in ODD_QUERIES:
                url = {"query": f"{real}?{parameter['name']}={odd}", "path": path.format(id=odd, name=odd)}
                headers = {parameter["name"]: "\xff\0" + odd} if parameter["in"] == "header" else {}
                body = {"seats": [ME, ME]} if headers else {}
                status = answer(ada, method, url.get(parameter["in"], real), body=body, headers=headers)
                assert status < 500, (path, parameter["name"], odd[:40])


@pytest.mark.parametrize("odd", ["\0", "9" * 5000, "'; --"])
def test_in_the_admin(admin_client, client, game, odd):
    for model in ("game", "seat", "move", "player", "webhook", "delivery", "letter"):
        for rest in (f"?q={quote(odd)}", f"?overdue={quote(odd)}", f"{quote(odd)}/change/"):
            assert admin_client.get(f"/admin/games/{model}/{rest}").status_code < 500
    assert client.post("/admin/login/", {"username": odd, "password": odd}).status_code == 200
