"""Runs the worked rule cases against any table: the engine itself, or a game behind the API."""

import json
from pathlib import Path

import pytest

from engine import PRESETS, Move

DATA = Path(__file__).parents[1] / "data"

SCENARIOS = [
    pytest.param(scenario, id=scenario["name"])
    for name in ("turns", "first-edition", "second-edition", "intrigue", "seaside", "prosperity")
    for scenario in json.loads((DATA / f"{name}.json").read_text())
]


def setup_of(scenario):
    return {
        "seed": "scenario",
        "kingdom": scenario.get("kingdom", list(PRESETS["first_game"].kingdom)),
        "rules": {"colonies": False} | scenario.get("rules", {}),
        "position": scenario["position"],
    }


def to_move(data):
    return Move(data["type"], data.get("card", ""), tuple(data.get("choice", ())))


def run_steps(scenario, table):
    for step in scenario["steps"]:
        if "refused" in step:
            before = table.position(), table.decision()
            assert table.move(step["move"]) == step["refused"], step
            assert (table.position(), table.decision()) == before
        elif "move" in step:
            assert table.move(step["move"]) is None, step
        elif "resign" in step:
            table.resign(step["resign"])
        elif "decision" in step:
            check_fields(table.decision(), step["decision"], unordered=("playable", "buyable"))
        elif "expect" in step:
            check_position(table.position(), step["expect"])
        else:
            assert table.result() == step["result"]


def check_position(position, expected):
    assert expected.keys() <= {"seats", "turn", "supply", "trash", "pile_tokens"}
    for number, seat in expected.get("seats", {}).items():
        actual, zones = position["seats"][int(number)], dict(seat)
        check_fields(actual["mats"], zones.pop("mats", {}), unordered=actual["mats"])
        check_fields(actual["tokens"], zones.pop("tokens", {}))
        check_fields(actual, zones, ("hand", "discard", "in_play", "set_aside"))
    for kind, piles in expected.get("pile_tokens", {}).items():
        assert {pile: position["pile_tokens"][kind].get(pile) for pile in piles} == piles
    for part in ("turn", "supply"):
        check_fields(position[part], expected.get(part, {}))
    if "trash" in expected:
        assert sorted(position["trash"]) == sorted(expected["trash"])


def check_fields(actual, expected, unordered=()):
    for field, value in expected.items():
        if field in unordered:
            assert sorted(actual[field]) == sorted(value), field
        else:
            assert actual[field] == value, field
