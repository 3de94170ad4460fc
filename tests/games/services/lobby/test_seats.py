from functools import partial

import pytest

from games.models import Game, Player
from games.services import admin_actions, delete_account
from tests.support.api import ME, NORMAL, OPEN, field_errors, invite, ok, problem
from tests.support.races import ROUNDS, at_once, statuses
from tests.support.tables import in_turn_order, start

BOB = invite("bob")


def seats(game):
    return [(seat["kind"], seat["name"], seat["state"]) for seat in game["seats"]]


def test_a_game_starts_when_its_invitation_is_accepted(ada, bob):
    game = ada.create(ME, invite(" BOB "), NORMAL)
    assert seats(game) == [("player", "ada", "playing"), ("player", "bob", "invited"), ("bot", "normal", "playing")]
    assert (game["status"], game["board"], game["decision"], game["waiting_on"]) == ("lobby", None, None, [])
    assert game["seconds_to_move"] == 3 * 24 * 3600
    assert bob.game(game)["my_seat"] == 1

    joined = bob.join(game)
    assert (joined["status"], joined["waiting_on"], joined["expires_at"]) == ("active", [0], None)
    assert [seat["hand"] is not None for seat in joined["board"]["seats"]] == [False, True, False]
    assert [event["type"] for event in bob.events(game)[:2]] == ["join", "start"]
    assert bob.join(game) == joined


def test_the_open_seat_of_a_private_game_needs_the_code(ada, bob, eve, anyone):
    game = ada.create(ME, OPEN, OPEN)
    code = game["invite_code"]
    assert seats(game)[1] == ("open", None, "open")
    assert problem(bob.act(game, "join")) == problem(bob.act(game, "join", invite_code="é")) == (404, "not_found")
    assert anyone.game(game, f"?invite_code={code}")["invite_code"] is None

    assert bob.join(game, invite_code=f" {code.upper()} ")["invite_code"] == code
    assert bob.join(game, invite_code=code)["status"] == "lobby"
    assert eve.join(game, invite_code=code)["status"] == "active"
    assert problem(anyone.get(f"/games/{game['id']}?invite_code={code}")) == (401, "not_authenticated")


def test_a_public_game_is_joined_and_watched_without_one(ada, bob, eve, anyone):
    game = ada.create(ME, OPEN, public=True)
    assert eve.game(game)["invite_code"] is None
    bob.join(game)
    watched = anyone.game(game)
    assert (watched["my_seat"], [seat["hand"] for seat in watched["board"]["seats"]]) == (None, [None, None])
    assert problem(eve.act(game, "join")) == (409, "game_full")
    assert {problem(eve.act(game, action)) for action in ("leave", "cancel", "resign", "rematch")} == {
        (403, "forbidden")
    }


def test_an_invited_seat_is_kept(ada, bob, eve):
    assert problem(eve.act(ada.create(ME, BOB, public=True), "join")) == (409, "game_full")
    assert bob.join(ada.create(ME, OPEN, BOB))["my_seat"] == 2


def test_of_those_who_take_the_last_seat_at_once_one_gets_it(ada, bob, eve):
    for _ in range(ROUNDS):
        game = ada.create(ME, OPEN, public=True)
        answers = at_once(partial(bob.act, game, "join"), partial(eve.act, game, "join"))
        assert statuses(answers) == [200, 409]
        assert [problem(answer) for answer in answers if answer.status_code != 200] == [(409, "game_full")]
        assert [event["type"] for event in ada.events(game)].count("start") == 1


def test_people_who_invite_each_other_at_once_do_not_deadlock(ada, bob):
    for key in range(ROUNDS):
        calls = [
            partial(host.post, "/games", {"seats": [ME, invite(guest)]}, headers={"Idempotency-Key": str(key)})
            for host, guest in ((ada, "bob"), (bob, "ada"))
        ]
        assert statuses(at_once(*calls)) == [201, 201]


@pytest.mark.parametrize("joined", [False, True])
def test_leaving_opens_the_seat(ada, bob, eve, joined):
    game = ada.create(ME, BOB, invite("eve"))
    if joined:
        bob.join(game)
    left = ok(bob.act(game, "leave"))
    assert (seats(left)[1], left["my_seat"], left["invite_code"]) == (("open", None, "open"), None, None)
    assert ok(bob.act(game, "leave")) == left
    assert problem(bob.get(f"/games/{game['id']}")) == (404, "not_found")
    assert ada.events(game)[-1]["type"] == "leave"


