from functools import partial

from django.core import serializers

import engine
from games.models import Game, Player, Seat
from games.services import admin_actions
from tests.support.api import ME, NORMAL, OPEN, PASSWORD, field_errors, invite, ok
from tests.support.races import ROUNDS, at_once
from tests.support.tables import rated, start


def delete(account):
    assert account.request("DELETE", "/me").status_code == 204


def test_running_games_are_resigned_and_lobbies_left(queue, ada, bob, eve):
    of_two, of_three, alone = start(bob, ada), start(bob, ada, eve), bob.create(ME, ME, NORMAL)
    hosted, visited = bob.create(ME, invite("ada")), ada.create(ME, invite("bob"))
    delete(bob)
    queue.drain()
    assert [ada.game(game)["status"] for game in (of_two, of_three, hosted)] == ["finished", "active", "cancelled"]
    assert ada.game(of_three)["waiting_on"] == [1]
    assert ada.game(visited)["seats"][1]["state"] == "open"
    assert Game.objects.get(id=alone["id"]).status == "finished"
    assert ok(ada.act(of_two, "rematch"))["seats"][0]["state"] == "open"


def test_histories_stay_whole_and_the_name_is_gone(queue, anyone, ada, bob, subscribed):
    game, _ = rated(bob, ada)
    delete(bob)
    queue.drain()
    path = f"/games/{game['id']}"
    seen = [ada.read(path + part) for part in ("", "/events", "/moves", "/record")]
    assert "bob" not in str(seen) + str(anyone.read("/leaderboard")) + serializers.serialize(
        "json", Player.objects.all()
    )
    assert (seen[0]["creator"], len(seen[2]["results"])) == ("[deleted]", 3)
    engine.verify(seen[3])
    assert [profile["username"] for profile in anyone.read_all("/leaderboard")] == ["ada"]
    assert (bob.get("/me").status_code, anyone.get("/players/bob").status_code) == (401, 404)
    assert field_errors(ada.post("/games", {"seats": [ME, invite(f"[deleted {bob.player.id}]")]}))

    successor = type(anyone)(token=ok(anyone.post("/players", {"username": "Bob", "password": PASSWORD}), 201)["token"])
    assert (successor.read_all("/games"), successor.read("/players/bob")["rating"]) == ([], 1500)


def test_a_halted_or_unreadable_game_resigns_the_seat_when_it_goes_on(ada, bob):
    game = start(ada, bob, seconds_to_move=0)
    row = Game.objects.filter(id=game["id"])
    snapshot = row.get().snapshot
    row.update(snapshot={})
    delete(bob)
    assert row.get().status == "halted"
    row.update(snapshot=snapshot)
    admin_actions.resume(game["id"])
    assert [seat["state"] for seat in ada.game(game)["seats"]] == ["playing", "resigned"]


def test_a_join_that_races_the_deletion_leaves_no_seat_behind(ada, sign_in):
    for number in range(ROUNDS):
        leaver, game = sign_in(f"leaver{number}"), ada.create(ME, OPEN, public=True)
        joined, _ = at_once(partial(leaver.act, game, "join"), partial(delete, leaver))
        assert joined.status_code in (200, 401)
        assert not Seat.objects.filter(player=leaver.player, state="playing")
