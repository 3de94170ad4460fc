"""Conditions that are written as expressions, and conditional entries in the lists of a strategy."""

import json
import pickle
from functools import cache
from importlib.resources import files
from random import Random

import pytest

from bots import BOTS, BotKind, simulate
from bots.strategy.measures import MEASURES
from engine import InvalidInput, Move
from tests.support.processes import ROOT
from tests.support.strategies import answer, decide, start

SEAT = {
    "hand": ["market", "estate", "duchy"],
    "deck": ["estate", "copper", "copper", "gold", "militia", "village", "festival", "laboratory", "kings_court"],
    "discard": ["silver", "smithy"],
    "mats": {"native_village": ["gold"], "island": ["estate"]},
    "tokens": {"points": 2},
    "turns": 3,
}
OTHER = {"deck": ["province", "witch", "witch"]}
COUNTS = {
    "own(copper)": 2,
    "own(King's Court)": 1,
    "own(treasure)": 5,
    "own(attack)": 1,
    "own(terminal)": 2,
    "own(village)": 2,
    "own('Village')": 1,
    "own(cantrip)": 3,
    "supply(village)": 10,
    "supply(colony)": 0,
    "hand(victory)": 3,
    "in_play(action)": 1,
    "on_mats(estate)": 1,
    "opponent(witch)": 2,
    "all_opponents(action)": 2,
    "deck_size": 16,
    "opponent_deck_size": 3,
    "draw_pile": 8,
    "money": 10,
    "total_money": 15,
    "money_on_mat": 3,
    "coins": 4,
    "buys": 2,
    "actions": 3,
    "turn": 4,
    "action_phase": 0,
    "score": 8,
    "opponent_score": 6,
    "gains_to_end": 5,
    "empty_piles": 1,
    "smallest_pile": 2,
}


def copper_if(expression):
    return {"buy": [{"card": "copper", "if": expression}]}


@cache
def after_a_market():
    supply, turn = {"curse": 0, "smithy": 2, "estate": 3}, {"coins": 3, "actions": 3}
    game = start(SEAT, OTHER, ["native_village", "island"], supply=supply, turn=turn)
    game.apply(Move.play("market"))
    return game


def holds(expression):
    return decide(copper_if(expression), after_a_market()) == Move.buy("copper")


@pytest.mark.parametrize(("measure", "count"), COUNTS.items())
def test_measures(measure, count):
    assert holds(f"{measure} == {count}")
    assert not holds(f"{measure} != {count}")


def test_every_measure_is_tested_and_documented():
    page = (ROOT / "docs" / "strategies.md").read_text()
    assert {measure.partition("(")[0] for measure in COUNTS} == set(MEASURES)
    assert [name for name in MEASURES if f"`{name}`" not in page and f"`{name}(" not in page] == []


@pytest.mark.parametrize(
    "expression",
    [
        "1 + 2 * 3 == 7 and (1 + 2) * 3 == 9",
        "8 - 2 - 1 == 5 and 8 / 2 / 2 == 2 and 7 / 2 == 3.5",
        "-coins == 0 - 4 and - -coins == 4 and 2 * -.5 == -1",
        "1 or 0 and 0",
        "not 1 > 2 and not not 5",
        "3 < coins <= 4 and not 3 < coins < 4",
        "(coins > 1) + (buys > 1) + (2 or 3) == 3",
        "own(gold) and not own(witch)",
        "1 / 0 > 10000 and -1 / 0 < -10000",
        "not 0 / 0 and not 0 / 0 == 0 / 0 and not 0 / 0 < 1",
        "*".join(["10000"] * 150) + " > 1",
        " Coins>=4\tAND\r\nOWN( kings-court )\u00a0== 1 ",
    ],
    ids=lambda expression: expression[:30],
)
def test_operators(expression):
    assert holds(expression)
    assert not holds(f"not ({expression})")


def test_arithmetic_and_logic_agree_with_pythons():
    rng = Random(1)

    def number(depth):
        if not depth:
            value = rng.randrange(1, 9)
            return str(value), value
        (left, a), (right, b) = number(depth - 1), number(rng.randrange(depth))
        results = {"+": a + b, "-": a - b, "*": a * b, "<": a < b, ">=": a >= b, "==": a == b}
        results |= {"and": bool(a and b), "or": bool(a or b)}
        symbol = rng.choice(list(results))
        return f"({left} {symbol} {right})", int(results[symbol])

    for text, value in [number(3) for _ in range(40)]:
        assert abs(value) > 10_000 or holds(f"{text} == {value}")


