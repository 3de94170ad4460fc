import threading

import pytest

import engine
from bots import BOTS
from bots.expert.search import ExpertBot
from config.celery import app
from games.services import bot_turns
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


@pytest.mark.parametrize("fault", ["error", "illegal move", "overrun"])
def test_normal_moves_for_an_expert_that_fails(ada, queue, monkeypatch, caplog, fault):
    released = threading.Event()

    def decide(self, view):
        if fault == "error":
            raise RuntimeError
        released.wait(60 * (fault == "overrun"))
        return engine.Move.buy("province")

    monkeypatch.setattr(ExpertBot, "decide", decide)
    monkeypatch.setattr(bot_turns, "THINKING_SECONDS", 0.05)
    games = [ada.create(seat, ME, seed="same") for seat in (EXPERT, NORMAL)]
    queue.drain()
    released.set()
    assert ada.game(games[0])["board"] == ada.game(games[1])["board"] != games[0]["board"]
    assert f"The bot expert has failed in game {games[0]['id']}, so normal moves for it." in caplog.messages


def test_games_of_bots_alone_go_a_turn_at_a_time_in_a_queue_of_their_own(ada, queue):
    alone, _ = ada.create(NORMAL, NORMAL), ada.create(NORMAL, ME)
    assert [app.conf.task_routes[name]["queue"] for name, _ in queue.messages] == ["bots.alone", "bots"]
    queue.run_next()
    assert [seat["turns"] for seat in ada.game(alone)["board"]["seats"]] == [1, 0]
