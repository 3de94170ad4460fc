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


def test_an_organisers_game_stays_theirs(ada, bob, eve):
    old = ada.create(invite("bob"), invite("eve"))
    bob.join(old), eve.join(old), bob.resign(old)
    new = ok(eve.act(old, "rematch"))
    assert [ok(ada.act(old, "rematch"))[field] for field in ("id", "creator", "my_seat")] == [new["id"], "ada", None]


def test_asking_again_does_not_take_back_a_refusal(ada, bob):
    old = ada.resign(start(ada, bob))
    left = ok(bob.act(ok(ada.act(old, "rematch")), "leave"))
    assert ok(bob.act(old, "rematch")) == left