@pytest.mark.parametrize(
    ("expression", "code", "message"),
    [
        ("coins > 1 and on(gold)", "unknown_name", "column 15: There is no measure called 'on'. Did you mean 'own'?"),
        ("own(glod) > 1", "unknown_name", "column 5: There is no card or type called 'glod'. Did you mean 'gold'?"),
        ("coins > 1\nor mony > 2", "unknown_name", "line 2, column 4: There is no measure called 'mony'"),
        ("supply(action)", "unknown_name", "There is no card called 'action'"),
        ("gold > 1", "unknown_name", "Did you mean 'own(gold)'?"),
        ("own > 1", "required", "such as own(gold)"),
        ("coins(gold)", "invalid", "column 7: coins takes nothing"),
        ("coins = 8", "malformed", "column 7: Expected an operator, such as >= or 'and', not '='. Write =="),
        ("coins > 1 && buys > 1", "malformed", "Write 'and' instead"),
        ("coins >", "malformed", "column 8: Expected a number, a measure or a bracket, but the expression ends"),
        ("coins > and 1", "malformed", "column 9: Expected a number"),
        ("coins 8", "malformed", "column 7: Expected an operator"),
        ("", "malformed", "column 1"),
        ("(coins > 1", "malformed", "column 1: This bracket is never closed"),
        ("coins) > 1", "malformed", "column 6: This bracket closes nothing"),
        ("coins > 10001", "max_value", "column 9"),
        ("9 ** 9 ** 9", "malformed", "column 4"),
        ("coins.__class__", "malformed", "column 6"),
        ("__import__('os')", "unknown_name", "no measure"),
        ("(" * 21 + "1" + ")" * 21, "too_deep", "column 21"),
        ("not " * 251, "too_large", "at most 1,000 characters"),
        (8, "invalid", "Expected an expression"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_gets_its_place(expression, code, message):
    with pytest.raises(InvalidInput) as refusal:
        BotKind.from_strategy({"buy": [], "trash": ["curse", {"card": "copper", "if": expression}]})
    assert (refusal.value.field, refusal.value.code) == ("trash.1.if", code)
    assert message in refusal.value.detail


def test_any_text_is_either_refused_or_can_be_worked_out():
    rng, game, accepted = Random(2), after_a_market(), 0
    pieces = [*"()()+-*/<>=.,'\0\u0663", " ", "0", "1", "not ", " and ", " or ", "coins", "own(gold)", "own", "gold"]
    for _ in range(1500):
        try:
            move = decide(copper_if("".join(rng.choices(pieces, k=rng.randrange(1, 6)))), game)
        except InvalidInput:
            continue
        accepted += move in (Move.buy("copper"), Move.end_turn())
    assert accepted > 30


def test_the_deepest_expression_can_be_sent_to_another_process():
    expression = "0 or 1 and not not 0<1+1*-(" * 20 + "0" + ")" * 20
    bot = pickle.loads(pickle.dumps(BotKind.from_strategy(copper_if(expression)).make(Random())))
    assert bot.decide(start().view(0)) in (Move.buy("copper"), Move.end_turn())


def test_a_gain_in_the_action_phase_can_differ_from_a_buy():
    strategy = {"buy": [{"card": "estate", "if": "action_phase"}, {"card": "silver"}]}
    assert answer(strategy, start({"hand": ["workshop"]}), "workshop") == ["estate"]
    assert decide(strategy, start(turn={"coins": 3})) == Move.buy("silver")


@pytest.mark.parametrize(("actions", "card"), [(1, "militia"), (2, "smithy")])
def test_a_play_can_have_a_condition(actions, card):
    strategy = {"play": [{"card": "smithy", "if": "actions > 1"}, "militia"]}
    assert decide(strategy, start({"hand": ["smithy", "militia"]}, turn={"actions": actions})) == Move.play(card)


def test_a_discard_sees_the_hand_without_the_earlier_ones():
    game = start({"hand": ["militia"]}, {"hand": ["gold", "gold", "silver", "copper", "estate"]})
    assert answer({"discard": [{"card": "gold", "if": "hand(gold) > 1"}]}, game, "militia") == ["estate", "gold"]


@pytest.mark.parametrize(
    ("trash", "trashed"),
    [
        (["curse", {"card": "copper", "if": "money > 6"}], ["copper", "copper", "curse"]),
        ([{"card": "copper", "if": {"own_at_least": {"copper": 4}}}], ["copper"]),
        ([], []),
    ],
)
def test_only_listed_cards_are_trashed_and_each_as_if_the_earlier_ones_were_gone(trash, trashed):
    seat = {"hand": ["chapel", "curse", "estate", *["copper"] * 4], "deck": ["silver", "silver"]}
    assert answer({"trash": trash}, start(seat), "chapel") == trashed


def test_a_card_that_must_trash_takes_the_listed_cards_first():
    seat = {"hand": ["remodel", "estate", "silver", "gold"]}
    assert answer({"trash": ["silver"]}, start(seat), "remodel") == ["silver"]
    assert answer({"trash": ["curse"]}, start(seat, supply={"province": 2}), "remodel") == ["gold"]


def test_rules_that_are_never_used_get_warnings():
    kind = BotKind.from_strategy(
        {
            "buy": [{"card": "gold", "if": text} for text in ("turn > 2 and turn < 3", "own(gold) == .5", "score < 0")],
            "play": ["smithy", {"card": "smithy", "if": "actions > 1"}],
        }
    )
    assert [warning.partition(":")[0] for warning in kind.warnings] == ["buy.0.if", "buy.1.if", "play.1"]


@pytest.mark.parametrize("name", ["smithy_money", "double_witch", "double_militia", "workshop_gardens"])
def test_an_expression_does_not_change_how_a_simple_strategy_plays(name):
    data = json.loads((files("bots") / "strategies" / f"{name}.json").read_text())
    data["buy"].append({"card": "curse", "if": "coins > 100"})
    results = [
        simulate([kind, BOTS["double_militia"]], 15, seed="same").players
        for kind in (BOTS[name], BotKind.from_strategy(data))
    ]
    assert results[0] == results[1]
