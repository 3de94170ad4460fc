import pytest

from engine import CARDS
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
    assert [event["type"] for event in ada.events(before, f"?after={before['cursor']}")] == ["play", "react", "bonus"]
    assert movers(bob, before) == [("order", ["moat"])]
    assert ada.notices().count("your_move") == 1
    assert "your_move" not in bob.notices()
    assert ada.move(before, "play", card="militia") == after


def test_a_player_can_ask_to_be_asked(ada, bob):
    assert ok(bob.change(orders={"react": {" Moat": "ask"}}))["orders"]["react"]["moat"] == "ask"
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


def attacked(ada, bob, attack, hand, **orders):
    """Bob's moves by order when Ada plays a card, and the kind of decision that he is then left with."""
    ok(bob.change(orders=orders))
    kingdom = sorted({attack, *hand}.intersection(card.id for card in CARDS.values() if card.kingdom))
    game = start(ada, bob, preset=None, kingdom=kingdom)
    ada.move(deal(ada, game, {"hand": [attack]}, {"hand": hand, "deck": ["gold"] * 9}), "play", card=attack)
    decision = bob.game(game)["decision"]
    return [choice for _, choice in movers(bob, game)], decision and decision["kind"]


@pytest.mark.parametrize(
    ("attack", "hand", "orders", "choices", "left"),
    [
        ("witch", ["diplomat", *HAND], {}, [], "react"),
        ("witch", ["diplomat", "moat", *HAND], {}, [["moat"]], "react"),
        ("witch", ["diplomat", *HAND], {"react": {"diplomat": "never"}}, [[]], None),
        ("witch", ["moat"], {"react": {"moat": "never"}}, [[]], None),
        ("witch", ["watchtower"], {}, [], "react"),
        ("witch", ["watchtower"], {"trash_gains": ["Curse"]}, [["watchtower"], ["trash"]], None),
        ("witch", ["watchtower"], {"trash_gains": ["copper"]}, [], "react"),
        ("witch", ["watchtower"], {"react": {"watchtower": "always"}}, [["watchtower"]], "option"),
        ("goons", HAND, {"discard_first": ["curse", "estate"]}, [["curse", "estate"]], None),
        ("mountebank", HAND, {}, [], "discard"),
        ("mountebank", HAND, {"discard_first": ["estate"]}, [], "discard"),
        ("mountebank", HAND, {"discard_first": ["estate", "curse"]}, [["curse"]], None),
        ("bureaucrat", ["pirate", "pirate"], {"react": {"pirate": "always"}}, [["pirate"], ["pirate"]], None),
    ],
)
def test_orders_answer_only_what_they_cover(ada, bob, attack, hand, orders, choices, left):
    assert attacked(ada, bob, attack, hand, **orders) == (choices, left)


def test_a_reaction_that_stays_in_the_hand_is_used_once_for_an_attack(ada, bob):
    assert attacked(ada, bob, "witch", ["diplomat", *HAND * 2], react={"diplomat": "always"}) == (
        [["diplomat"]],
        "discard",
    )
    (game,) = bob.read_all("/games")
    assert bob.move(bob.game(game), "choose", choice=["copper"] * 3)["waiting_on"] == [0]
    assert movers(bob, game)[-1] == ("order", [])


def test_each_clerk_is_played_as_the_turn_starts(ada, bob):
    ok(bob.change(orders={"react": {"clerk": "always"}}))
    game = deal(
        ada, start(ada, bob, preset=None, kingdom=["clerk"]), {"deck": ["estate", *HAND]}, {"hand": ["clerk", "clerk"]}
    )
    asked = ada.move(game, "end_turn")
    assert (asked["decision"]["source"], ada.events(game)[-1]["text"]) == ("clerk", "ada is to decide.")
    assert ada.move(asked, "choose", choice=["estate"])["board"]["turn"]["coins"] == 4
    assert (bob.game(game)["decision"]["kind"], bob.notices()[-1]) == ("turn", "your_move")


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
    asks = dict.fromkeys(["clerk", "diplomat", "pirate", "secret_chamber", "watchtower"], "ask")
    assert ada.read("/me")["orders"] == {"react": asks | {"moat": "always"}, "discard_first": [], "trash_gains": []}
    ok(ada.change(orders={"react": {"moat": "ask"}}))
    ok(ada.change(orders={"discard_first": ["Throne Room"]}))
    ok(ada.change(orders={"react": None, "discard_first": None}))
    orders = ada.read("/me")["orders"]
    assert (orders["react"], orders["discard_first"]) == (asks | {"moat": "ask"}, ["throne_room"])
    assert ok(ada.change(orders={"discard_first": []}))["orders"]["discard_first"] == []


@pytest.mark.parametrize(
    ("orders", "errors"),
    [
        ({"react": {"smithy": "ask"}}, {"orders.react": "unknown_name"}),
        ({"react": {"moat": "often"}}, {"orders.react.moat": "invalid_choice"}),
        ({"discard_first": ["estat"]}, {"orders.discard_first.0": "unknown_name"}),
        ({"trash_gains": ["curs"]}, {"orders.trash_gains.0": "unknown_name"}),
        ({"discard": []}, {"orders.discard": "unknown_field"}),
    ],
)
def test_wrong_orders_are_refused(ada, orders, errors):
    assert field_errors(ada.change(orders=orders)) == errors
