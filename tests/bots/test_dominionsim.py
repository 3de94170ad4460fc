"""Strategies in DominionSim's XML."""

import pytest

from bots import BOTS, BotKind, simulate
from bots.catalogue import kingdom_for, rules_for
from bots.strategy import dominionsim_names, read_strategy
from engine import CARDS, PRESETS, InvalidInput, Move, Rules
from tests.support.strategies import condition, decide, player, start

MONEY = ['<buy name="Province"/>', '<buy name="Gold"/>', '<buy name="Silver"/>']
SAME_AS = {
    "countCardsInDeck Village": "own('village')",
    "countCardsInDeck King$s_Court": "own(kings_court)",
    "countCardsInDeck Harem": "own(farm)",
    "countCardTypeInDeck Village": "own(village)",
    "countCardTypeInDeck Cycler": "own(cantrip)",
    "countCardTypeInDeck Treasure": "own(treasure)",
    "countCardsInDeckNoMats Gold": "own(gold) - on_mats(gold)",
    "countCardsInSupply Province": "supply(province)",
    "countCardsInHand Gold": "hand(gold)",
    "countCardsInPlay Worker$s_Village": "in_play(workers_village)",
    "countCardsInOpponentsDecks Witch": "all_opponents(witch)",
    "countAllCardsInDeck": "deck_size",
    "countAllCardsInOpponentsDeck": "opponent_deck_size",
    "countCardsLeftInDrawDeck": "draw_pile",
    "getTotalMoney": "total_money",
    "getTotalMoneyExcludingMats": "total_money - money_on_mat",
    "getTotalMoneyExcludingNativeVillage": "total_money - money_on_mat",
    "countAvailableMoney": "coins",
    "countBuysLeft": "buys",
    "actionsLeft": "actions",
    "countTurns": "turn",
    "isActionPhase": "action_phase",
    "countVP": "score",
    "countMAXOpponentVP": "opponent_score",
    "gainsNeededToEndGame": "gains_to_end",
    "countEmptyPiles": "empty_piles",
    "countCardsLeftInSmallestPile": "smallest_pile",
}


def buy(card, *conditions):
    return "\n".join([f'<buy name="{card}">', *conditions, "</buy>"])


def test_every_measure_is_the_same_as_an_expression():
    assert {name.split()[0] for name in SAME_AS} == set(dominionsim_names.MEASURES)
    from_xml = read_strategy(player(*(buy("Gold", condition(name)) for name in SAME_AS)))
    from_json = read_strategy({"buy": [{"card": "gold", "if": f"{text} > 0"} for text in SAME_AS.values()]})
    assert from_xml.buy == from_json.buy
    assert {card for cards in dominionsim_names.CARD_TYPES.values() for card in cards} == set(CARDS)


@pytest.mark.parametrize(
    ("operator", "extra", "coins_that_hold"),
    [
        ("smallerThan", "", [0, 1, 2]),
        ("smallerOrEqualThan", "minus 2.0", [0, 1]),
        ("equalTo", "plus 1", [4]),
        ("greaterOrEqualThan", "divideBy 2.0", [2, 3, 4]),
        ("greaterThan", "multiplyWith 0.7", [3, 4]),
        ("smallerThan", "divideBy 0.0", [0, 1, 2, 3, 4]),
    ],
)
def test_the_extra_operation_changes_the_right_side(operator, extra, coins_that_hold):
    text = player(buy("Copper", condition("countAvailableMoney", operator, 3.0, extra), condition("countTurns")))
    assert [coins for coins in range(5) if decide(text, start(turn={"coins": coins})).card] == coins_that_hold


def test_a_losing_last_buy_or_gain_is_avoided():
    text, ahead = player('<buy name="Estate"/>', *MONEY), {"hand": ["province", "province"]}
    assert decide(text, start({}, ahead, turn={"coins": 8}, supply={"province": 1, "estate": 0})) == Move.buy("gold")
    game = start({"hand": ["workshop"]}, ahead, supply={"estate": 1, "curse": 0, "smithy": 0})
    game.apply(Move.play("workshop"))
    assert decide(text, game) == Move.choose("silver")


def test_a_bot_plays_the_same_games_as_its_json():
    few_provinces = condition("countCardsInSupply Province", "smallerOrEqualThan", 4)
    no_smithy = condition("countCardsInDeck Smithy", "equalTo", 0)
    text = player(MONEY[0], buy("Duchy", few_provinces), MONEY[1], buy("Smithy", no_smithy), MONEY[2])
    rules = [{"card": card} for card in ("province", "duchy", "gold", "smithy", "silver")]
    rules[1]["if"], rules[3]["if"] = {"supply_at_most": {"province": 4}}, {"own_fewer_than": 1}
    kinds = map(BotKind.from_strategy, (text, {"name": "Test", "buy": rules, "avoid_losing_buy": True}))
    first, second = (simulate([kind, BOTS["double_militia"]], 20, seed="same").players for kind in kinds)
    assert first == second


