"""Time banks, giving more time, and what an organiser can rule."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.pages import Tournament, confirm, does_not_see, keys_sent_to, panel, shown_game
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium", "axe-core")

SHIFT_THE_TIME = """seconds => {
  window.trueNow ??= Date.now;
  Date.now = () => trueNow() + 1000 * seconds;
}"""
DAY = 86400


def deadline_of(game):
    return next(datetime.fromisoformat(seat["deadline"]) for seat in game["seats"] if seat["deadline"])


def test_the_bank_counts_down_after_the_time_for_the_move_and_an_opponent_gives_more(browse, ada, bob):
    visitor = browse(ada, f"/new?opponent={bob.name}")
    visitor.page.get_by_label("Time bank").select_option("7 days")
    visitor.press("Create the game")
    game = bob.act(shown_game(visitor, ada), "join")
    if not game["decision"]:
        game = ada.move(ada.game(game), type="end_turn")
    own, other = (visitor.page.get_by_role("region", name=player.name, exact=True) for player in (ada, bob))
    expect(other.locator(".deadline")).to_have_text("3 days left bank 7 days")
    expect(own).to_contain_text("bank 7 days")
    try:
        visitor.page.evaluate(SHIFT_THE_TIME, 5 * DAY)
        expect(other.locator(".deadline")).to_have_text("5 days left in the bank")
    finally:
        visitor.page.evaluate(SHIFT_THE_TIME, 0)

    keys = keys_sent_to(visitor, f"/games/{game['id']}/extend")
    visitor.press("Options")
    visitor.page.get_by_label(f"More time for {bob.name}").select_option("1 day")
    visitor.press("Give more time")
    visitor.sees(f"{bob.name} has 1 day more.")
    expect(other.locator(".deadline")).to_have_text("4 days left bank 7 days")
    assert len(keys) == 2
    assert round((deadline_of(ada.game(game)) - deadline_of(game)) / timedelta(days=1)) == 1
    expect(visitor.page.get_by_role("log")).to_contain_text(f"{bob.name} is given 1 day more by another player")

    bob.move(bob.game(game), type="end_turn")
    expect(visitor.button("Give more time")).to_have_count(0)


def test_the_organiser_voids_a_game_and_rules_a_forfeit(browse, account, ada, bob):
    eve = account("eve")
    cup = Tournament(ada, bob, eve, game={"rated": True}).start()
    visitor = browse(ada, cup.path)
    visitor.press(panel(visitor, "The round waits for").get_by_role("link"))
    voided = shown_game(visitor, ada)
    visitor.press("Options")
    expect(visitor.button("Give more time")).to_be_visible()
    visitor.inspect("rulings")
    visitor.press("Void the game")
    confirm(visitor, "Void it")
    visitor.sees("The organiser has voided this game.")
    expect(visitor.page.get_by_role("log")).to_contain_text("The organiser voids the game")

    (game,) = until(cup.running_games, "the new game")
    assert game["id"] != voided["id"]
    visitor.follow("Find the new game")
    visitor.press(panel(visitor, "The round waits for").get_by_role("link"))
    visitor.press("Options")
    visitor.press(f"{bob.name} forfeits")
    confirm(visitor, "Rule a forfeit")
    visitor.sees(f"The organiser ruled that {bob.name} forfeits.")
    visitor.photograph("forfeit")
    does_not_see(visitor, "resign")
    does_not_see(visitor, "Rematch")
    visitor.open(f"/games/{game['id']}/replay?move=1")
    expect(visitor.page.locator(".prompt")).to_contain_text(f"{bob.name} forfeited by the organiser's ruling")
    browse(bob).sees("Ended early")
    does_not_see(visitor, "resign")


def test_an_organiser_who_plays_has_no_rulings(browse, ada):
    (game,) = Tournament(ada, ada, bots=["easy"]).start().running_games()
    visitor = browse(ada, f"/games/{game['id']}")
    visitor.sees("End turn")
    visitor.press("Options")
    expect(visitor.page.get_by_role("dialog").get_by_role("button")).to_have_text(["Close"])
