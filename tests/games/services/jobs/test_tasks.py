import pytest
from django.db import InternalError, OperationalError

import engine
from bots.normal import NormalBot
from config.celery import app
from games.models import Game, Heartbeat, Move
from games.services import admin_actions
from games.services.jobs import outages
from tests.support.api import ME, NORMAL, RANDOM, problem


def test_a_bot_moves_only_in_a_task(ada, queue):
    game = ada.move(ada.create(), "end_turn")
    assert ada.game(game) == game
    assert game["waiting_on"] == [1]
    queue.run_next()
    assert ada.game(game)["waiting_on"] == [0]
    assert not queue.messages
    assert Game.objects.get().due_at is None


def test_a_game_is_scored_only_in_a_task(ada, queue):
    game = ada.resign(ada.create())
    assert (ada.game(game)["status"], game["result"]) == ("scoring", None)
    queue.run_next()
    result = ada.game(game)["result"]
    assert result["end"] == "resignation"
    expected = {"seat": 0, "rank": 2, "score": 3, "turns": 0, "points": {"estate": 3}, "rating_change": None}
    assert result["seats"][0] == expected


@pytest.mark.parametrize("seats", [(NORMAL, RANDOM), (RANDOM, NORMAL, RANDOM, NORMAL)])
def test_tasks_that_all_run_twice_give_the_same_game(ada, queue, seats):
    once = ada.create(*seats, seed="s")
    queue.drain()
    twice = ada.create(*seats, seed="s")
    while queue.messages:
        message = queue.messages.popleft()
        queue.run(message)
        queue.run(message)
        assert len(queue.messages) <= 1
    assert ada.game(once)["status"] == "finished"
    assert ada.events(twice) == ada.events(once)
    assert ada.game(twice)["cursor"] == ada.game(once)["cursor"]


def test_the_sweep_makes_up_for_lost_messages(ada, queue):
    waiting, scoring, untouched = ada.create(NORMAL, ME), ada.resign(ada.create()), ada.create()
    queue.messages.clear()
    queue.sweep_after(2)
    queue.drain()
    assert ada.game(waiting)["waiting_on"] == [1]
    assert ada.game(scoring)["status"] == "finished"
    assert ada.game(untouched) == untouched


def test_the_sweep_does_not_feed_a_backlog(ada, queue):
    ada.create(NORMAL, ME)
    queue.messages.clear()
    for seconds, queued in ((2, 1), (5, 1), (15, 2)):
        queue.sweep_after(seconds)
        assert len(queue.messages) == queued


def test_a_move_stands_when_the_broker_is_down(ada, queue, monkeypatch):
    def refuse(name, args):
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(app, "send_task", refuse)
        game = ada.move(ada.create(), "end_turn")
    queue.sweep_after(2)
    queue.drain()
    assert ada.game(game)["waiting_on"] == [0]


def test_a_bots_move_is_dropped_if_the_game_went_on_while_it_thought(ada, queue, monkeypatch):
    game = ada.create(NORMAL, ME)

    def think(bot, view):
        ada.resign(game)
        return engine.Move.end_turn()

    monkeypatch.setattr(NormalBot, "decide", think)
    queue.drain()
    assert [move.type for move in Move.objects.all()] == ["resign"]
    assert ada.game(game)["status"] == "finished"


def fail_three_times(queue):
    for _ in range(3):
        queue.drain()
        queue.sweep_after(20)


def test_a_failing_game_halts_alone_and_can_be_resumed(ada, queue):
    broken, healthy = ada.create(NORMAL, ME), ada.create(NORMAL, ME)
    row = Game.objects.filter(id=broken["id"])
    snapshot = row.get().snapshot
    row.update(snapshot={"format": 1})
    fail_three_times(queue)
    halted = ada.game(broken)
    assert (halted["status"], halted["board"], halted["waiting_on"], halted["seed"]) == ("halted", None, [], None)
    assert problem(ada.post(f"/games/{broken['id']}/resign")) == (409, "wrong_status")
    assert "damaged" in row.get().fault
    assert not queue.messages
    assert ada.game(healthy)["waiting_on"] == [1]

    row.update(snapshot=snapshot)
    assert admin_actions.resume(broken["id"])
    queue.drain()
    assert ada.game(broken)["waiting_on"] == [1]
    assert [event["type"] for event in ada.events(broken, f"?after={broken['cursor']}")][:2] == ["halt", "resume"]


def test_trouble_with_the_database_halts_no_game(ada, queue, monkeypatch):
    def fail(bot, view):
        raise OperationalError

    monkeypatch.setattr(NormalBot, "decide", fail)
    game = ada.create(NORMAL, ME)
    fail_three_times(queue)
    assert ada.game(game)["status"] == "active"


@pytest.mark.parametrize("trouble", [OperationalError, InternalError])
def test_a_database_that_takes_no_move_gives_a_503_and_has_its_room_tried(ada, monkeypatch, trouble):
    def fail(*arguments):
        raise trouble

    game = ada.create()
    monkeypatch.setattr(Move.objects, "bulk_create", fail)
    assert [problem(ada.try_move(game, "end_turn")) for _ in range(3)] == [(503, "unavailable")] * 3
    assert ada.game(game) == game
    sizes = [outages.beat() or len(Heartbeat.objects.get().filler) for _ in range(2)]
    assert sizes == [outages.FILLER_BYTES, 0]
