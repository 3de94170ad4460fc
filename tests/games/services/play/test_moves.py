import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

import engine
from games.models import Move
from games.services.common import quotas
from tests.support.api import ME, NORMAL, RANDOM, field_errors, money_move, ok, problem
from tests.support.tables import start

FIVE = ["copper", "copper", "silver", "estate", "gold"]


def test_a_whole_game_against_a_bot(ada, queue):
    game, decisions = ada.create(preset="first_game"), []
    while game["status"] != "finished":
        if game["decision"]:
            decisions.append(game["decision"]["id"])
            move = money_move(game["decision"])
            game = ada.move(game, move.pop("type"), **move)
        else:
            queue.run_next()
            game = ada.game(game)
    assert game["result"]["end"] == "provinces"
    assert [seat["score"] for seat in game["result"]["seats"]] == [seat["score"] for seat in game["board"]["seats"]]
    moves = ada.read_all(f"/games/{game['id']}/moves?limit=1000")
    assert [move["decision"] for move in moves if move["by"] == "player"] == decisions
    assert len({move["decision"] for move in moves}) == len(moves)


def test_a_move_sent_again_counts_once_even_after_the_game(ada):
    start = ada.practice({"hand": ["copper", "copper"]}, {})
    after = ada.move(start, "play", card="copper")
    assert ada.move(start, "play", card=" Copper ") == after
    over = ada.resign(after)
    assert ada.move(start, "play", card="copper") == over
    assert Move.objects.count() == 2


def test_another_move_for_an_answered_decision_is_stale(ada):
    start = ada.create()
    ada.move(start, "play_treasures")
    assert problem(ada.try_move(start, "end_turn")) == (409, "stale_decision")


def test_a_decision_is_answered_only_from_its_seat(ada):
    game = ada.create(ME, ME)
    assert problem(ada.try_move(game, "end_turn", "?seat=1")) == (409, "stale_decision")


def test_refusals_come_in_order(ada, bob, anyone):
    private, public = ada.create(), ada.create(public=True)
    assert problem(anyone.try_move(public, "end_turn")) == (401, "not_authenticated")
    assert problem(bob.try_move(private, "end_turn")) == (404, "not_found")
    ada.move(public, "play_treasures")
    ada.resign(public)
    assert problem(bob.try_move(public, "play_treasures")) == (403, "forbidden")
    assert problem(ada.try_move(public, "buy", card="province")) == (409, "wrong_status")


def test_an_illegal_move_says_why(ada):
    game = ada.practice({}, {}, turn={"coins": 5})
    assert ada.try_move(game, "buy", card="gold").json() == {
        "title": "Illegal move",
        "status": 422,
        "code": "not_enough_coins",
        "detail": "Gold costs 6 and you have 5 coins.",
    }
    assert ada.game(game) == game


@pytest.mark.parametrize(
    ("kind", "fields", "expected"),
    [
        ("buy", {}, {"card": "required"}),
        ("buy", {"card": "potion"}, {"card": "unknown_name"}),
        ("choose", {}, {"choice": "required"}),
        ("choose", {"choice": "copper"}, {"choice": "not_a_list"}),
        ("end_turn", {"card": "copper"}, {"card": "unknown_field"}),
        ("resign", {}, {"type": "invalid_choice"}),
    ],
)
def test_misshapen_moves(ada, kind, fields, expected):
    assert field_errors(ada.try_move(ada.create(), kind, **fields)) == expected


def test_options_are_read_as_typed_and_come_with_labels(ada):
    game = ada.move(ada.practice({"hand": ["chancellor"], "deck": ["gold"]}, {}), "play", card="chancellor")
    assert game["decision"]["labels"] == {"discard_deck": "Discard Deck"}
    assert ada.move(game, "choose", choice=["Discard Deck"])["board"]["seats"][0]["discard_top"] == "gold"


def test_the_history_shows_own_moves_until_the_game_is_over(ada, anyone, queue):
    game = ada.create(public=True)
    ada.move(game, "buy", card="Copper")
    queue.drain()
    path = f"/games/{game['id']}/moves"
    [move] = ada.read_all(path)
    sent = {"decision": game["decision"]["id"], "type": "buy", "card": "copper"}
    assert move == sent | {"seat": 0, "by": "player", "undone": False, "at": move["at"]}
    assert anyone.read_all(path) == []
    ada.resign(game)
    assert [move["by"] for move in anyone.read_all(f"{path}?limit=1")][:2] == ["player", "bot"]


def test_a_move_takes_six_queries(ada):
    game = ada.create()
    with CaptureQueriesContext(connection) as queries:
        ada.move(game, "play_treasures")
    assert len([query for query in queries if not query["sql"].startswith(("BEGIN", "COMMIT"))]) == 6


@pytest.mark.parametrize("seats", [(ME, NORMAL), (ME, ME), (ME, NORMAL, RANDOM)])
def test_resigning_twice_changes_nothing(ada, seats):
    game = ada.resign(ada.create(*seats))
    assert game["seats"][0]["state"] == "resigned"
    assert ada.resign(game) == game


def test_bots_play_on_after_a_resignation(ada, queue):
    game = ada.resign(ada.create(ME, NORMAL, NORMAL))
    queue.drain()
    assert ada.game(game)["result"]["seats"][0]["rank"] == 3


def test_who_cannot_resign(ada):
    assert problem(ada.post(f"/games/{ada.create(NORMAL, RANDOM)['id']}/resign")) == (403, "forbidden")
    over = ada.move(ada.practice({}, {}, supply={"province": 0}), "end_turn")
    assert problem(ada.post(f"/games/{over['id']}/resign")) == (409, "wrong_status")
    assert field_errors(ada.post(f"/games/{over['id']}/resign", {"seat": 1})) == {"seat": "unknown_field"}


def test_a_bystanders_resignation_keeps_the_pending_decision(ada):
    game = ada.move(ada.practice({"hand": ["militia"]}, {"hand": FIVE}, {"hand": FIVE}), "play", card="militia")
    ada.resign(game, "?seat=2")
    assert ok(ada.try_move(game, "choose", choice=["estate", "copper"]))["waiting_on"] == [0]


@pytest.mark.parametrize("seats", [3, 4])
def test_resigning_twice_resigns_one_of_several_seats(ada, seats):
    game = ada.resign(ada.create(*[ME] * seats))
    assert ada.resign(game) == game
    again = ada.resign(ada.move(game, "play_treasures"))
    assert [seat["state"] for seat in again["seats"]].count("resigned") == 2
    assert ada.resign(again) == again


def test_at_the_limit_of_moves_whoever_has_made_fewest_wins(ada, bob, eve, queue, monkeypatch):
    monkeypatch.setattr(quotas, "MOVES_PER_GAME", 7)
    game = start(ada, bob, eve)
    ada.move(game, "end_turn")
    game = bob.game(game)
    for _ in range(5):
        game = bob.undo(bob.move(game, "play_treasures"))
    assert bob.move(game, "play_treasures")["status"] == "scoring"
    queue.drain()
    record = ada.read(f"/games/{game['id']}/record")
    assert (engine.verify(record).result.ranks, record["moves"][-1]["by"]) == ((2, 3, 1), "move_limit")
    assert any("limit of moves" in event["text"] for event in ada.events(game))


def test_a_field_that_a_move_or_a_seat_has_no_use_for_may_be_null(ada):
    game = ada.create(ME | {"name": None}, ME)
    assert ada.move(game, "end_turn", card=None, choice=None)["waiting_on"] == [1]
