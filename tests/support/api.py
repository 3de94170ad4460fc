"""A client for the API that holds every response against the OpenAPI document."""

import json
import re
from functools import cache

from django.test import Client
from jsonschema_rs import Draft202012Validator

PASSWORD = "a long pass phrase"
ME = {"kind": "me"}
NORMAL = {"kind": "bot", "name": "normal"}
RANDOM = {"kind": "bot", "name": "random"}
OPEN = {"kind": "open"}


def invite(name):
    return {"kind": "player", "name": name}


@cache
def document():
    return Client().get("/api/v1/schema?format=json").json()


def _with_closed_choices(schema):
    """A copy in which each open list of values is an `enum`. Whether null is allowed still depends on the type."""
    if isinstance(schema, list):
        return [_with_closed_choices(entry) for entry in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _with_closed_choices(value) for key, value in schema.items()}
    return copy | {"enum": [*copy["x-extensible-enum"], None]} if "x-extensible-enum" in copy else copy


@cache
def validator(schema_json):
    # Stricter than the document, so that a field or a value which nobody has listed fails the tests.
    schemas = {
        name: schema | {"additionalProperties": "oneOf" in schema}
        for name, schema in document()["components"]["schemas"].items()
    }
    schema = json.loads(schema_json) | {"components": {"schemas": schemas}}
    return Draft202012Validator(_with_closed_choices(schema), validate_formats=True)


def check(value, schema):
    validator(json.dumps(schema)).validate(value)


def check_response(method, path, response):
    route = re.sub(
        r"^(/api/v1/(?:games|tokens|tournaments|webhooks))/[^/]+", r"\1/{id}", path.partition("?")[0].removesuffix("/")
    )
    route = re.sub(r"^(/api/v1/(?:players|me/blocks))/[^/]+", r"\1/{name}", route)
    operation = document()["paths"].get(route, {}).get(method.lower())
    if operation is None or response.status_code >= 500:
        assert response["Content-Type"] == "application/problem+json"
        check(response.json(), {"$ref": "#/components/schemas/Problem"})
    elif content := operation["responses"][str(response.status_code)].get("content"):
        is_json = response["Content-Type"].endswith("json") and not response.streaming
        check(response.json() if is_json else "", content[response["Content-Type"]]["schema"])
    else:
        assert not response.content


class Api:
    def __init__(self, player=None, token=None, address="127.0.0.1"):
        self.address = address
        self.player = player
        self.token = token

    def request(self, method, path, body=None, *, raw=None, content_type="application/json", headers=None):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        data = raw if raw is not None else "" if body is None else json.dumps(body)
        client = Client(raise_request_exception=False, REMOTE_ADDR=self.address)
        response = client.generic(method, f"/api/v1{path}", data, content_type, headers=headers)
        check_response(method, f"/api/v1{path}", response)
        return response

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, body, **options)

    def read(self, path):
        return ok(self.get(path))

    def read_all(self, path):
        results = []
        while path:
            page = self.read(path)
            results += page["results"]
            path = page["next"] and page["next"].partition("/api/v1")[2]
        return results

    def create(self, *seats, **options):
        return ok(self.post("/games", {"seats": list(seats or (ME, NORMAL)), "seat_order": "given", **options}), 201)

    def practice(self, *seats, **position):
        """A game from a position, with the caller in every seat."""
        return self.create(*[ME] * len(seats), preset="first_game", position={"seats": seats, **position})

    def game(self, game, query=""):
        return self.read(f"/games/{game['id']}{query}")

    def events(self, game, query=""):
        return self.read(f"/games/{game['id']}/events{query}")["events"]

    def try_move(self, game, kind, query="", **fields):
        body = {"decision": game["decision"]["id"], "type": kind, **fields}
        return self.post(f"/games/{game['id']}/moves{query}", body)

    def move(self, game, kind, query="", **fields):
        return ok(self.try_move(game, kind, query, **fields))

    def resign(self, game, query=""):
        return ok(self.post(f"/games/{game['id']}/resign{query}"))

    def act(self, game, action, **body):
        return self.post(f"/games/{game['id']}/{action}", body or None)

    def join(self, game, **body):
        return ok(self.act(game, "join", **body))

    def undo(self, game):
        return ok(self.act(game, "undo", decision=game["undoable"]))

    def change(self, **body):
        return self.request("PATCH", "/me", body)

    def notices(self):
        return [item["type"] for item in self.read("/me/inbox")["items"]]


def ok(response, status=200):
    assert response.status_code == status, response.content
    return response.json()


def problem(response):
    body = response.json()
    assert body["status"] == response.status_code
    return response.status_code, body["code"]


def field_errors(response):
    assert problem(response) == (400, "invalid")
    return {error["field"]: error["code"] for error in response.json()["errors"]}


def money_move(decision):
    if decision["kind"] != "turn":
        return {"type": "choose", "choice": decision["options"][: decision["min"]]}
    if decision["playable"]:
        return {"type": "play_treasures"}
    wanted = [card for card in ("province", "gold", "silver") if card in decision["buyable"]]
    return {"type": "buy", "card": wanted[0]} if wanted else {"type": "end_turn"}
