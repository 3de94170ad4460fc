import pytest

from tests.support.api import ME, NORMAL, field_errors, invite, ok
from tests.support.tables import deal, start

MILITIA = {"hand": ["militia"]}
HAND = ["copper", "copper", "curse", "estate", "silver"]


def movers(player, game):
    return [(move["by"], move.get("choice")) for move in player.read_all(f"/games/{game['id']}/moves")]


def test_a_moat_is_shown_within_the_attackers_request(ada, bob):
    before = deal(ada, start(ada, bob), MILITIA, {"hand": ["moat", *HAND]})
    after = ada.move(before, "play", card="militia")
    assert (after["waiting_on"], after["board"]["turn"]["coins"], after["seats"]) == ([0], 2, before["seats"])
    assert [event["type"] for event in ada.events(before, f"?after={before['cursor']}")] == ["play", "react"]
    assert movers(bob, before) == [("order", ["moat"])]
    assert ada.notices().count("your_move") == 1
    assert "your_move" not in bob.notices()
    assert ada.move(before, "play", card="militia") == after


def test_a_player_can_ask_to_be_asked(ada, bob):
    assert ok(bob.change(orders={"react": {" Moat": "ask"}}))["orders"]["react"] == {"moat": "ask"}
    game = ada.move(deal(ada, start(ada, bob), MILITIA, {"hand": ["moat", *HAND]}), "play", card="militia")
    assert bob.game(game)["decision"]["kind"] == "react"
    assert bob.notices()[-1] == "your_move"


@pytest.mark.parametrize(
    ("order", "discarded"),
    [
        (["Curse", "estate", "copper"], ["curse", "estate"]),
        (["gold", "copper", "curse"], ["copper", "copper"]),
        (["silver", "silver", "copper"], ["silver", "copper"]),
        (["curse", "duchy"], None),
        ([], None),
    ],
)
def test_discards_follow_the_list_or_the_seat_is_asked(ada, bob, order, discarded):
    ok(bob.change(orders={"discard_first": order}))
    game = ada.move(deal(ada, start(ada, bob), MILITIA, {"hand": HAND}), "play", card="militia")
    assert (game["waiting_on"], movers(bob, game)) == (([0], [("order", discarded)]) if discarded else ([1], []))


def test_orders_answer_after_another_victim_and_each_play_of_a_throne_room(ada, bob, eve):
    hands = {"hand": ["throne_room", "militia"]}, {"hand": HAND}, {"hand": ["moat", *HAND]}
    game = deal(ada, start(ada, bob, eve, preset=None, kingdom=["throne_room", "militia", "moat"]), *hands)
    ada.move(game, "play", card="throne_room")
    assert bob.move(bob.game(game), "choose", choice=["curse", "estate"])["waiting_on"] == [0]
    assert movers(eve, game) == [("order", ["moat"])] * 2


def test_orders_answer_a_bot(queue, ada, bob):
    game = ada.create(NORMAL, invite("bob"), preset="first_game")
    deal(ada, bob.join(game), MILITIA, {"hand": ["moat", *HAND]})
    queue.drain()
    assert (bob.game(game)["decision"]["kind"], movers(bob, game)) == ("turn", [("order", ["moat"])])


def test_orders_leave_ones_own_cards_and_practice_alone(ada, bob):
    ok(ada.change(orders={"discard_first": HAND}))
    game = deal(ada, start(ada, bob), {"hand": ["cellar", *HAND]}, {})
    assert ada.move(game, "play", card="cellar")["decision"]["kind"] == "discard"
    game = ada.create(ME, ME, position={"seats": [MILITIA, {"hand": ["moat", *HAND]}]})
    assert ada.move(game, "play", card="militia")["decision"]["kind"] == "react"


def test_a_change_leaves_the_other_orders(ada):
    assert ada.read("/me")["orders"] == {"react": {"moat": "always"}, "discard_first": []}
    ok(ada.change(orders={"react": {"moat": "ask"}}))
    ok(ada.change(orders={"discard_first": ["Throne Room"]}))
    ok(ada.change(orders={"react": None, "discard_first": None}))
    assert ada.read("/me")["orders"] == {"react": {"moat": "ask"}, "discard_first": ["throne_room"]}
    assert ok(ada.change(orders={"discard_first": []}))["orders"]["discard_first"] == []


@pytest.mark.parametrize(
    ("orders", "errors"),
    [
        ({"react": {"smithy": "ask"}}, {"orders.react": "unknown_name"}),
        ({"react": {"moat": "never"}}, {"orders.react.moat": "invalid_choice"}),
        ({"discard_first": ["estat"]}, {"orders.discard_first.0": "unknown_name"}),
        ({"discard": []}, {"orders.discard": "unknown_field"}),
    ],
)
def test_wrong_orders_are_refused(ada, orders, errors):
    assert field_errors(ada.change(orders=orders)) == errors
