import json

import pytest
from django.db import OperationalError

from games.services.play import listing
from tests.support.api import ME, NORMAL, field_errors, ok, problem

NEW_GAME = {"seats": [ME, NORMAL]}


def test_routes_answer_with_a_trailing_slash(ada):
    game = ok(ada.post("/games/", NEW_GAME), 201)
    assert ada.read(f"/games/{game['id']}/")["id"] == game["id"]


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/v2/cards", "/api/v1/nothing", "/api/v1/games/7"])
def test_unknown_paths_are_problems(client, path):
    response = client.post(path)
    assert problem(response) == (404, "not_found")
    assert response["Content-Type"] == "application/problem+json"


def test_wrong_method(ada):
    response = ada.request("DELETE", "/cards")
    assert problem(response) == (405, "method_not_allowed")
    assert "GET" in response["Allow"]


@pytest.mark.parametrize(
    "raw", [b"{", b"seats=2", b'{"tag": "\xff"}', b'{"seed": NaN}', b"[" * 21 + b"]" * 21, b"[" * 50_000, b"9" * 5000]
)
def test_malformed_bodies(ada, raw):
    assert problem(ada.post("/games", raw=raw)) == (400, "malformed")


@pytest.mark.parametrize("raw", [b"null", b"[]", b"7", b'"seats"', b""])
def test_a_body_must_be_an_object(ada, raw):
    assert problem(ada.post("/games", raw=raw)) == (400, "invalid")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_as_windows_saves_it(ada, encoding):
    raw = json.dumps(NEW_GAME | {"tag": "größe"}, ensure_ascii=False, indent=1).replace("\n", "\r\n").encode(encoding)
    assert ok(ada.post("/games", raw=raw), 201)["tag"] == "größe"


def test_a_form_is_refused_with_the_remedy(ada):
    response = ada.post("/games", NEW_GAME, content_type="application/x-www-form-urlencoded")
    assert problem(response) == (415, "unsupported_media_type")
    assert "application/json" in response.json()["detail"]


def test_a_huge_body(ada):
    assert problem(ada.post("/games", NEW_GAME | {"tag": "x" * 300_000})) == (413, "too_large")


@pytest.mark.parametrize("text", ["a\x00b", "\ud800"])
def test_text_that_no_database_can_hold(ada, text):
    for field in ("tag", "seed", "preset"):
        assert field in field_errors(ada.post("/games", NEW_GAME | {field: text}))
    assert field_errors(ada.post("/games", NEW_GAME | {text: 1})) == {text: "unknown_field"}
    assert field_errors(ada.post("/games", NEW_GAME | {"seat_order": text})) == {"seat_order": "invalid_choice"}


def test_any_accept_header_gets_json(anyone):
    assert ok(anyone.get("/bots", headers={"Accept": "text/html"}))["results"]


@pytest.mark.parametrize("path", ["/cards", "/me", "/nothing"])
def test_any_origin_may_read_answers_and_errors(anyone, path):
    response = anyone.get(path, headers={"Origin": "https://client.example"})
    assert response["Access-Control-Allow-Origin"] == "*"
    assert not response.cookies


def test_preflight_allows_the_headers_of_the_api(client):
    asked = {"Origin": "https://client.example", "Access-Control-Request-Method": "POST"}
    allowed = client.options("/api/v1/games", headers=asked)["Access-Control-Allow-Headers"]
    assert {"authorization", "content-type", "idempotency-key", "last-event-id"} <= set(allowed.split(", "))
    assert "Access-Control-Allow-Origin" not in client.get("/admin/login/", headers=asked)


@pytest.mark.parametrize(
    ("error", "expected"),
    [(KeyError("secret"), (500, "server_error")), (OperationalError("secret"), (503, "unavailable"))],
)
def test_faults_are_problems_that_tell_nothing(ada, monkeypatch, error, expected):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(listing, "games_of", fail)
    response = ada.get("/games", headers={"Origin": "https://client.example"})
    assert problem(response) == expected
    assert b"secret" not in response.content
    assert response["Access-Control-Allow-Origin"] == "*"
    assert ("Retry-After" in response) == (response.status_code == 503)


def test_an_unknown_host_is_a_problem(client, settings):
    settings.ALLOWED_HOSTS = ["dominion.example"]
    assert problem(client.get("/api/v1/cards")) == (400, "malformed")


def test_healthz(client):
    assert client.get("/healthz").json() == {"status": "ok"}
