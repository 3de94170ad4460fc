from uuid import uuid4

import pytest

from engine import verify
from tests.support.api import ME, NORMAL, OPEN, field_errors, ok, problem
from tests.support.tables import start

DECK = ["copper", "silver", "gold", "estate", "duchy", "province", "curse", "moat", "smithy", "village"]


def play_on(player, game, move, **options):
    return player.post("/games", {"from": {"game": game["id"], "move": move}, **options})


def position(player, game, query=""):
    return player.read(f"/games/{game['id']}/position{query}")


@pytest.fixture
def old(ada):
    """Its first move is a Militia, its second the answer to that, and its third ends a turn with a shuffle."""
    game = ada.practice({"hand": ["militia"], "discard": DECK}, {"hand": DECK[:5], "deck": DECK})
    game = ada.move(ada.move(game, "play", card="militia"), "choose", choice=["copper", "estate"])
    return ada.resign(ada.move(game, "end_turn"))


def test_it_starts_in_the_middle_of_a_card_and_shuffles_anew(ada, old):
    new = ok(play_on(ada, old, 1, seed="new"), 201)
    assert (new["practice"], new["kingdom"], new["decision"]["source"]) == (True, old["kingdom"], "militia")
    assert position(ada, new) == position(ada, old, "?move=1")
    new = ada.move(ada.move(new, "choose", choice=["copper", "estate"]), "end_turn")
    assert position(ada, new)["seats"][0] != position(ada, old, "?move=3")["seats"][0]
    assert position(ada, new)["seats"][1] == position(ada, old, "?move=3")["seats"][1]

    assert position(ada, ada.undo(new)) == position(ada, old, "?move=2")
    record = ada.read(f"/games/{ada.resign(new)['id']}/record")
    assert [len(record["moves"]), len(record["lead_in"][0]["moves"])] == [2, 1]
    assert verify(record).result.end == "resignation"


def test_such_a_game_can_be_played_on_from_and_played_again(ada, old):
    second = ada.move(ok(play_on(ada, old, 2), 201), "end_turn")
    after_its_shuffle = position(ada, second)
    ada.resign(second)
    assert position(ada, ok(play_on(ada, second, 1), 201)) == after_its_shuffle
    assert position(ada, ok(ada.act(second, "rematch"))) == position(ada, old, "?move=2")


def test_without_seats_you_keep_yours_and_an_expert_stands_in_for_others(ada, bob, eve):
    game = ada.resign(ada.move(start(ada, bob, public=True), "end_turn"))

    def names(player, move, **options):
        return [seat["name"] for seat in ok(play_on(player, game, move, **options), 201)["seats"]]

    assert names(bob, 0) == ["expert", "bob"]
    assert names(eve, 0) == ["eve", "expert"]
    assert names(ada, 1, seats=[NORMAL, ME]) == ["normal", "ada"]


def test_a_seat_that_had_resigned_stays_out(ada):
    game = ada.create(ME, ME, ME)
    ada.resign(game, "?seat=1")
    ada.resign(game, "?seat=2")
    assert [seat["state"] for seat in ok(play_on(ada, game, 1), 201)["seats"]] == ["playing", "resigned", "playing"]


def test_a_repeat_with_the_same_key_makes_no_second_game(ada, old):
    body = {"from": {"game": old["id"], "move": 0}}
    assert len({ok(ada.post("/games", body, headers={"Idempotency-Key": "k"}), 201)["id"] for _ in range(2)}) == 1


def test_what_is_refused(ada, bob, old):
    assert problem(play_on(bob, old, 0)) == problem(play_on(ada, {"id": str(uuid4())}, 0)) == (404, "not_found")
    assert problem(play_on(ada, ada.create(), 0)) == (409, "wrong_status")
    assert field_errors(play_on(ada, old, 4)) == {"from.move": "max_value"}
    assert field_errors(ada.post("/games", {})) == {"seats": "required"}
    for field, value in [
        ("seats", [ME, OPEN]),
        ("seats", [ME, ME, ME]),
        ("kingdom", ["moat"]),
        ("rules", {"edition": 2}),
        ("seat_order", "random"),
        ("rated", True),
    ]:
        assert list(field_errors(play_on(ada, old, 0, **{field: value}))) == [field]


def test_every_hand_can_be_shown_once_the_game_is_over(ada, bob):
    game = start(ada, bob)
    assert problem(bob.get(f"/games/{game['id']}/events?face_up=true")) == (409, "wrong_status")
    hand = game["board"]["seats"][0]["hand"]
    ada.resign(game)

    def first_draw(query):
        return next(event["cards"] for event in bob.events(game, query) if event["type"] == "draw")

    assert first_draw("") is None
    assert sorted(first_draw("?face_up=true")) == hand == bob.read(f"/games/{game['id']}/turns")["results"][1]["hand"]
