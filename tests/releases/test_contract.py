import json

import pytest

from tests.releases.contract import breaks
from tests.support.processes import ROOT

GAME, NEW_GAME = "components schemas Game", "components schemas NewGameRequest"
MOVE = "paths /api/v1/games/{id}/moves post"


def after(place, value):
    old, new = (json.loads((ROOT / "docs" / "openapi.json").read_text()) for _ in range(2))
    *steps, last = place.split()
    parent = new
    for step in steps:
        parent = parent[step]
    if value is None:
        del parent[last]
    else:
        parent[last] = value
    return breaks(old, new)


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        (MOVE, None, "moves is gone"),
        (f"{MOVE} operationId", "move", "renamed"),
        (f"{MOVE} parameters", [], "query.seat is gone"),
        (f"{MOVE} responses 409 description", "`wrong_status`", "stale_decision is gone"),
        (f"{MOVE} responses 200", None, "status 200 is gone"),
        ("paths /api/v1/cards get security", [{"token": []}], "credentials"),
        (f"{GAME} properties cursor", None, "200.cursor is gone"),
        (f"{GAME} properties cursor type", ["integer", "null"], "cursor has another type"),
        (f"{GAME} required", [], "no longer always there"),
        ("components schemas BoardSeat properties hand items type", "integer", "seats[].hand[] has another type"),
        (f"{NEW_GAME} required", ["seats", "tag"], "tag is now required"),
        (f"{NEW_GAME} properties tag maxLength", 10, "tag allows less"),
        (f"{NEW_GAME} properties tag type", "string", "tag has another type"),
        ("components schemas BotSeatRequest properties kind enum", ["robot"], "kind has other values"),
        ("components schemas BuyMoveRequest properties card type", "integer", "card has another type"),
        ("components schemas ChooseMoveRequest properties choice", None, "choice is gone"),
    ],
)
def test_breaking(place, value, said):
    assert any(said in change for change in after(place, value))


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("paths /api/v1/new", {}),
        (f"{GAME} properties new", {"type": "string"}),
        (f"{GAME} properties tag type", "string"),
        (f"{NEW_GAME} properties new", {"type": "string"}),
        (f"{NEW_GAME} properties tag maxLength", 100),
    ],
)
def test_harmless(place, value):
    assert after(place, value) == []
