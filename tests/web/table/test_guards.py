"""Warnings before a move that is seldom meant, guards against slips of the hand, and undo."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL
from tests.web.table.games import deal, moves_of, position_of

pytestmark = pytest.mark.needs("chromium", "axe-core")


def is_warned(visitor, text):
    expect(visitor.page.locator(".modal")).to_contain_text(text)
    visitor.press("Go back")


def test_unplayed_cards_and_unspent_coins_bring_a_warning(laptop, ada):
    game = deal(ada, ["smithy", "gold", "copper", "copper"], rival=ME)
    laptop.sit_at(game)
    laptop.press("End turn")
    laptop.inspect("warning")
    is_warned(laptop, "You could still play a Smithy, 2 Coppers and a Gold.")
    for treasure in ("Play all Treasures", laptop.card(".hand", "gold")):
        laptop.press(treasure)
        is_warned(laptop, "You could still play Smithy.")
    assert moves_of(ada, game) == []
    laptop.play("gold")
    laptop.go_ahead()
    laptop.press(laptop.card(".supply", "silver"))
    is_warned(laptop, "You have Treasures in hand.")
    laptop.answer("Play all Treasures")
    laptop.press("End turn")
    is_warned(laptop, "You have 5 coins, and have bought nothing.")
    assert moves_of(ada, game) == ["play", "play_treasures"]


def test_a_wasteful_last_buy_is_guarded_and_undo_says_why_it_is_off(laptop, ada):
    game = ada.create(ME, NORMAL, preset="first_game")
    # Any opening hand has two Coppers or more.
    laptop.sit_at(ada.move(game, type="play_treasures"))
    glowing = laptop.page.locator(".supply .marked:not(.muted) .name").all_inner_texts()
    assert ("Estate" in glowing, "Curse" in glowing, "Copper" in glowing) == (True, False, False)
    laptop.press(laptop.card(".supply", "curse"))
    is_warned(laptop, "It is your last Buy, which ends the turn and cannot be undone.")
    laptop.press(laptop.card(".supply", "estate"))
    laptop.sees("Turn 2 · ada")
    laptop.press("Undo")
    expect(laptop.page.locator(".modal")).to_contain_text("ending your turn are final")
    laptop.press("Close")
    assert moves_of(ada, game) == ["play_treasures", "buy"]

    laptop.sit_at(ada.move(deal(ada, ["gold"] * 3), type="play_treasures"))
    for card in ("copper", "silver"):
        laptop.press(laptop.card(".supply", card))
        is_warned(laptop, "You have 9 coins to spend.")


def test_coppers_that_spoil_a_grand_market_and_a_mint_that_trashes_treasures(laptop, ada):
    hand = ["gold", "gold", "copper", "copper"]
    game = deal(ada, hand, kingdom=["grand_market", "mint"], turn={"buys": 2})
    laptop.sit_at(game)
    laptop.press(laptop.card(".hand", "copper"))
    is_warned(laptop, "Grand Market cannot be bought with a Copper in play")
    laptop.press("Play all Treasures")
    laptop.press("Play all but Coppers")
    expect(laptop.page.locator(".coins")).to_have_text("6 coins")
    laptop.settle()
    assert "grand_market" in laptop.legal(".supply")
    laptop.press(laptop.card(".supply", "mint"))
    expect(laptop.page.locator(".modal")).to_contain_text("trashes your Treasures in play: 2 Golds.")
    laptop.press("Trash them")
    laptop.settle()
    assert ada.game(game)["board"]["trash"] == ["gold", "gold"]

    too_poor = deal(ada, ["gold", "copper", "copper", "copper"], kingdom=["grand_market"])
    laptop.sit_at(too_poor)
    laptop.answer("Play all Treasures")
    expect(laptop.card(".supply", "grand_market")).to_contain_text("Not for sale")


def test_on_a_touch_screen_the_last_buy_takes_a_second_tap(phone, ada):
    game = ada.move(deal(ada, ["gold", "gold"], rival=ME, turn={"buys": 2}), type="play_treasures")
    phone.sit_at(game)
    for card in ("silver", "village", "woodcutter"):
        phone.press(phone.card(".supply", card))
        phone.settle()
    phone.sees("Tap Woodcutter again")
    assert moves_of(ada, game) == ["play_treasures", "buy"]
    phone.press(phone.card(".supply", "woodcutter"))
    phone.settle()
    assert position_of(ada, game)["discard"][:2] == ["silver", "woodcutter"]


@pytest.mark.parametrize("device", ["laptop", "phone"])
def test_a_double_click_makes_one_move(request, device, ada):
    visitor = request.getfixturevalue(device)
    mine = {"hand": ["village", "village", "sentry"], "deck": ["village", "village", "gold", "estate", "duchy"]}
    game = deal(ada, mine)
    visitor.sit_at(game)
    visitor.double_press(visitor.card(".hand", "village"))
    assert moves_of(ada, game) == ["play"]
    visitor.play("sentry")
    visitor.double_press("Don't trash")
    assert moves_of(ada, game) == ["play", "play", "choose"]
    visitor.double_press("Undo")
    assert moves_of(ada, game) == ["play", "play"]


def test_quick_clicks_on_a_stack_of_treasures_all_count(laptop, ada):
    game = deal(ada, ["copper"] * 3)
    laptop.sit_at(game)
    laptop.double_press(laptop.card(".hand", "copper"))
    assert moves_of(ada, game) == ["play", "play"]


def test_a_practice_game_is_undone_past_a_draw_and_the_bots_turn(laptop, ada):
    game = deal(ada, {"hand": ["smithy"], "deck": ["gold"] * 10}, ["silver"] * 2)
    laptop.sit_at(game)
    laptop.play("smithy")
    laptop.take_turn(["province"])
    laptop.sees("Turn 2 · ada")
    for _ in range(3):
        laptop.answer("Undo")
    assert laptop.legal(".hand") == ["smithy"]
    expect(laptop.page.get_by_role("log")).to_have_text("Turn 1 · ada")
