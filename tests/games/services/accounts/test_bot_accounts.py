from games.services import admin_actions
from tests.support.api import ME, NORMAL, field_errors, invite, ok
from tests.support.tables import start


def online(anyone, query=""):
    return {account["username"]: account["online"] for account in anyone.read_all(f"/players?bot=true&limit=1{query}")}


def test_the_mark_shows_in_profiles_seats_and_the_leaderboard(queue, ada, bob, anyone):
    assert ok(bob.change(bot=True))["bot"] is True
    assert ok(bob.change(email=""))["bot"] is True
    game = start(ada, bob, rated=True, seat_order="random")
    assert {seat["name"]: seat["bot"] for seat in game["seats"]} == {"ada": False, "bob": True}
    for player in sorted((ada, bob), key=lambda player: player.game(game)["my_seat"]):
        player.move(player.game(game), "end_turn")
    ada.resign(game)
    queue.drain()
    assert [(entry["username"], entry["bot"]) for entry in anyone.read_all("/leaderboard")] == [
        ("bob", True),
        ("ada", False),
    ]
    assert anyone.read("/players?bot=true")["results"] == [anyone.read("/players/bob") | {"online": False}]
    assert [seat["bot"] for seat in ada.create(ME, NORMAL)["seats"]] == [False, True]


def test_a_bot_is_online_for_two_minutes_after_it_has_waited(clock, ada, bob, eve, anyone):
    for player in (bob, eve):
        player.change(bot=True)
    for player, query in ((ada, "?wait=1"), (bob, "?wait=1"), (eve, "")):
        player.read(f"/me/inbox{query}")
    clock.run(seconds=120)
    assert (online(anyone), online(anyone, "&online=true")) == ({"bob": True, "eve": False}, {"bob": True})
    clock.run(seconds=1)
    admin_actions.suspend(eve.player)
    assert online(anyone) == {"bob": False}
    bob.change(bot=False)
    assert online(anyone) == {}


def test_people_are_not_listed(anyone):
    assert field_errors(anyone.get("/players")).keys() == field_errors(anyone.get("/players?bot=no")).keys() == {"bot"}


def test_only_the_creator_gets_the_reason_for_declining(ada, bob, eve):
    game = ada.create(ME, invite("bob"), invite("eve"))
    assert field_errors(bob.act(game, "leave", reason="x" * 201)) == {"reason": "max_length"}
    ok(bob.act(game, "leave", reason=" Base only,\r\nplease <3 "))
    told = [player.read("/me/inbox")["items"][-1] for player in (ada, eve)]
    assert [(item["type"], item["by"], item["reason"]) for item in told] == [
        ("declined", "bob", "Base only, please <3"),
        ("declined", "bob", None),
    ]
