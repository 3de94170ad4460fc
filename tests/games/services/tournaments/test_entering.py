from functools import partial

import pytest

from games.models import Tournament
from games.services import admin_actions
from tests.support.api import ME, NORMAL, OPEN, field_errors, invite, ok, problem
from tests.support.races import at_once, statuses
from tests.support.tournaments import act, make

WITCHES = {"kind": "bot", "name": "double_witch"}


def states(tournament):
    return {entrant["name"]: entrant["state"] for entrant in tournament["entrants"]}


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"name": " \n "}, "name"),
        ({"format": "swiss"}, "rounds"),
        ({"rounds": 3}, "rounds"),
        ({"games_per_match": 9}, "games_per_match"),
        ({"entrants": [NORMAL] * 33}, "entrants"),
        ({"entrants": [NORMAL] * 257, "format": "knockout"}, "entrants"),
        ({"entrants": [ME, OPEN]}, "entrants.1.kind"),
        ({"entrants": [ME, ME]}, "entrants.1.kind"),
        ({"entrants": [ME, invite("ada")]}, "entrants.1.name"),
        ({"entrants": [invite("nobody")]}, "entrants.0.name"),
        ({"game": {"seed": "known"}}, "game.seed"),
        ({"game": {"rated": True, "seconds_to_move": 0}}, "game.rated"),
        ({"game": {"kingdom": ["Wich"]}}, "game.kingdom"),
        ({"game": {"banned": ["witch"]}, "entrants": [WITCHES]}, "game.banned"),
        ({"game": {"preset": "first_game"}, "entrants": [WITCHES], "same_kingdoms": False}, "game.preset"),
    ],
)
def test_a_bad_request_names_its_field_and_makes_nothing(ada, options, field):
    assert list(field_errors(ada.post("/tournaments", {"name": "Cup", **options}))) == [field]
    assert not Tournament.objects.exists()


def test_a_key_makes_one_tournament(ada, bob):
    def create(name="Cup"):
        return ada.post("/tournaments", {"name": name, "entrants": [invite("bob")]}, headers={"Idempotency-Key": "k"})

    assert len({ok(answer, 201)["id"] for answer in at_once(create, create, create)}) == 1
    assert (problem(create("Other")), bob.notices()) == ((409, "idempotency_conflict"), ["tournament_invited"])


def test_a_private_tournament_is_for_those_who_are_invited_or_have_the_code(ada, bob, eve, anyone):
    cup = make(ada, invite("bob"))
    path, code = f"/tournaments/{cup['id']}", cup["invite_code"]
    for route in ("", "/games", "/matches", "/records"):
        assert [reader.get(path + route).status_code for reader in (bob, eve, anyone)] == [200, 404, 401]
    assert anyone.read(f"{path}?invite_code={code}")["invite_code"] is bob.read(path)["invite_code"] is None
    assert problem(act(eve, cup, "join", invite_code="wrong")) == (404, "not_found")
    assert states(ok(act(eve, cup, "join", invite_code=code))) == {"bob": "invited", "eve": "playing"}
    assert anyone.read("/tournaments?public=true")["results"] == []
    [item] = bob.read("/me/inbox")["items"]
    assert (item["tournament"], item["by"], set(item["game"])) == (cup["id"], "ada", {"0", "-"})


def test_lists(ada, bob, anyone):
    private, public = make(ada, invite("bob")), make(bob, ME, NORMAL, public=True)

    def listed(reader, query=""):
        return [
            (entry["id"], entry["my_state"], entry["entrant_count"])
            for entry in reader.read_all(f"/tournaments{query}")
        ]

    assert listed(bob, "?limit=1") == [(public["id"], "playing", 2), (private["id"], "invited", 0)]
    assert listed(ada) == [(private["id"], None, 0)]
    assert listed(anyone, "?public=true&status=signup") == [(public["id"], None, 2)]
    assert listed(anyone, "?public=true&status=running") == []
    assert problem(anyone.get("/tournaments")) == (401, "not_authenticated")


def test_who_has_not_accepted_by_the_start_is_left_out(ada, bob, eve):
    cup = make(ada, ME, invite("bob"), invite("eve"))
    assert problem(act(ada, cup, "start")) == (409, "wrong_status")
    assert [states(ok(act(bob, cup, action))).get("bob") for action in ("leave", "leave", "join", "join")] == [
        None, None, "playing", "playing",
    ]  # fmt: skip
    assert {problem(act(bob, cup, action)) for action in ("start", "cancel")} == {(403, "forbidden")}
    for answer in at_once(*[partial(act, ada, cup, "start")] * 2):
        assert (ok(answer)["status"], ok(answer)["round"]) == ("running", 1)
        assert states(ok(answer)) == {"ada": "playing", "bob": "playing"}
    assert len(ada.read(f"/tournaments/{cup['id']}/games")["results"]) == 2
    assert (problem(act(eve, cup, "join")), eve.read("/tournaments")["results"]) == ((409, "wrong_status"), [])


def test_the_last_place_goes_to_one_and_an_invitation_keeps_its_place(ada, bob, eve, sign_in):
    cup = make(ada, *[NORMAL] * 30, invite("bob"), public=True)
    answers = at_once(*[partial(act, player, cup, "join") for player in (eve, sign_in("dan"))])
    assert statuses(answers) == [200, 409]
    assert ok(act(bob, cup, "join"))["entrant_count"] == 32


@pytest.mark.parametrize("quota", ["TOURNAMENTS_ORGANISED", "TOURNAMENTS_ENTERED", "BOTS_ENTERED"])
def test_quotas_count_unfinished_tournaments(ada, monkeypatch, quota):
    monkeypatch.setattr(f"games.services.common.quotas.{quota}", 1)
    first = make(ada, ME, NORMAL)
    assert problem(ada.post("/tournaments", {"name": "Next", "entrants": [ME, NORMAL]})) == (409, "limit_reached")
    ok(act(ada, first, "cancel"))
    make(ada, ME, NORMAL)


def test_the_quota_of_games_keeps_one_from_entering_but_holds_up_no_round(league, boss, ada, bob, monkeypatch):
    monkeypatch.setattr("games.services.common.quotas.RUNNING_GAMES", 1)
    assert len(league([ada, bob], games_per_match=3).games("active")) == 3
    assert problem(act(ada, make(boss, public=True), "join")) == (409, "limit_reached")
    boss.create(ME, NORMAL)


def test_a_tournament_that_has_not_started_ends_with_its_organisers_account(ada, bob, eve):
    cup, other = make(ada, invite("bob")), make(eve, invite("ada"), ME)
    act(bob, cup, "join")
    admin_actions.suspend(ada.player)
    assert (bob.read(f"/tournaments/{cup['id']}")["status"], bob.notices()[-1]) == ("cancelled", "tournament_cancelled")
    assert states(eve.read(f"/tournaments/{other['id']}")) == {"eve": "playing"}
