import pytest

import engine
from bots import BOTS
from config.celery import app
from games.models import Move
from games.services.common import quotas
from games.services.jobs import bot_process, bot_turns
from tests.support.api import ME, NORMAL, field_errors

EXPERT = {"kind": "bot", "name": "expert"}


def bot(name):
    return {"kind": "bot", "name": name}


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_takes_its_turn(ada, queue, caplog, name):
    game = ada.create(bot(name), ME)
    queue.drain()
    assert ada.game(game)["board"]["seats"][0]["turns"] == 1
    assert not caplog.records


def test_a_random_kingdom_holds_the_cards_that_a_scripted_bot_buys(ada):
    game = ada.create(ME, bot("Workshop Gardens"), bot("double_witch"), kingdom=["moat"])
    assert {"workshop", "gardens", "witch", "moat"} <= set(game["kingdom"])


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"preset": "first_game"}, "preset"),
        ({"kingdom": list(engine.PRESETS["first_game"].kingdom)}, "kingdom"),
        ({"banned": ["Gardens", "witch"]}, "banned"),
    ],
)
def test_a_kingdom_without_them_is_refused(ada, options, field):
    answer = ada.post("/games", {"seats": [ME, bot("workshop_gardens"), bot("double_witch")], **options})
    assert field_errors(answer) == {field: "invalid"}
    assert "gardens, witch" in answer.json()["detail"]


FAULTS = {
    "error": "1 / 0",
    "illegal move": "engine.Move.buy('province')",
    "endless thought": "threading.Event().wait()",
    "crash": "os._exit(1)",
}
FAULTY_CHILD = """
import os, threading
import engine
from bots.expert.search import ExpertBot
from games.services.jobs import bot_process

ExpertBot.decide = lambda self, view: {}
bot_process.serve_parent()
"""


@pytest.mark.parametrize("fault", FAULTS)
def test_normal_moves_for_an_expert_that_fails(ada, queue, monkeypatch, caplog, fault):
    monkeypatch.setattr(bot_process, "PROGRAM", ["-c", FAULTY_CHILD.format(FAULTS[fault])])
    monkeypatch.setattr(bot_turns, "child_process", bot_process.BotProcess())
    games = [ada.create(seat, ME, seed="same") for seat in (EXPERT, NORMAL)]
    with monkeypatch.context() as impatient:
        if fault == "endless thought":
            impatient.setattr(bot_process, "DECISION_SECONDS", 0.1)
            impatient.setattr(bot_turns, "SLICE_SECONDS", 0)
        queue.drain()
    assert ada.game(games[0])["board"] == ada.game(games[1])["board"] != games[0]["board"]
    assert f"The bot expert has failed in game {games[0]['id']}, so normal moves for it." in caplog.messages

    caplog.clear()
    after = ada.create(bot("big_money"), ME)
    queue.drain()
    assert (ada.game(after)["waiting_on"], caplog.messages) == ([1], [])


@pytest.mark.parametrize("name", ["normal", "expert"])
def test_a_long_turn_goes_a_slice_at_a_time_in_a_queue_of_its_own(ada, queue, monkeypatch, name):
    def queues():
        return [app.conf.task_routes[task]["queue"] for task, _ in queue.messages]

    monkeypatch.setattr(bot_turns, "SLICE_SECONDS", 0)
    game = ada.create(bot(name), ME, position={"seats": [{"hand": ["village"] * 5}, {}]})
    queue.run_next()
    assert (ada.game(game)["board"]["seats"][0]["in_play"], queues()) == (["village"], ["bots.long"])
    queue.messages.clear()
    queue.sweep_after(2)
    assert queues() == ["bots.long"]
    queue.drain()
    ada.move(ada.game(game), "end_turn")
    assert queues() == ["bots"]


def test_a_seed_gives_the_same_game_however_it_is_sliced(ada, queue, monkeypatch):
    games, position = [], {"seats": [{}, {}], "supply": {"curse": 0, "moat": 0, "estate": 2}}
    for seconds in (0, 600):
        monkeypatch.setattr(bot_turns, "SLICE_SECONDS", seconds)
        games.append(ada.create(bot("random"), bot("easy"), seed="same", preset="first_game", position=position))
        queue.drain()
    assert ada.events(games[0]) == ada.events(games[1])


def test_a_game_of_bots_stops_at_the_limit_of_moves(ada, queue, monkeypatch):
    monkeypatch.setattr(quotas, "MOVES_PER_GAME", 25)
    game = ada.create(NORMAL, NORMAL, position={"seats": [{"hand": ["village"] * 495}] * 2})
    queue.drain()
    assert (ada.game(game)["status"], Move.objects.count()) == ("finished", 26)


def test_games_of_bots_alone_go_a_turn_at_a_time_in_a_queue_of_their_own(ada, queue):
    alone, _ = ada.create(NORMAL, NORMAL), ada.create(NORMAL, ME)
    assert [app.conf.task_routes[name]["queue"] for name, _ in queue.messages] == ["bots.alone", "bots"]
    queue.run_next()
    assert [seat["turns"] for seat in ada.game(alone)["board"]["seats"]] == [1, 0]
