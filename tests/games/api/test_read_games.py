from base64 import b64encode
from importlib import import_module
from types import SimpleNamespace
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection

from games.api.waiting import HEADER
from games.models import Game, Participant
from games.services.play import listing
from tests.support.api import ME, NORMAL, OPEN, RANDOM, field_errors, problem

PARTS = ["", "/moves", "/events", "/position", "/record"]


@pytest.mark.parametrize("part", PARTS)
def test_a_private_game_looks_like_no_game(ada, bob, anyone, part):
    game = ada.resign(ada.create())
    for caller, expected in ((bob, (404, "not_found")), (anyone, (401, "not_authenticated"))):
        private, absent = caller.get(f"/games/{game['id']}{part}"), caller.get(f"/games/{uuid4()}{part}")
        assert problem(private) == expected
        assert private.content == absent.content


def test_anyone_may_watch_a_public_game(ada, bob, anyone):
    game = ada.create(public=True)
    assert anyone.game(game) == bob.game(game)
    assert (anyone.game(game)["my_seat"], anyone.game(game)["decision"]) == (None, None)


def test_who_holds_several_seats_is_the_one_waited_on_unless_one_is_named(ada):
    game = ada.move(ada.practice({"hand": ["gold"]}, {"hand": ["moat"]}), "end_turn")
    assert (game["my_seat"], [seat["hand"] for seat in game["board"]["seats"]]) == (1, [None, ["moat"]])
    named = ada.game(game, "?seat=0")
    assert (named["decision"], [seat["hand"] for seat in named["board"]["seats"]]) == (None, [["gold"], None])


@pytest.mark.parametrize("part", PARTS)
def test_nobody_can_name_a_seat_of_another(ada, anyone, part):
    path = f"/games/{ada.create(public=True)['id']}{part}"
    assert problem(ada.get(f"{path}?seat=1")) == (403, "forbidden")
    assert problem(anyone.get(f"{path}?seat=0")) == (403, "forbidden")
    assert field_errors(ada.get(f"{path}?seat=-1")) == {"seat": "min_value"}


def test_a_read_asks_to_wait_only_while_there_is_nothing_new(ada, queue):
    def waits(game, after):
        return HEADER in ada.get(f"/games/{game['id']}?after={after}&wait=5")

    game = ada.create()
    assert not waits(game, game["cursor"]), "the caller has a decision"
    game = ada.move(game, "end_turn")
    assert waits(game, game["cursor"])
    assert not waits(game, game["cursor"] - 1)
    game = ada.resign(game)
    assert waits(game, game["cursor"]), "the game is in scoring"
    queue.drain()
    assert not waits(game, 10**30)


@pytest.mark.parametrize(("query", "field"), [("wait=61", "wait"), ("wait=soon", "wait"), ("after=-1", "after")])
def test_bad_waits(ada, query, field):
    assert list(field_errors(ada.get(f"/games/{ada.create()['id']}?{query}"))) == [field]


def test_the_list_holds_own_games_newest_first_without_boards(ada, bob):
    games = [ada.create(), ada.create(ME, ME), ada.create(NORMAL, RANDOM)]
    bob.create(public=True)
    summaries = [
        {key: game[key] for key in game.keys() - {"board", "decision", "rematch", "analysis"}}
        for game in reversed(games)
    ]
    assert ada.read_all("/games?limit=2") == summaries


def test_the_list_can_be_filtered(ada):
    mine, over = ada.create(ME, ME, tag="a&b"), ada.resign(ada.create())
    ada.create(NORMAL, ME)
    for query, game in (("tag=a%26b", mine), ("waiting_on_me=true", mine), ("status=scoring", over)):
        assert [found["id"] for found in ada.read_all(f"/games?{query}")] == [game["id"]]


def ids(games):
    return [game["id"] for game in games]


def test_ended_games_are_listed_by_when_they_ended(ada, anyone, queue):
    long_game, lobby = ada.create(public=True), ada.create(ME, OPEN)
    ada.create(ME, OPEN, public=True)
    short_games = [ada.resign(ada.create(public=True)) for _ in range(2)]
    queue.drain()
    ada.act(lobby, "cancel")
    ada.resign(long_game)
    queue.drain()

    finished = ids([long_game, *reversed(short_games)])
    assert ids(ada.read_all("/games?ended=true&status=finished&limit=1")) == finished
    assert ids(anyone.read_all("/games?ended=true&player=ada")) == finished
    assert ids(ada.read_all("/games?ended=true")) == [finished[0], lobby["id"], *finished[1:]]
    for contradiction in ("joinable=true", "waiting_on_me=true", "status=lobby"):
        assert ada.read_all(f"/games?ended=true&{contradiction}") == []


def test_games_that_ended_before_the_upgrade_are_listed_too(ada):
    older, newer, _ = (ada.create(ME, OPEN) for _ in range(3))
    ada.act(newer, "cancel")
    ada.act(older, "cancel")
    Participant.objects.update(ended_at=None)
    migration = import_module("games.migrations.0005_when_games_ended")
    migration.fill_in_ended_at(apps, SimpleNamespace(connection=connection))
    assert ids(ada.read_all("/games?ended=true")) == ids([older, newer])


def test_the_latest_ended_games_are_found_by_an_index(ada):
    games = Game.objects.bulk_create(
        Game(creator=ada.player, status="finished", result={}, snapshot={}, rules={}, kingdom=[]) for _ in range(500)
    )
    Participant.objects.bulk_create(
        Participant(player=ada.player, game=game, created_at=game.created_at, ended_at=game.changed_at, running=False)
        for game in games
    )
    connection.cursor().execute("ANALYZE")
    wanted = listing.Filter(ended=True, statuses=frozenset(["finished"]))
    assert "participant_by_end" in listing.select(ada.player, wanted).order_by("-listed_at", "id")[:6].explain()


@pytest.mark.parametrize(
    "query", ["limit=0", "limit=many", "status=done", "tag=%00", "cursor=%21a", f"cursor={b64encode(b'p=x').decode()}"]
)
def test_bad_list_parameters(ada, query):
    assert list(field_errors(ada.get(f"/games?{query}"))) == [query.partition("=")[0]]


def test_reads_take_three_queries(ada, django_assert_num_queries):
    games = [ada.create() for _ in range(3)]
    with django_assert_num_queries(3):
        ada.game(games[0])
    with django_assert_num_queries(3):
        ada.read("/games")


def test_several_statuses_list_the_games_of_each(ada):
    lobby, active, _ = ada.create(ME, OPEN), ada.create(), ada.resign(ada.create())
    for query in ("status=lobby&status=active", "status=lobby,active", "status=finished&status=active,lobby"):
        assert [game["id"] for game in ada.read_all(f"/games?limit=1&{query}")] == [active["id"], lobby["id"]]
    assert field_errors(ada.get("/games?status=lobby&status=odd")) == {"status": "invalid_choice"}


def test_no_other_parameter_is_dropped_for_being_repeated(ada):
    game = ada.create(ME, ME)
    for path, name in (
        ("/games", "tag"),
        ("/games", "limit"),
        (f"/games/{game['id']}", "seat"),
        ("/me/inbox", "after"),
    ):
        assert field_errors(ada.get(f"{path}?{name}=1&{name}=2")) == {name: "unique"}
        assert ada.get(f"{path}?{name}=1&{name}=1").status_code == 200
