"""The table fits its screen, can be read, and shows all that lies on it."""

import pytest
from playwright.sync_api import expect

from engine import CARDS
from tests.support.api import ME
from tests.support.browser import DESKTOP, LAPTOP, SMALL_PHONE
from tests.support.pages import Account, start_afresh
from tests.web.table.games import LONG_NAME, crowded_game, deal, moves_of
from tests.web.table.measuring import WHAT_CANNOT_BE_READ, WHAT_DOES_NOT_FIT

pytestmark = pytest.mark.needs("chromium", "axe-core")


def test_a_crowded_table_fits_a_laptop_and_can_be_read_on_a_phone(borrowed, server):
    account = Account(server, LONG_NAME)
    game = crowded_game(account)
    visitor = borrowed
    start_afresh(visitor, account)
    visitor.sit_at(game)
    page = visitor.page
    assert [page.locator(parts).count() for parts in (".supply .card", ".seat", ".hand .card")] == [19, 4, 20]
    visitor.inspect("crowded")

    expect(visitor.card(".supply", "colony").locator(".cost.lowered")).to_have_text("costs 10")
    expect(visitor.card(".supply", "province").locator(".note")).to_have_text(["Embargo", "Trade Route"])
    expect(visitor.card(".played", "merchant_ship")).to_contain_text("Next turn: +2 coins")
    for kept in ("Lighthouse", "Island mat", "Native Village mat", "12 point tokens", "2 Pirate Ship tokens"):
        expect(page.locator(".far-seats .holdings").first.get_by_text(kept)).to_be_in_viewport()

    for moment in ("a turn", "a question"):
        for device in (LAPTOP, DESKTOP, SMALL_PHONE):
            page.set_viewport_size(device["viewport"])
            page.evaluate("new Promise(requestAnimationFrame)")
            assert page.evaluate(WHAT_CANNOT_BE_READ) == [], (moment, device)
            if device is not SMALL_PHONE:
                assert page.evaluate(WHAT_DOES_NOT_FIT) == [], (moment, device)
        visitor.press(visitor.card(".hand", "secret_chamber" if moment == "a turn" else "curse"))
        visitor.settle()
    expect(visitor.button("Discard Curse")).to_be_enabled()

    visitor.press(page.locator(".nameplate").first)
    expect(page.locator(".modal")).to_contain_text(f"{LONG_NAME} 1")
    expect(page.locator(".modal")).to_contain_text("2 cards face down")
    expect(page.locator(".modal")).to_contain_text("Next turn: +1 Action, +1 coin")


def test_an_ordinary_table_fits_a_small_phone_where_cards_are_read_by_a_long_press(phone, ada):
    game = deal(ada, ["militia", "gold", "copper", "copper", "estate"])
    phone.sit_at(game)
    assert phone.page.evaluate(WHAT_DOES_NOT_FIT) + phone.page.evaluate(WHAT_CANNOT_BE_READ) == []
    phone.inspect("ordinary")

    box = phone.card(".hand", "militia").bounding_box()
    screen = phone.context.new_cdp_session(phone.page)
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(phone.page.locator(".modal")).to_contain_text("keeps three cards in hand")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert phone.page.evaluate(WHAT_CANNOT_BE_READ) == []
    phone.press("Close")

    phone.press(phone.card(".supply", "mine"))
    expect(phone.page.locator(".modal")).to_contain_text(CARDS["mine"].text_in(1))
    phone.press("Close")
    assert moves_of(ada, game) == []


def test_only_the_durations_that_still_wait_say_what_they_will_do(laptop, ada):
    mine = {"hand": ["merchant_ship"], "deck": ["merchant_ship", "throne_room", "caravan"]}
    game = ada.move(deal(ada, mine, rival=ME), type="play", card="merchant_ship")
    game = ada.move(ada.move(game, type="end_turn"), type="end_turn")
    game = ada.move(ada.move(game, type="play", card="throne_room"), type="choose", choice=["caravan"])
    laptop.sit_at(ada.move(game, type="play", card="merchant_ship"))
    waiting, done = (laptop.page.locator(f".played .card{which}") for which in (".captioned", ":not(.captioned)"))
    expect(waiting.locator(".text")).to_have_text(["Next turn, 2 times: +1 Card.", "Next turn: +2 coins."])
    expect(done).to_have_text(["Throne Room", "Merchant Ship"])


def test_the_mouse_reads_a_card_and_a_click_outside_closes_each_pop_up(laptop, ada):
    game = deal(ada, ["smithy", "gold"], rival=ME)
    laptop.sit_at(game)
    laptop.card(".supply", "mine").hover()
    expect(laptop.page.locator(".preview")).to_contain_text(CARDS["mine"].text_in(1))

    def close_by_a_click_outside():
        expect(laptop.page.locator(".modal")).to_be_visible()
        laptop.page.mouse.click(2, 2)
        expect(laptop.page.locator(".modal")).to_have_count(0)

    laptop.card(".hand", "smithy").click(button="right")
    close_by_a_click_outside()
    for opener in ("Cards", "Options", "Resign", "Trash 0", "End turn", "Undo", "ada 2 0 points"):
        laptop.press(opener)
        close_by_a_click_outside()
    assert moves_of(ada, game) == []
