"""Learning from a finished game: its analysis, playing on, every hand, and records from files."""

import json

import pytest
from playwright.sync_api import expect

from engine import Move
from tests.support.pages import PHONE_SCREEN
from tests.support.records import record_of

pytestmark = pytest.mark.needs("chromium")


def choose_file(visitor, text, encoding="utf-8"):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
    visitor.page.get_by_label("Open a record").set_input_files(file)


def test_a_record_in_utf_16_opens(browse, ada):
    visitor = browse(ada)
    record = record_of() | {"seats": [{"name": "kim"}, {"name": "Zoë"}]}
    choose_file(visitor, json.dumps(record, ensure_ascii=False), "utf-16")
    visitor.sees("Zoë wins")


def test_a_record_is_opened_analysed_replayed_and_played_on(browse, ada):
    moves = [Move.play_treasures(), Move.buy("curse"), Move.play_treasures(), Move.buy("copper"), Move.end_turn()]
    record = record_of(moves) | {"seats": [{"name": "<i>kim</i>"}, {"name": "lee"}]}
    visitor = browse(ada)
    page = visitor.page
    choose_file(visitor, "Dear diary")
    visitor.sees("it does not hold JSON")
    choose_file(visitor, json.dumps(record | {"moves": []}))
    visitor.sees("This file is not a true record. At moves: The moves end while")
    choose_file(visitor, f"\ufeff{json.dumps(record)}\r\n{json.dumps(record)}\r\n")
    visitor.sees("<i>kim</i> wins")
    expect(visitor.button("Rematch")).to_have_count(0)

    expect(page.locator(".event-hand")).to_have_count(0)
    page.get_by_label("Show every hand").check()
    expect(page.locator(".event-hand")).to_have_count(4)

    visitor.press("Analyse the game")
    expect(page.get_by_role("img", name="Chances to win by turn")).to_be_visible()
    curse = page.locator(".verdicts li", has_text="<i>kim</i> chose to buy a Curse")
    expect(curse).to_contain_text("It was better to buy")
    page.get_by_text("Coins and gains, turn by turn").click()
    expect(page.locator(".turn-table tbody tr")).to_have_count(3)
    visitor.inspect("analysis")

    visitor.press(curse.get_by_role("link", name="See turn 1"))
    expect(page.locator(".news")).to_contain_text("chose to buy a Curse")
    visitor.inspect("replay-with-a-verdict")
    page.set_viewport_size(PHONE_SCREEN)
    visitor.inspect("replay-with-a-verdict-narrow")
    visitor.press("Analysis")
    expect(page.locator(".modal .verdicts li").first).to_be_visible()
    visitor.inspect("replay-analysis")
    visitor.press("Close")
    visitor.press("Play on from here")
    expect(visitor.button("End turn")).to_be_visible()
    assert "silver" in visitor.legal(".supply")
