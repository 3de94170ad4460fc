"""Every route, as each kind of caller. A new route fails here until it has a row."""

from uuid import uuid4

import pytest
from django.db import transaction
from django.test import Client

from games.models import Token
from games.services.accounts import accounts
from games.services.notifications import signed_links, webhooks
from tests.support.api import ME, NORMAL, OPEN, PASSWORD, Api, document, invite
from tests.support.factories import PlayerFactory
from tests.support.tables import start
from tests.support.tournaments import make

CALLERS = ("stranger", "bad token", "watcher", "other seat", "read", "play", "account")

# The statuses for each caller. The last three are tokens of the seat that is to move, with that scope alone.
OPEN_TO_ALL = "200 200 200 200 200 200 200"
READS_OWN = "401 401 200 200 200 403 403"
READS_GAME = "401 401 404 200 200 403 403"
LISTS_SECRETS = "401 401 200 200 403 403 200"
READS_OF_A_GAME = [f"GET /games/{{id}}{part}" for part in ("", "/moves", "/events", "/stream")]
READS_ONCE_OVER = [f"GET /games/{{id}}/{part}" for part in ("position", "record", "turns", "analysis")]
READS_OF_A_TOURNAMENT = [f"GET /tournaments/{{id}}{part}" for part in ("", "/matches", "/games", "/records")]
ROUTES = {
    **dict.fromkeys(
        ["GET /cards", "GET /presets", "GET /bots", "GET /players/{name}", "GET /leaderboard"], OPEN_TO_ALL
    ),
    **dict.fromkeys(["GET /me", "GET /me/inbox", "GET /me/stream", "GET /me/records", "GET /games"], READS_OWN),
    **dict.fromkeys(READS_OF_A_GAME, READS_GAME),
    **dict.fromkeys(READS_ONCE_OVER, "401 401 404 409 409 403 403"),
    "POST /games/{id}/analysis": "401 401 404 409 403 409 403",
    "POST /records": "401 401 400 400 403 400 403",
    **dict.fromkeys(["GET /tokens", "GET /webhooks", "PATCH /me", "POST /me/password"], LISTS_SECRETS),
    **dict.fromkeys(["POST /tokens", "POST /webhooks"], "401 401 201 201 403 403 201"),
    **dict.fromkeys(["DELETE /tokens/{id}", "DELETE /webhooks/{id}"], "401 401 404 404 403 403 204"),
    **dict.fromkeys(["POST /password-reset/confirm", "POST /email-confirmation/confirm"], "204 " * 7),
    **dict.fromkeys(["POST /games/{id}/undo", "POST /games/{id}/moves"], "401 401 404 409 403 200 403"),
    **dict.fromkeys(["POST /games/{id}/resign", "POST /games/{id}/join"], "401 401 404 200 403 200 403"),
    **dict.fromkeys(["POST /games/{id}/leave", "POST /games/{id}/rematch"], "401 401 404 409 403 409 403"),
    **dict.fromkeys(["GET /tournaments", "GET /me/blocks"], READS_OWN),
    **dict.fromkeys(READS_OF_A_TOURNAMENT, READS_GAME),
    **{f"POST /tournaments/{{id}}/{act}": "401 401 404 200 403 200 403" for act in ("join", "leave")},
    **{f"POST /tournaments/{{id}}/{act}": "401 401 404 403 403 200 403" for act in ("start", "cancel")},
    **dict.fromkeys(["POST /games/{id}/forfeit", "POST /games/{id}/void"], "401 401 404 403 403 403 403"),
    "POST /games/{id}/extend": "401 401 404 200 403 403 403",
    "POST /tournaments": "401 401 201 201 403 201 403",
    "GET /players": OPEN_TO_ALL,
    "PUT /me/blocks/{name}": "401 401 200 200 403 400 403",
    "DELETE /me/blocks/{name}": "401 401 204 204 403 204 403",
    "POST /webhooks/{id}/resume": "401 401 404 404 403 403 200",
    "POST /games/{id}/cancel": "401 401 404 403 403 409 403",
    "POST /games": "401 401 201 201 403 201 403",
    "POST /players": "201 " * 7,
    "POST /password-reset": "202 " * 7,
    "POST /email-confirmation": "401 401 400 400 403 403 400",
    "DELETE /me": "401 401 204 204 403 403 204",
}
# What changes for a stranger and a watcher if the game and the tournament are public.
IF_PUBLIC = {
    **dict.fromkeys(READS_OF_A_GAME, "200 401 200"),
    **dict.fromkeys(READS_ONCE_OVER, "409 401 409"),
    "POST /games/{id}/analysis": "401 401 409",
    **{f"POST /games/{{id}}/{act}": "401 401 403" for act in ("moves", "undo", "resign", "leave", "cancel", "rematch")},
    **{f"POST /games/{{id}}/{act}": "401 401 403" for act in ("extend", "forfeit", "void")},
    "POST /games/{id}/join": "401 401 409",
    **dict.fromkeys(READS_OF_A_TOURNAMENT, "200 401 200"),
    **{f"POST /tournaments/{{id}}/{act}": "401 401 403" for act in ("leave", "start", "cancel")},
    "POST /tournaments/{id}/join": "401 401 200",
}


