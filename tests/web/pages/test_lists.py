"""My games, the news and the leaderboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL, invite
from tests.support.pages import does_not_see, panel, play_rated, reopen, shown_game

pytestmark = pytest.mark.needs("chromium")

HIDE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_running_games_are_listed_by_urgency(browse, ada, bob):
    visitor = browse(ada)
    visitor.sees("No game is running.")
    resigned = bob.create(ME, invite(ada.name), NORMAL, NORMAL, seconds_to_move=86400)
    ada.act(resigned, "join")
    ada.act(resigned, "resign")
    ada.start_with(bob, seconds_to_move=3 * 86400)
    ada.start_with(bob, seconds_to_move=10 * 86400)
    bob.start_with(ada, seconds_to_move=0)
    bob.create(ME, invite(ada.name))

    states = [
        "Your move.*3 days left",
        "Your move.*10 days left",
        "You are invited",
        f"Waiting for {bob.name}",
        "You are out.*You resigned; the others play on",
    ]
    games = panel(visitor, "My games")
    expect(games.locator(".state")).to_have_text([re.compile(state, re.DOTALL) for state in states])
    expect(games).to_contain_text(f"{bob.name} vs {ada.name} vs normal 1 vs normal 2")
    expect(visitor.page).to_have_title(re.compile("^Your move"))


def test_the_game_that_ended_last_heads_the_finished_ones(browse, ada):
    long_game = ada.create(tag="long")
    for _ in range(5):
        ada.resign(ada.create(tag="short"))
    visitor = browse(ada)
    tags = panel(visitor, "Finished").locator(".tag")
    expect(tags).to_have_text(["short"] * 5)
    ada.resign(long_game)
    expect(tags).to_have_text(["long"] + ["short"] * 4)
    visitor.press("Show more")
    expect(tags).to_have_text(["long"] + ["short"] * 5)

    visitor.page.evaluate(HIDE_THE_TAB)
    try:
        ada.resign(ada.create(tag="unseen"))
        expect(tags).to_have_text(["unseen", "long"] + ["short"] * 5)
    finally:
        visitor.page.evaluate("delete document.hidden")


def test_news_of_lobbies_stays_until_it_is_dismissed_and_a_bot_is_one_press_away(browse, ada, bob):
    visitor = browse(ada)
    bob.act(ada.create(ME, invite(bob.name)), "leave")
    bob.act(bob.create(ME, invite(ada.name)), "cancel")
    visitor.sees(f"{bob.name} has declined the invitation.")
    visitor.sees(f"{bob.name} has cancelled a game.")
    visitor.press("Dismiss")
    reopen(visitor, "/")
    visitor.sees("Waiting for players")
    bob.act(ada.create(ME, invite(bob.name)), "leave")
    expect(panel(visitor, "News").get_by_role("listitem")).to_have_count(1)
    does_not_see(visitor, "has cancelled")

    visitor.press("Play easy")
    game = shown_game(visitor, ada)
    assert ({seat["name"] for seat in game["seats"]}, game["rules"]["edition"]) == ({ada.name, "easy"}, 2)


def test_equal_ratings_share_a_rank_across_pages(browse, account, ada):
    for _ in range(2):
        play_rated(account("winner"), account("loser"))
    ratings = [player["rating"] for player in ada.call("/leaderboard")["results"]]
    assert ratings[0] == ratings[1] > ratings[-1]

    visitor = browse(None, "/nowhere")
    visitor.page.route("**/leaderboard", lambda route: route.continue_(url=f"{route.request.url}?limit=1"))
    visitor.follow("Leaderboard")
    ranks = visitor.page.locator(".ranking .medal")
    for shown in range(1, len(ratings)):
        expect(ranks).to_have_count(shown)
        visitor.press("Show more")
    expect(ranks).to_have_text([str(1 + sum(other > rating for other in ratings)) for rating in ratings])
