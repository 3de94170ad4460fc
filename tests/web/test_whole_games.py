import json
import re
import sqlite3
from collections import Counter
from contextlib import closing

import pytest
from playwright.sync_api import expect

from engine.verification import verify
from tests.support.browser import PHONE
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium", "axe-core")

MY_MOVE = ".my-move, .decision"


def answer_anyhow(visitor):
    options = visitor.page.locator(".decision [aria-pressed=false]")
    while visitor.page.locator(".decision .primary").is_disabled():
        visitor.press(options.last)
    visitor.press(visitor.page.locator(".decision .primary"))
    visitor.settle()


def test_against_a_bot_and_all_that_comes_afterwards(visit):
    ada = visit("ada")
    ada.press("Play normal")
    while ada.page.locator(f"{MY_MOVE}, .result").wait_for() or not ada.page.locator(".result").count():
        expect(ada.page).to_have_title(re.compile("^Your move"))
        if ada.page.locator(".decision").count():
            answer_anyhow(ada)
        else:
            ada.take_turn(["province", "gold", "silver"])

    with ada.page.expect_download() as download:
        ada.press("Download the record")
    record = json.loads(download.value.path().read_text())
    scores = verify(record).result.scores
    for seat, score in zip(record["seats"], scores, strict=True):
        expect(ada.page.locator(".standing", has_text=seat["name"]).locator(".score")).to_contain_text(f"{score} point")
        expect(ada.page.locator(".legend li", has_text=seat["name"])).to_have_text(re.compile(f": 3, .*, {score}$"))
    phone = visit(device=PHONE)
    phone.page.goto(ada.page.url)
    phone.sign_in("ada")

    for visitor in (ada, phone):
        visitor.sees("Points by turn")
        visitor.inspect("result")
        visitor.follow("Replay")
        visitor.sees("The cards are dealt.")
        visitor.press("Next move")
        visitor.sees("Move 1 of")
        visitor.page.get_by_role("slider").press("End")
        visitor.sees(f"Move {len(record['moves'])} of")
        expect(visitor.page.locator(".seat .score")).to_contain_text([f"{score} point" for score in scores])
        visitor.press("Previous turn")
        visitor.inspect("replay")
    ada.follow("Back to the result")
    ada.press("Rematch")
    ada.page.locator(MY_MOVE).wait_for()
    assert record["id"] not in ada.page.url


class Player:
    """Buys a few cards and plays them, and notes each question that it has answered."""

    def __init__(self, visitor, wants):
        self.visitor, self.wants, self.answered = visitor, Counter(wants), set()

    def move(self):
        visitor = self.visitor
        if visitor.page.locator(".decision").count():
            self.answer(visitor.page.locator("#prompt").inner_text())
        elif actions := [
            card for card in ("throne_room", "sentry", "militia", "moat") if card in visitor.legal(".hand")
        ]:
            visitor.play(actions[0])
        else:
            self.wants[visitor.take_turn([*+self.wants, "gold", "silver"])] -= 1

    def answer(self, prompt):
        visitor = self.visitor
        options = visitor.page.locator(".decision .card").evaluate_all("cards => cards.map(card => card.dataset.card)")
        ordering = "in order" in visitor.page.locator(".decision").inner_text()
        question = "order" if ordering else "react" if "Attack" in prompt else prompt.partition(":")[0]
        if question not in self.answered:
            visitor.inspect(f"decision-{question}")
        self.answered.add(question)
        if question == "Militia":
            answer_anyhow(visitor)
        elif question == "react":
            visitor.press(visitor.button("Moat: The Attack does not affect you.").first)
            answer_anyhow(visitor)
        else:
            visitor.choose(*{"order": options[::-1], "Sentry": []}.get(question, options[:1]))


def test_two_friends_through_an_invite_link(visit, site):
    ada, bob = visit("ada"), visit(device=PHONE)
    ada.follow("New game")
    ada.page.get_by_label("Edition").select_option("Second")
    ada.page.get_by_label("Kingdom").select_option("My own choice")
    for card in ("militia", "moat", "throne_room", "sentry"):
        ada.press(ada.card("form", card))
    ada.page.get_by_label("Rated").check()
    ada.inspect("new-game")
    ada.press("Create the game")
    link = ada.page.get_by_label("Invite link").input_value()
    ada.inspect("lobby")
    # No request can fix the shuffles of a game between people.
    with closing(sqlite3.connect(site.folder / "data" / "dominion.sqlite3", isolation_level=None)) as database:
        database.execute("UPDATE games_game SET seed = 'two friends'")

    bob.page.goto(link)
    bob.sees("ada invites you to play")
    bob.inspect("lobby")
    bob.sign_up("bob")
    bob.follow("Settings")
    bob.page.get_by_label("React with Moat").select_option("Ask me")
    bob.press("Save orders")
    bob.sees("Saved.")
    bob.page.go_back()
    bob.press("Join the game")

    players = [Player(ada, {"sentry": 2, "militia": 2, "throne_room": 2}), Player(bob, {"moat": 2})]
    for _ in range(200):
        if players[0].answered >= {"Throne Room", "Sentry", "order"} and players[1].answered >= {"Militia", "react"}:
            break
        until(lambda: [player for player in players if player.visitor.page.locator(MY_MOVE).count()], "a move")[
            0
        ].move()
    else:
        pytest.fail(f"Only these were asked: {[player.answered for player in players]}")

    for visitor in (ada, bob):
        visitor.sees("bob reacts with Moat")
        visitor.inspect("table")
    assert "ada draws Copper" in ada.page.get_by_role("log").inner_text()
    assert "ada draws Copper" not in bob.page.get_by_role("log").inner_text()
    bob.press("Resign")
    bob.press(bob.page.locator(".modal .primary"))
    ada.sees("You win")
    bob.sees("ada wins")
    for visitor in (ada, bob):
        visitor.follow("Leaderboard")
        expect(visitor.page.get_by_role("rowheader")).to_have_text(["ada", "bob"])
        visitor.inspect("leaderboard")
        visitor.follow("ada")
        visitor.sees("±")
        visitor.inspect("profile")
