from tests.support.api import ME, OPEN, field_errors, invite, ok, problem
from tests.support.tables import start
from tests.support.tournaments import act, make


def block(player, name):
    return player.request("PUT", f"/me/blocks/{name}")


def blocked(player):
    return [entry["username"] for entry in player.read("/me/blocks")["results"]]


def test_no_invitation_arrives_by_any_way_until_the_block_is_lifted(queue, ada, bob):
    played = start(ada, bob)
    ada.resign(played)
    queue.drain()
    news = bob.notices()
    assert ok(block(bob, "ADA")) == ok(block(bob, "ada"))
    assert (blocked(bob), blocked(ada)) == (["ada"], [])
    tries = [
        ada.post("/games", {"seats": [ME, invite("bob")]}),
        ada.act(played, "rematch"),
        ada.post("/tournaments", {"name": "Cup", "entrants": [ME, invite("bob")]}),
    ]
    assert {problem(answer) for answer in tries} == {(403, "forbidden")}
    assert (bob.notices(), len(bob.read("/games")["results"]), bob.read("/tournaments")["results"]) == (news, 1, [])
    assert [bob.request("DELETE", "/me/blocks/ada").status_code for _ in range(2)] == [204, 204]
    ada.create(ME, invite("bob"))
    assert bob.notices() == [*news, "invited"]


def test_blocking_declines_only_that_players_open_invitations(ada, bob, eve):
    accepted = ada.create(ME, invite("bob"), OPEN)
    bob.join(accepted)
    ada.create(ME, invite("bob"))
    from_eve = eve.create(ME, invite("bob"))
    make(ada, invite("bob"))
    block(bob, "ada")
    assert {game["id"] for game in bob.read("/games")["results"]} == {accepted["id"], from_eve["id"]}
    assert bob.read("/tournaments")["results"] == []


def test_a_blocked_player_takes_no_open_place_but_can_be_invited(ada, bob):
    block(bob, "ada")
    assert problem(ada.act(bob.create(ME, OPEN, public=True), "join")) == (403, "forbidden")
    assert problem(act(ada, make(bob, public=True), "join")) == (403, "forbidden")
    ok(ada.act(bob.create(ME, invite("ada")), "leave", reason="Some abuse"))
    assert bob.read("/me/inbox")["items"][-1]["reason"] is None


def test_whom_one_cannot_block(ada, bob, eve, monkeypatch):
    monkeypatch.setattr("games.services.common.quotas.BLOCKS", 1)
    assert field_errors(block(ada, "ada")) == {"name": "invalid"}
    assert problem(block(ada, "nobody")) == (404, "not_found")
    ok(block(ada, "bob"))
    assert problem(block(ada, "eve")) == (409, "limit_reached")
    bob.request("DELETE", "/me")
    assert blocked(ada) == []
