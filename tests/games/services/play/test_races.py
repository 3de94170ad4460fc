from functools import partial

from games.models import Game, Move
from tests.support.api import ME, NORMAL, PASSWORD
from tests.support.races import ROUNDS, at_once, statuses


def test_of_different_moves_one_wins(ada):
    for _ in range(ROUNDS):
        game = ada.practice({}, {}, turn={"buys": 5, "coins": 20})
        cards = ["copper", "silver", "gold", "estate"]
        responses = at_once(*(partial(ada.try_move, game, "buy", card=card) for card in cards))
        assert statuses(responses) == [200, 409, 409, 409]
        winner = cards[[response.status_code for response in responses].index(200)]
        assert ada.game(game)["board"]["seats"][0]["owned"] == {winner: 1}


def test_the_same_move_counts_once(ada):
    for _ in range(ROUNDS):
        game = ada.practice({"hand": ["copper"] * 5}, {})
        assert statuses(at_once(*[partial(ada.try_move, game, "play", card="copper")] * 4)) == [200] * 4
        assert ada.game(game)["board"]["turn"]["coins"] == 1
    assert Move.objects.count() == ROUNDS


def test_one_idempotency_key_makes_one_game(ada):
    for key in range(ROUNDS):
        create = partial(ada.post, "/games", {"seats": [ME, NORMAL]}, headers={"Idempotency-Key": str(key)})
        assert len({response.json()["id"] for response in at_once(*[create] * 3)}) == 1
    assert Game.objects.count() == ROUNDS


def test_one_name_makes_one_account(anyone):
    calls = [partial(anyone.post, "/players", {"username": name, "password": PASSWORD}) for name in ("eve", "EVE")]
    assert statuses(at_once(*calls)) == [201, 400]


def test_two_workers_on_one_task_play_one_turn(ada, queue):
    for _ in range(ROUNDS):
        game = ada.create(NORMAL, ME)
        at_once(*[partial(queue.run, queue.messages.pop())] * 2)
        assert [seat["turns"] for seat in ada.game(game)["board"]["seats"]] == [1, 0]
        assert not Game.objects.get(id=game["id"]).fault
