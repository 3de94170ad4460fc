import json

import pytest

from engine import Move, verify
from games.models import Game
from tests.support.api import ME, NORMAL, field_errors, ok, problem
from tests.support.records import record_of


def test_a_record_opens_as_the_game_that_it_was(ada, bob, queue):
    played = ada.create(NORMAL, {"kind": "bot", "name": "easy"}, sets=["seaside", "prosperity"])
    queue.drain()
    record = ada.read(f"/games/{played['id']}/record")
    response = bob.post("/records", record)
    opened = ok(response, 201)
    assert response["Location"] == f"/api/v1/games/{opened['id']}"
    assert [(seat["kind"], seat["name"]) for seat in opened["seats"]] == [("recorded", "normal"), ("recorded", "easy")]
    assert (opened["status"], opened["result"]) == ("finished", ada.game(played)["result"])
    assert not queue.messages

    assert bob.read(f"/games/{opened['id']}/record") | {"id": 0, "seats": 0} == record | {"id": 0, "seats": 0}
    for part in ("turns", "position?move=30"):
        assert bob.read(f"/games/{opened['id']}/{part}") == ada.read(f"/games/{played['id']}/{part}")
    boards = [
        who.read(f"/games/{game['id']}/position?move=30&board=true") for who, game in ((ada, played), (bob, opened))
    ]
    assert [event["text"] for event in boards[0]["events"]] == [event["text"] for event in boards[1]["events"]]

    assert problem(ada.get(f"/games/{opened['id']}")) == (404, "not_found")
    assert problem(bob.act(opened, "rematch")) == (403, "forbidden")
    assert (bob.read("/players/bob")["record"]["games"], bob.notices()) == (0, [])
    played_on = ok(bob.post("/games", {"from": {"game": opened["id"], "move": 0}}), 201)
    assert [seat["name"] for seat in played_on["seats"]] == ["bob", "expert"]


def test_seats_need_no_names_and_odd_ones_are_tidied(ada):
    record = record_of([Move.end_turn()], players=3) | {"seats": [{"name": " <b>\0\n" + "x" * 99}, {"name": None}]}
    seats = ok(ada.post("/records", record), 201)["seats"]
    assert [seat["name"] for seat in seats] == ["<b> " + "x" * 26, "Seat 1", "Seat 2"]
    assert [seat["state"] for seat in seats] == ["playing", "resigned", "resigned"]


def test_a_repeat_with_the_same_key_opens_nothing_new(ada):
    first, second = (ok(ada.post("/records", record_of(), headers={"Idempotency-Key": "k"}), 201) for _ in range(2))
    assert first == second


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"seed": "x" * 65}, "seed"),
        ({"seed": "\0"}, "seed"),
        ({"lead_in": [{"seed": "\0", "moves": []}]}, "lead_in.0.seed"),
        ({"moves": [{"seat": 0, "type": "buy", "card": "gold"}]}, "moves.0"),
        ({"moves": []}, "moves"),
        ({"seats": [{"name": 7}]}, "seats.0.name"),
        ({"format": 2}, "format"),
    ],
)
def test_a_false_record_is_refused_with_its_place(ada, change, field):
    assert list(field_errors(ada.post("/records", record_of() | change))) == [field]
    assert not Game.objects.exists()


def test_a_record_in_an_array_opens(ada):
    assert ok(ada.post("/records", [record_of()]), 201)["status"] == "finished"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (json.dumps([record_of()] * 3), "These are 3 records. Send one at a time."),
        (f"{json.dumps(record_of())}\n" * 2, "line 2, column 1: Extra data. Send one record"),
        ('{"buy": [{"card": "gold"}]}', "not the record of a game"),
        ('["gold", "silver"]', "not the record of a game"),
        ("[]", "not the record of a game"),
        ("", "not the record of a game"),
    ],
    ids=["array", "lines", "strategy", "list of cards", "empty array", "empty"],
)
def test_a_file_that_is_not_one_record_is_refused_with_the_cause(ada, body, cause):
    response = ada.post("/records", raw=body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Game.objects.exists()


def test_a_record_of_a_game_that_was_played_on_opens_too(ada, queue):
    old = ada.resign(ada.move(ada.create(ME, ME), "end_turn"))
    new = ada.resign(ok(ada.post("/games", {"from": {"game": old["id"], "move": 1}}), 201))
    opened = ok(ada.post("/records", ada.read(f"/games/{new['id']}/record")), 201)
    assert verify(ada.read(f"/games/{opened['id']}/record")).result.turns == (1, 0)
