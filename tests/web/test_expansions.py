import pytest
from playwright.sync_api import expect

from engine import CARDS
from tests.support.api import ME, NORMAL
from tests.support.browser import PHONE
from tests.support.processes import Remote

pytestmark = pytest.mark.needs("chromium", "axe-core")


def pick(visitor, *labels):
    for label in (*labels, "Confirm"):
        visitor.press(visitor.page.locator(".decision").get_by_role("button", name=label))
    visitor.settle()


def shown_cost(visitor, card):
    return visitor.card(".supply", card).locator(".cost")


def test_sets_and_colonies_are_chosen_and_cards_read_as_in_their_edition(visit, server):
    ada = visit("ada")
    ada.follow("New game")
    kingdoms = ada.page.get_by_label("Kingdom")
    expect(kingdoms).to_contain_text("First Game")
    expect(kingdoms).not_to_contain_text("Best Wishes")
    ada.page.get_by_label("Intrigue").check()
    expect(kingdoms).to_contain_text("Best Wishes")
    kingdoms.select_option("My own choice")
    for edition, name in ((1, "First"), (2, "Second")):
        ada.page.get_by_label("Edition").select_option(name)
        expect(ada.card("form", "mine")).to_contain_text(CARDS["mine"].text_in(edition))
    for card in ("mine", "nobles"):
        ada.press(ada.card("form", card))
    ada.page.get_by_label("Base").uncheck()
    ada.page.get_by_label("Platinum and Colony").select_option("Yes")
    ada.press("Create the game")
    ada.sees("Edition 2 · Colonies")
    kingdom = Remote(server, headers=ada.headers).call(ada.page.url.partition("#")[2])["kingdom"]
    assert "nobles" in kingdom
    assert {CARDS[card].set for card in kingdom} == {"intrigue"}


def test_every_kind_of_decision_on_the_way_to_the_last_colony(visit, server):
    ada = visit("ada", PHONE)
    actions = ["secret_passage", "wishing_well", "ambassador", "masquerade", "counting_house", "pawn", "bridge"]
    lasting = ["embargo", "monument", "haven", "tide_pools", "merchant_ship", "outpost"]
    mine = {
        "hand": [*actions, *lasting, "anvil", "watchtower", "platinum", "estate", "curse"],
        "deck": ["gold"] * 8 + ["platinum"] * 12,
        "discard": ["copper"],
        "mats": {"island": ["island"]},
    }
    theirs = {"hand": ["silver"], "mats": {"native_village": ["duchy"]}}
    position = {"seats": [mine, theirs], "turn": {"actions": 13}, "supply": {"colony": 1}}
    kingdom = ["charlatan", "peddler", "pirate", "trade_route", "village"]
    game = Remote(server, headers=ada.headers).create(ME, NORMAL, kingdom=kingdom, position=position)
    ada.open(f"/games/{game['id']}")
    ada.settle()

    ada.play("secret_passage")
    ada.choose("platinum")
    pick(ada, "On top")
    ada.play("wishing_well")
    ada.choose("gold")
    ada.play("ambassador")
    ada.choose("estate")
    ada.choose("estate")
    ada.play("masquerade")
    ada.choose("gold")
    ada.sees("you may trash a card")
    ada.choose()
    ada.play("counting_house")
    ada.choose("copper")
    ada.play("pawn")
    pick(ada, "+1 Buy", "+1 coin")
    ada.play("bridge")
    expect(shown_cost(ada, "colony")).to_contain_text("10")
    expect(shown_cost(ada, "peddler")).to_have_text("costs 0")
    ada.play("embargo")
    ada.choose("gold")
    expect(ada.card(".supply", "gold")).to_contain_text("Embargo \N{MULTIPLICATION SIGN}1")
    ada.play("monument")
    ada.play("haven")
    ada.choose("platinum")
    ada.play("tide_pools")
    ada.play("merchant_ship")
    ada.play("outpost")

    ada.play("anvil")
    ada.press("Play Treasures anyway")
    ada.choose("curse")
    ada.choose("village")
    pick(ada, "Watchtower")
    pick(ada, "Trash it")
    for shown in ("Island mat of ada", "1 card face down", "1 point token", "Next turn: Discard two cards."):
        expect(ada.page.locator(".play-area")).to_contain_text(shown)
    ada.inspect("expansion-table")
    ada.press("End turn")

    ada.sees("ada, extra turn")
    pick(ada, "Haven")
    assert ada.take_turn(["colony"]) == "colony"
    ada.sees("The Colonies ran out.")
    ada.sees("Tokens +1")
