"""How the bot of a strategy file plays the deck that its rules buy."""

import json
from random import Random

import pytest

from bots import BOTS, BotKind, simulate
from engine import CARDS, PRESETS, Move, Rules
from tests.support.processes import ROOT
from tests.support.strategies import MONEY, answer, decide, start, turn

COPPERS = ["copper"] * 10


def buying(*cards):
    return {"buy": [MONEY[0], *({"card": card} for card in cards), *MONEY[1:]]}


@pytest.mark.parametrize(
    ("hand", "order"),
    [
        (["militia", "smithy", "village"], ["village", "smithy", "militia"]),
        (["library", "militia", "festival"], ["festival", "militia", "library"]),
        (["conspirator", "conspirator", "market", "market"], ["market", "market", "conspirator", "conspirator"]),
        (["nobles", "smithy"], ["nobles", "smithy"]),
        (["shanty_town", "market"], ["market", "shanty_town"]),
        (["treasure_map", "gold"], []),
        (["remodel", "province"], []),
        (["ambassador", "gold"], []),
    ],
)
def test_the_order_of_actions(hand, order):
    played, _ = turn({}, start({"hand": hand, "deck": COPPERS}))
    assert played == order


def test_with_nothing_left_to_draw_golds_are_gained_first_and_the_attack_comes_last():
    game = start({"hand": ["militia", "council_room", "council_room", *["treasure_map"] * 2]}, turn={"actions": 4})
    assert turn({}, game)[0] == ["treasure_map", "council_room", "council_room", "militia"]


def test_a_gainer_is_played_only_for_a_card_that_a_rule_wants():
    strategy = {"buy": [{"card": "gardens", "if": "turn > 5"}]}
    moves = [decide(strategy, start({"hand": ["workshop"], "turns": turns}, kingdom=["gardens"])) for turns in (0, 5)]
    assert moves == [Move.end_turn(), Move.play("workshop")]


def test_ironworks_goes_first_if_it_will_gain_an_action():
    played, _ = turn(buying("smithy"), start({"hand": ["ironworks", "smithy"], "deck": COPPERS}))
    assert played == ["ironworks", "smithy"]


def test_kings_court_is_played_on_another_to_triple_two_bridges():
    _, bought = turn({}, start({"hand": ["kings_court", "kings_court", "bridge", "bridge"]}))
    assert bought.count("province") == 3


@pytest.mark.parametrize(
    ("others", "option"), [(["minion", "estate"], "coins"), (["estate"] * 3, "redraw"), (["gold"] * 2, "coins")]
)
def test_only_the_last_minion_redraws_and_only_a_poor_hand(others, option):
    assert answer({}, start({"hand": ["minion", *others], "deck": COPPERS}), "minion") == [option]


def test_vault_cashes_in_the_hand_that_tactician_would_discard():
    seat = {"hand": ["vault", "tactician", *["estate"] * 7], "deck": COPPERS}
    assert turn({}, start(seat, turn={"actions": 2})) == (["vault", "tactician"], ["province"])


@pytest.mark.parametrize(("others", "is_played"), [(["copper"] * 3, True), (["gold"] * 3, False)])
def test_tactician_does_not_throw_a_province_away(others, is_played):
    assert (decide({}, start({"hand": ["tactician", *others]})) == Move.play("tactician")) == is_played


@pytest.mark.parametrize(
    ("mat", "option"), [(["bridge"] * 3, "add"), (["bridge"] * 7 + ["native_village"] * 5, "take")]
)
def test_bridges_wait_on_the_mat_for_one_big_turn(mat, option):
    seat = {"hand": ["native_village"], "deck": ["native_village", "bridge"], "mats": {"native_village": mat}}
    assert answer({}, start(seat), "native_village") == [option]


@pytest.mark.parametrize("card", ["remodel", "salvager"])
def test_junk_is_traded_early_and_gold_for_a_province_late(card):
    strategy = {"buy": [{"card": "province", "if": "gains_to_end < 5"}, {"card": "smithy"}]}
    seat = {"hand": [card, "estate", "gold", "silver"], "deck": COPPERS}
    assert answer(strategy, start(seat), card) == ["estate"]
    assert answer(strategy, start(seat, supply={"province": 3}), card) == ["gold"]


def test_bishop_trashes_a_province_that_the_rules_buy_back():
    strategy = {"buy": [{"card": "province", "if": "deck_size < 5"}]}
    game = start({"hand": ["bishop", "province", "gold", "silver", "silver"]})
    assert turn(strategy, game) == (["bishop"], ["province"])


def test_chapel_keeps_what_the_rules_buy():
    seat = {"hand": ["chapel", "estate", "copper", "curse"], "deck": ["gold"] * 3}
    assert answer({}, start(seat), "chapel") == ["copper", "curse", "estate"]
    assert answer(buying("estate", "copper"), start(seat), "chapel") == ["curse"]


def test_ambassador_hands_out_the_junk_that_it_can_return_most_of():
    game = start({"hand": ["ambassador", "estate", "estate", "copper", "silver"], "deck": COPPERS})
    turn({}, game)
    assert [seat.owned.get("estate", 0) for seat in game.view(0).seats] == [0, 1]


