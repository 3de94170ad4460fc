from random import Random

import pytest

from bots import BotKind
from bots.strategy import read_strategy
from engine import PRESETS, Game, InvalidInput, Move
from engine.formats.parsing import parse_json


def move(strategy, seat=None, other=None, played=None, **position):
    game = Game.start(
        seed="s", kingdom=PRESETS["first_game"].kingdom, position={"seats": [seat or {}, other or {}], **position}
    )
    if played:
        game.apply(Move.play(played))
    return BotKind.from_strategy({"buy": [], **strategy}).make(Random()).decide(game.view(game.waiting_on))


def buys(*cards, **more):
    return {"buy": [card if isinstance(card, dict) else {"card": card} for card in cards], **more}


def test_actions_are_played_in_the_order_listed_even_if_useless():
    assert move({"play": ["Remodel", "smithy"]}, {"hand": ["smithy", "remodel", "gold"]}) == Move.play("remodel")
    assert move({"play": ["smithy"]}, {"hand": ["village", "gold"]}) == Move.play_treasures()
    assert move({"play": ["smithy"]}, {"hand": ["smithy"]}, turn={"actions": 0}) == Move.end_turn()


def test_the_first_rule_that_can_be_bought_wins():
    strategy = buys("province", "witch", "market", "smithy", "silver")
    assert move(strategy, turn={"coins": 5}, supply={"market": 0}) == Move.buy("smithy")


@pytest.mark.parametrize(
    ("name", "holds", "fails"),
    [
        ("supply_at_most", {"province": 8}, {"province": 8, "gold": 29}),
        ("supply_at_least", {"province": 8}, {"province": 9}),
        ("own_fewer_than", 3, 2),
        ("own_at_least", {"Gold": 1}, {"gold": 2}),
        ("own_at_most", {"gold": 1}, {"gold": 0}),
        ("money_over", 4, 5),
        ("turn_at_least", 4, 5),
        ("turn_at_most", 4, 3),
    ],
)
def test_conditions_at_their_edges(name, holds, fails):
    seat = {"deck": ["copper", "gold"], "discard": ["copper"], "turns": 3}
    moves = [move(buys({"card": "copper", "if": {name: limit}}), seat) for limit in (holds, fails)]
    assert moves == [Move.buy("copper"), Move.end_turn()]


@pytest.mark.parametrize(
    ("cautious", "duchies", "card"), [(True, 3, "gold"), (True, 1, "province"), (False, 3, "province")]
)
def test_avoiding_a_losing_buy(cautious, duchies, card):
    strategy = buys("province", "gold", avoid_losing_buy=cautious)
    assert move(strategy, {}, {"hand": ["duchy"] * duchies}, turn={"coins": 8}, supply={"province": 1}) == Move.buy(
        card
    )


def test_a_gain_takes_the_first_rule_among_its_options():
    assert move(buys("gold", "estate"), {"hand": ["workshop"]}, played="workshop") == Move.choose("estate")


def test_an_attack_takes_the_listed_cards_first_and_then_what_normal_would_give():
    victim = {"hand": ["gold", "gold", "silver", "silver", "estate", "copper"]}
    chosen = move({"discard": ["curse", "gold"]}, {"hand": ["militia"]}, victim, played="militia")
    assert chosen == Move.choose("gold", "gold", "estate")


def test_a_moat_is_revealed():
    assert move({}, {"hand": ["militia"]}, {"hand": ["moat"]}, played="militia") == Move.choose("moat")


@pytest.mark.parametrize(
    ("data", "field", "code"),
    [
        ([], "", "invalid"),
        ({}, "buy", "required"),
        ({"buy": [], "plays": []}, "plays", "unknown_field"),
        ({"buy": ["gold"]}, "buy.0", "invalid"),
        ({"buy": [], "play": ["gold"]}, "play.0", "invalid"),
        (buys("gold", "glod"), "buy.1.card", "unknown_name"),
        (buys(*["gold"] * 201), "buy", "max_length"),
        (buys({"card": "gold", "if": {"money_under": 1}}), "buy.0.if.money_under", "unknown_field"),
        (buys({"card": "gold", "if": {"money_over": "1"}}), "buy.0.if.money_over", "invalid"),
        (buys({"card": "gold", "if": {"own_at_least": {"gold": -1}}}), "buy.0.if.own_at_least.gold", "min_value"),
    ],
)
def test_a_wrong_strategy_names_its_place(data, field, code):
    with pytest.raises(InvalidInput) as refusal:
        BotKind.from_strategy(data)
    assert (refusal.value.field, refusal.value.code) == (field, code)


def test_numbers_and_names_are_read_as_other_programs_write_them():
    typed = parse_json('{"buy": [{"card": "\uff27\uff4f\uff4c\uff44", "if": {"own_fewer_than": 4.0}}]}')
    assert read_strategy(typed) == read_strategy({"buy": [{"card": "gold", "if": {"own_fewer_than": 4}}]})


def test_without_a_list_actions_are_played_as_normal_would():
    seat = {"hand": ["smithy", "village", "gold"]}
    assert move({}, seat) == move({"play": None}, seat) == Move.play("village")
    assert move({"play": []}, seat) == Move.play_treasures()


@pytest.mark.parametrize(("cautious", "card"), [(True, "silver"), (False, "estate")])
@pytest.mark.parametrize("gainer", ["workshop", "feast", "artisan"])
def test_avoiding_a_losing_gain(gainer, cautious, card):
    strategy, supply = buys("estate", "silver", avoid_losing_buy=cautious), {"estate": 1, "curse": 0, "moat": 0}
    assert move(strategy, {"hand": [gainer]}, {"hand": ["province"]}, gainer, supply=supply) == Move.choose(card)


@pytest.mark.parametrize(
    ("never", "sometimes"),
    [
        ({"own_fewer_than": 0}, {"own_fewer_than": 1}),
        ({"turn_at_most": 0}, {"turn_at_most": 1}),
        ({"turn_at_least": 5, "turn_at_most": 4}, {"turn_at_least": 4, "turn_at_most": 4}),
        ({"own_at_least": {"gold": 2}, "own_fewer_than": 2}, {"own_at_least": {"silver": 2}, "own_fewer_than": 2}),
        ({"supply_at_most": {"gold": 0}}, {"supply_at_most": {"silver": 0}}),
    ],
)
def test_a_rule_that_can_never_hold_gets_a_warning(never, sometimes):
    kind = BotKind.from_strategy(buys({"card": "gold", "if": sometimes}, {"card": "gold", "if": never}, "gold", "gold"))
    assert [warning.partition(":")[0] for warning in kind.warnings] == ["buy.1.if", "buy.3"]