def test_every_route_has_a_row():
    routes = [f"{method.upper()} {path}" for path, methods in document()["paths"].items() for method in methods]
    assert sorted(route.replace("/api/v1", "") for route in routes) == sorted(ROUTES)


@pytest.mark.parametrize("public", [False, True])
def test_who_may_do_what(ada, bob, eve, anyone, settings, public):
    settings.RATE_LIMITS = False
    game = ada.move(start(ada, bob, public=public), "play_treasures")
    scoped = [Api(token=accounts.issue_token(ada.player, scopes=[scope])[1]) for scope in Token.Scope.values]
    callers = dict(zip(CALLERS, [anyone, Api(token="dom_wrong"), eve, bob, *scoped], strict=True))
    ids = {"games": game["id"], "tokens": ada.player.tokens.earliest("id").id}
    ids["webhooks"] = webhooks.add(ada.player, "https://example.org").id
    ids["tournaments"] = make(ada, ME, NORMAL, invite("bob"), public=public)["id"]
    bodies = {
        "/tournaments": {"name": "Cup"},
        "/games/{id}/extend": {"seconds": 60},
        "/games/{id}/forfeit": {"seat": 1},
        "/games": {"seats": [ME, OPEN, invite(PlayerFactory().username)]},
        "/games/{id}/moves": {"decision": game["decision"]["id"], "type": "end_turn"},
        "/games/{id}/undo": {"decision": game["undoable"]},
        "/players": {"username": "new", "password": PASSWORD},
        "/webhooks": {"url": "https://example.org"},
        "/me/password": {"current_password": PASSWORD, "new_password": PASSWORD},
        "/password-reset": {"email": "ada@example.org"},
        "/password-reset/confirm": {"token": signed_links.reset_token(ada.player), "new_password": PASSWORD},
        "/email-confirmation/confirm": {"token": signed_links.confirmation_token(ada.player)},
    }

    def status(route, name):
        method, template = route.split()
        path = template.format(id=ids.get(template.split("/")[1]), name="ada")
        path += "?bot=true" if route == "GET /players" else ""
        with transaction.atomic():
            response = callers[name].request(method, path, None if method == "GET" else bodies.get(template, {}))
            if name not in CALLERS[4:] and not response.streaming and '"board":' in response.text:
                assert (response.json()["board"] or {"seats": [{"hand": None}]})["seats"][0]["hand"] is None
                assert response.json()["seed"] is None or "resign" in route
            transaction.set_rollback(True)
        return str(response.status_code)

    expected = {route: row.split() for route, row in ROUTES.items()}
    for route, row in IF_PUBLIC.items() if public else ():
        expected[route][:3] = row.split()
    assert {route: [status(route, name) for name in CALLERS] for route in ROUTES} == expected


def test_every_route_answers_options_and_each_method_that_it_allows():
    for template in [*document()["paths"], "/api/v1/schema", "/api/v1/docs"]:
        path = template.format(id=uuid4() if template.split("/")[3] in ("games", "tournaments") else 1, name="ada")
        answer = Client().options(path)
        assert (answer.status_code, answer.content) == (204, b"")
        assert 405 not in [Client().generic(method, path).status_code for method in answer["Allow"].split(", ")]