@pytest.mark.parametrize(
    ("hand", "curses", "option"), [(["estate"] * 5, 10, "discard"), (["silver"] * 4, 0, "gain_curse")]
)
def test_a_torturers_victim_takes_the_lesser_harm(hand, curses, option):
    assert answer({}, start({"hand": ["torturer"]}, {"hand": hand}, supply={"curse": curses}), "torturer") == [option]


@pytest.mark.parametrize(("coming", "discarded"), [("gold", ["copper", "estate"]), ("duchy", ["estate"])])
def test_cellar_swaps_a_copper_only_for_better_cards(coming, discarded):
    assert answer({}, start({"hand": ["cellar", "copper", "estate"], "deck": [coming] * 3}), "cellar") == discarded


def test_treasure_maps_are_played_although_no_rule_buys_gold():
    strategy = {"buy": [{"card": "treasure_map", "if": "own(gold) == 0"}]}
    game = start({"hand": ["treasure_map", "treasure_map", "militia"]})
    assert decide(strategy, game) == Move.play("treasure_map")


def test_a_pair_of_treasure_maps_survives_a_militia():
    victim = {"hand": ["treasure_map", "treasure_map", "copper", "copper", "silver"]}
    assert answer({}, start({"hand": ["militia"]}, victim), "militia") == ["copper", "copper"]


@pytest.mark.parametrize(("golds", "coppers", "card"), [(2, 1, "grand_market"), (2, 2, "province"), (1, 3, "gold")])
def test_coppers_are_held_back_for_a_grand_market(golds, coppers, card):
    game = start({"hand": ["gold"] * golds + ["copper"] * coppers}, kingdom=["grand_market"])
    assert turn(buying("grand_market"), game)[1] == [card]


@pytest.mark.parametrize(
    ("others", "provinces", "is_played"),
    [(["copper"] * 2, 2, True), (["silver", "gold"], 3, True), (["silver", "gold"], 1, False)],
)
def test_tactician_is_played_late_as_long_as_another_turn_is_likely(others, provinces, is_played):
    game = start({"hand": ["tactician", *others]}, supply={"province": provinces})
    assert (decide(buying("duchy", "estate"), game) == Move.play("tactician")) == is_played


def test_chapel_thins_the_deck_rather_than_pay_for_a_silver():
    seat = {"hand": ["chapel", "copper", "copper", "estate", "silver"], "deck": COPPERS}
    strategy = {"buy": [{"card": "chapel", "if": "own(chapel) == 0"}, *MONEY]}
    assert answer(strategy, start(seat), "chapel") == ["copper", "copper", "estate"]


def test_late_in_the_game_spare_coppers_are_still_traded_for_a_silver():
    game = start({"hand": ["trading_post", "copper", "copper", "gold"], "deck": COPPERS}, supply={"province": 4})
    assert decide({}, game) == Move.play("trading_post")


@pytest.mark.parametrize(("others", "discarded"), [(["thief"], []), (["smithy"], ["gold"])])
def test_spy_leaves_a_gold_for_the_thief_in_the_hand(others, discarded):
    game = start({"hand": ["spy", *others], "deck": COPPERS}, {"deck": ["gold"]})
    game.apply(Move.play("spy"))
    game.apply(decide({}, game))
    assert list(decide({}, game).choice) == discarded


@pytest.mark.parametrize("card", ["throne_room", "baron"])
def test_an_action_with_nothing_to_work_on_is_discarded_before_a_copper(card):
    victim = {"hand": [card, "copper", "copper", "silver"]}
    assert answer({}, start({"hand": ["militia"]}, victim), "militia") == [card]


def test_a_treasure_map_is_kept_while_a_warehouse_may_find_the_other():
    seat = {"hand": ["warehouse", "warehouse", "treasure_map"], "deck": ["copper"] * 3, "discard": ["treasure_map"]}
    assert answer({}, start(seat), "warehouse") == ["copper"] * 3


def test_an_embargo_goes_by_what_the_other_seats_own():
    game = start({"hand": ["embargo"], "deck": ["smithy"] * 3}, {"deck": ["market"]})
    assert answer({}, game, "embargo") == ["market"]


def test_every_card_can_be_played_by_any_number_of_seats():
    rng = Random(3)
    cards = sorted(card.id for card in CARDS.values() if card.kingdom)
    rng.shuffle(cards)
    for first in range(0, len(cards), 8):
        wanted = [*cards[first : first + 8], "throne_room"]
        rules = [{"card": card, "if": f"own('{card}') < 2"} for card in wanted]
        kind = BotKind.from_strategy({"buy": [MONEY[0], *rules, *MONEY[1:]]})
        report = simulate([kind] * rng.choice([2, 2, 3]), 1, seed="all", rules=Rules(edition=rng.choice([1, 2])))
        assert report.players[0].mean_turns < 100


@pytest.mark.compiled
def test_the_example_engine_beats_smithy_money():
    engine = BotKind.from_strategy(json.loads((ROOT / "examples" / "engine.json").read_text()))
    report = simulate([engine, BOTS["smithy_money"]], 300, seed="engine", kingdom=PRESETS["first_game"].kingdom)
    assert not engine.warnings
    assert report.players[0].wins > 0.6 * report.games