def test_suggested_cards_join_the_kingdom_where_there_is_room():
    board = '<board contents="King\'s Court, Throne_Room, Palace" bane="" Mountain_Pass_Bid="0" Shelters="false"/>'
    kind = BotKind.from_strategy(player(board, buy("Smithy", condition("countCardsInSupply Witch"))))
    assert kingdom_for([kind], []) == ["smithy", "witch", "kings_court", "throne_room"]
    assert kingdom_for([kind], [], banned=["witch"]) == ["smithy", "kings_court", "throne_room"]
    assert kingdom_for([kind], PRESETS["first_game"].kingdom) == list(PRESETS["first_game"].kingdom)
    (warning,) = kind.warnings
    assert warning.startswith("board: At line 2, column 1: There is no card called 'Palace'.")


@pytest.mark.parametrize(
    ("line", "ruled", "colonies"),
    [
        ('<type name="Colony"/>', None, True),
        ('<buy name="Colony"/>', None, True),
        ('<type name="Colony"/>', False, False),
        ('<type name="Province"/>', None, None),
    ],
)
def test_a_bot_can_ask_for_colonies(line, ruled, colonies):
    assert rules_for([BOTS["normal"], BotKind.from_strategy(player(line))], Rules(colonies=ruled)).colonies is colonies


def test_a_colony_bot_gets_its_colonies_in_a_simulation():
    kind = BotKind.from_strategy(player('<buy name="Colony"/>', '<buy name="Platinum"/>', *MONEY[1:]))
    idle = BotKind.from_strategy({"buy": []})
    assert simulate([kind, idle], 1, seed="colonies").players[0].mean_score == 83


def test_hints_get_warnings():
    labels = ['<type name="AppliesPPR"/>', '<type name="Engine"/>', '<type name="MyOwnLabel"/>']
    start_state = '<start_state><hand contents="5 Copper"/></start_state>'
    buys = ['<buy name="Chapel" strategy="aggressiveTrashing"/>', '<buy name="Mine" strategy="standard"/>']
    assert BotKind.from_strategy(player(*labels, start_state, *buys)).warnings == (
        "type: At line 2, column 1: The hint 'AppliesPPR' is not followed.",
        "start_state: At line 5, column 1: This is not followed. The bot starts with the usual cards.",
        "buy.0: At line 6, column 1: The hint 'strategy=aggressiveTrashing' is not followed.",
    )


def test_one_bot_is_picked_from_a_collection_and_only_that_is_checked():
    bots = player('<buy name="Potion"/>', name="Alchemy"), player(*MONEY, name="Big Money")
    text = f"<playerCollection>{''.join(bots)}</playerCollection>"
    assert BotKind.from_strategy(text, player="big_money").name == "Big Money"
    assert BotKind.from_strategy(f"<playerCollection>{bots[1]}</playerCollection>").name == "Big Money"
    for name, message in [(None, "has 2 bots"), ("Bug Money", "Did you mean 'Big Money'"), ("Alchemy", "'Potion'")]:
        with pytest.raises(InvalidInput, match=message):
            BotKind.from_strategy(text, player=name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_files_as_people_save_them(encoding):
    text = '\n<?xml version="1.0" encoding="UTF-8"?>\n<!-- Caf\xe9 -->\n' + player('<buy name=" throne room"/>')
    assert read_strategy(text.replace("\n", "\r\n").encode(encoding)) == read_strategy(player(buy("Throne_Room")))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            player(MONEY[0], buy("Smithey")),
            "buy.1: At line 3, column 1: There is no card called 'Smithey'. Did you mean",
        ),
        (player(buy("Gold", condition("countTurn"))), "buy.0.condition.0: At line 3, column 12: There is no measure"),
        (player(buy("Gold", condition("countTurn"))), "Did you mean 'countTurns'?"),
        (player(buy("Gold", condition("countTurns", "smallerThen"))), "Did you mean 'smallerThan'?"),
        (player(buy("Gold", condition("countCardTypeInDeck Termnal"))), "Did you mean 'Terminal'?"),
        (player(buy("Gold", condition("countCardsInDeck"))), "<left> needs attribute="),
        (player(buy("Gold", condition("constant NaN"))), "Expected a number, such as 2.5, not 'NaN'"),
        (player(buy("Gold", condition("constant 2,5"))), "Expected a number, such as 2.5, not '2,5'"),
        (player(buy("Gold", "<conditon/>")), "<buy> has no element 'conditon'. Did you mean 'condition'?"),
        (player(buy("Gold", "<condition/>")), "The condition has no <left>"),
        (player(buy("Gold", "<condition><left/><left/></condition>")), "only one <left>"),
        (player(*MONEY * 67), "at most 200, not 201"),
        ("\n" + player('<buy name="Gold">'), "line 4, column 3: Not XML: The element that starts at line 3, column 1"),
        (player("<buy name=\u201cGold\u201d/>"), "line 2, column 11: Not XML: Values go in plain quotes"),
        (player() + player(), "<playerCollection>"),
        ("<playerCollection/>", "has no <player>"),
        ("<html/>", "Expected <player> or <playerCollection>"),
        ('<!DOCTYPE player [<!ENTITY a "aaa">]><player name="&a;"/>', "A document type (<!DOCTYPE>) is not allowed"),
        ("<a>" * 5000, "nested more than 20"),
        ("<player>" + "<type/>" * 50_000, "more than 50,000 elements"),
        ("<player/>" + " " * 2_000_000, "longer than 2,000,000"),
    ],
    ids=lambda value: value[-25:].strip(),
)
def test_a_mistake_gets_its_place(text, message):
    with pytest.raises(InvalidInput) as refusal:
        BotKind.from_strategy(text)
    assert message in str(refusal.value)