def test_who_left_sees_nothing_of_the_game_that_follows(ada, bob, eve):
    game = ada.create(ME, BOB)
    ok(bob.act(game, "leave"))
    eve.join(game, invite_code=game["invite_code"])
    assert problem(bob.act(game, "leave")) == (404, "not_found")
    assert problem(eve.act(game, "leave")) == problem(ada.act(game, "cancel")) == (409, "wrong_status")


def test_an_organiser_watches(ada, bob, eve):
    game = ada.create(BOB, invite("eve"), tag="league/1")
    bob.join(game), eve.join(game)
    watched = ada.game(game)
    assert (watched["my_seat"], watched["decision"], watched["board"]["seats"][0]["hand"]) == (None, None, None)
    assert problem(ada.get(f"/games/{game['id']}/position")) == (409, "wrong_status")
    assert ada.notices() == ["game_started"]


def test_the_creator_cancels_a_lobby(ada, bob):
    game = ada.create(ME, BOB)
    assert problem(bob.act(game, "cancel")) == (403, "forbidden")
    cancelled = ok(ada.act(game, "cancel"))
    assert (cancelled["status"], cancelled["seed"], cancelled["cursor"]) == ("cancelled", None, game["cursor"] + 1)
    assert ok(ada.act(game, "cancel")) == cancelled
    assert bob.notices() == ["invited", "game_cancelled"]
    assert problem(bob.act(game, "join")) == problem(ada.act(game, "rematch")) == (409, "wrong_status")
    assert "X-Dominion-Wait" not in bob.get(f"/games/{game['id']}?wait=5&after={cancelled['cursor']}")


def test_nothing_is_played_or_shown_in_a_lobby(ada, bob):
    game = ada.create(ME, BOB)
    refused = [
        ada.act(game, "moves", decision="x", type="end_turn"),
        ada.act(game, "undo", decision="x"),
        bob.act(game, "resign"),
        ada.get(f"/games/{game['id']}/record"),
        ada.get(f"/games/{game['id']}/position"),
    ]
    assert set(map(problem, refused)) == {(409, "wrong_status")}


def test_a_lobby_expires_after_14_days(clock, ada, bob):
    game = ada.create(ME, BOB)
    clock.run(days=14, seconds=-1)
    assert ada.game(game)["status"] == "lobby"
    clock.run(seconds=1)
    assert (ada.game(game)["status"], ada.notices()) == ("cancelled", ["game_cancelled"])


def test_seats_are_shuffled_at_the_start(ada, bob, eve):
    orders = set()
    for _ in range(12):
        game = start(ada, bob, eve, seat_order=None)
        order = in_turn_order(game, ada, bob, eve)
        assert [player.game(game)["decision"] is not None for player in order] == [True, False, False]
        assert order[0].notices()[-1] == "your_move"
        orders.add(tuple(order))
    assert len(orders) > 1


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        ({"seats": [ME, invite("bobb")]}, "seats.1.name", "unknown_name"),
        ({"seats": [ME, invite("normal")]}, "seats.1.name", "unknown_name"),
        ({"seats": [ME, invite("Ada")]}, "seats.1.name", "unique"),
        ({"seats": [BOB, invite("BOB")]}, "seats.1.name", "unique"),
        ({"seats": [ME, {"kind": "player"}]}, "seats.1.name", "required"),
        ({"seats": [ME, {"kind": "open", "name": "bob"}]}, "seats.1.name", "invalid"),
        ({"seats": [ME, BOB], "seed": "known"}, "seats", "invalid"),
        ({"seats": [ME, ME, OPEN]}, "seats", "invalid"),
        ({"seats": [ME, BOB, NORMAL], "rated": True}, "rated", "invalid"),
        ({"seats": [ME, ME], "rated": True, "seconds_to_move": 60, "seat_order": "random"}, "rated", "invalid"),
        ({"seats": [ME, BOB], "rated": True, "seconds_to_move": 0}, "rated", "invalid"),
        ({"seats": [ME, BOB], "rated": True, "seat_order": "given"}, "rated", "invalid"),
        ({"seats": [ME, BOB], "seconds_to_move": 14 * 24 * 3600 + 1}, "seconds_to_move", "max_value"),
    ],
)
def test_set_ups_that_make_no_game(ada, bob, body, field, code):
    assert field_errors(ada.post("/games", body)) == {field: code}
    assert not Game.objects.exists()


