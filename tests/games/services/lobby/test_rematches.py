from functools import partial

import pytest

from tests.support.api import ME, NORMAL, invite, ok, problem
from tests.support.races import ROUNDS, at_once
from tests.support.tables import start

SET_UP = ("kingdom", "rules", "rated", "public", "practice", "seconds_to_move", "tag")


def test_a_rematch_has_the_same_set_up_and_a_new_seed(ada, bob):
    old = start(ada, bob, preset=None, rules={"edition": 2}, rated=True, seat_order=None, seconds_to_move=600, tag="t")
    assert problem(bob.act(old, "rematch")) == (409, "wrong_status")
    ada.resign(old)

    new = ok(bob.act(old, "rematch"))
    assert [new[field] for field in SET_UP] == [old[field] for field in SET_UP]
    assert new["seed_hash"] != old["seed_hash"]
    assert {seat["name"]: seat["state"] for seat in new["seats"]} == {"ada": "invited", "bob": "playing"}
    assert ada.notices()[-1] == "invited"
    assert ok(bob.act(old, "rematch")) == new
    assert [ok(ada.act(old, "rematch"))[field] for field in ("id", "status")] == [new["id"], "active"]


def test_all_who_ask_at_once_get_one_game(ada, bob):
    for _ in range(ROUNDS):
        old = ada.resign(start(ada, bob))
        answers = at_once(partial(ada.act, old, "rematch"), partial(bob.act, old, "rematch"))
        assert len({ok(answer)["id"] for answer in answers}) == 1
        assert ada.game(answers[0].json())["status"] == "active"


@pytest.mark.parametrize("seed", "abcd")
def test_against_bots_it_starts_at_once_and_practice_keeps_its_seed_and_order(ada, seed):
    old = ada.create(ME, NORMAL, seed=seed, seat_order="random")
    new = ok(ada.act(ada.resign(old), "rematch"))
    assert (new["status"], new["practice"], new["board"]) == ("active", True, old["board"])
    assert new["id"] != old["id"]


@pytest.fixture
def league_game(ada, bob, eve):
    game = ada.create(invite("bob"), invite("eve"), tag="league/1")
    bob.join(game), eve.join(game), bob.resign(game)
    return game


def test_a_players_rematch_of_an_organisers_game_is_the_players(ada, bob, eve, league_game):
    new = ok(eve.act(league_game, "rematch"))
    assert [new[field] for field in ("creator", "tag", "rematch_of")] == ["eve", None, league_game["id"]]
    assert ok(bob.act(league_game, "rematch"))["id"] == new["id"]
    assert [game["id"] for game in ada.read_all("/games")] == [league_game["id"]]
    assert ada.game(league_game)["rematch"] is None


def test_an_organisers_own_rematch_is_the_organisers(ada, bob, league_game):
    new = ok(ada.act(league_game, "rematch"))
    assert [new[field] for field in ("creator", "tag", "my_seat")] == ["ada", "league/1", None]
    assert ok(bob.act(league_game, "rematch"))["id"] == new["id"]


@pytest.mark.parametrize("asker", ["ada", "bob"])
@pytest.mark.parametrize("end", ["cancelled", "declined", "left", "expired", "taken by an outsider"])
def test_after_one_has_fallen_through_asking_makes_another(ada, bob, eve, clock, end, asker):
    old = ada.resign(start(ada, bob))
    dead = ok(ada.act(old, "rematch"))
    if end == "expired":
        clock.run(days=15)
    else:
        ok(ada.act(dead, "cancel") if end == "cancelled" else (ada if end == "left" else bob).act(dead, "leave"))
    if end == "taken by an outsider":
        eve.join(dead, invite_code=dead["invite_code"])
    first, second = (ada, bob) if asker == "ada" else (bob, ada)
    assert first.game(old)["rematch"] is None

    new = ok(first.act(old, "rematch"))
    assert (new["id"] != dead["id"], new["status"], new["rematch_of"]) == (True, "lobby", old["id"])
    assert [ok(second.act(old, "rematch"))[field] for field in ("id", "status")] == [new["id"], "active"]
    assert ada.game(dead)["status"] == ("active" if "outsider" in end else "cancelled")


def test_a_game_names_its_rematch_to_those_who_have_a_part_in_it(ada, anyone, queue):
    old = ada.resign(ada.create(public=True))
    new = ada.resign(ok(ada.act(old, "rematch")))
    queue.drain()
    assert (ada.game(old)["rematch"], anyone.game(old)["rematch"]) == ({"id": new["id"], "status": "finished"}, None)