def test_a_misspelt_guest_gets_a_suggestion(ada, bob):
    assert "Did you mean 'bob'?" in ada.post("/games", {"seats": [ME, invite("bobb")]}).json()["detail"]


def test_the_lists_of_games(ada, bob, eve, anyone):
    listed = ada.create(ME, OPEN, public=True, tag="a")["id"]
    private = ada.create(ME, OPEN)["id"]
    kept = ada.create(ME, BOB, public=True)["id"]
    running = start(bob, ada, public=True)["id"]

    def ids(reader, query):
        return [game["id"] for game in reader.read_all(f"/games?limit=1&{query}")]

    assert ids(anyone, "joinable=true") == ids(eve, "joinable=true&tag=a") == [listed]
    assert ids(anyone, "player=ADA") == [running, kept, listed]
    assert (
        ids(anyone, "player=bob")
        == ids(anyone, "player=bob&status=active")
        == ids(bob, "waiting_on_me=true")
        == [running]
    )
    assert ids(ada, "status=lobby") == [kept, private, listed]
    assert ids(bob, "") == [running, kept]
    assert ids(anyone, "player=nobody") == ids(ada, "waiting_on_me=true") == ids(eve, "") == []
    assert problem(anyone.get("/games")) == (401, "not_authenticated")
    assert anyone.read("/games?joinable=true")["results"][0]["invite_code"] is None


def news(player):
    return [(item["type"], item["by"]) for item in player.read("/me/inbox")["items"]]


def test_the_others_are_told_who_has_declined_left_or_cancelled(ada, bob, eve):
    game = ada.create(ME, BOB, invite("eve"))
    eve.join(game)
    ok(bob.act(game, "leave")), ok(eve.act(game, "leave")), ok(ada.act(game, "cancel"))
    assert news(ada) == [("declined", "bob"), ("player_left", "eve"), ("game_cancelled", "ada")]
    assert (news(eve), news(bob)) == ([("invited", "ada"), ("declined", "bob")], [("invited", "ada")])


@pytest.mark.parametrize("creator_first", [True, False])
def test_a_public_lobby_that_everyone_has_left_is_cancelled(ada, bob, eve, creator_first):
    game = ada.create(ME, OPEN, OPEN, NORMAL, public=True)
    bob.join(game)
    leavers = [ada, bob] if creator_first else [bob, ada]
    assert [ok(player.act(game, "leave"))["status"] for player in leavers] == ["lobby", "cancelled"]
    assert (eve.read_all("/games?joinable=true"), problem(eve.act(game, "join"))) == ([], (409, "wrong_status"))


def test_an_organisers_lobby_stays_open_when_it_is_empty(ada, bob):
    game = ada.create(OPEN, OPEN, public=True)
    assert ok(bob.act(bob.join(game), "leave"))["status"] == "lobby"


def test_a_suspended_player_is_in_no_lobby(ada, bob, eve):
    own, joined = bob.create(ME, OPEN, public=True), bob.join(ada.create(ME, OPEN, OPEN, public=True))
    admin_actions.suspend(bob.player)
    assert (eve.game(own)["status"], seats(ada.game(joined))[1]) == ("cancelled", ("open", None, "open"))


def test_the_lobby_of_an_account_that_is_suspended_already_cannot_be_joined(bob, eve):
    game = bob.create(ME, OPEN, public=True)
    Player.objects.filter(username="bob").update(is_active=False)
    assert (eve.read_all("/games?joinable=true"), problem(eve.act(game, "join"))) == ([], (409, "wrong_status"))


def test_a_creator_cancels_a_game_that_is_left_to_bots_and_no_other(ada, bob, queue):
    playing, shared = ada.create(ME, NORMAL, NORMAL), ada.create(BOB, NORMAL, NORMAL)
    bob.resign(bob.join(shared))
    assert problem(ada.act(playing, "cancel")) == problem(ada.act(shared, "cancel")) == (409, "wrong_status")
    cancelled = [ok(ada.act(game, "cancel")) for game in (ada.create(NORMAL, NORMAL), ada.resign(playing))]
    queue.drain()
    assert [(game["status"], ada.game(game)) for game in cancelled] == [("cancelled", game) for game in cancelled]


@pytest.mark.parametrize("end", [delete_account.delete_account, admin_actions.suspend])
def test_a_game_of_bots_does_not_outlive_its_account(ada, anyone, end):
    game = ada.create(NORMAL, NORMAL, public=True)
    end(ada.player)
    assert anyone.game(game)["status"] == "cancelled"
