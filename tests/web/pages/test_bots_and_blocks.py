"""Bot accounts, declining with a reason, and blocking."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, invite
from tests.support.pages import MARKUP, Tournament, confirm, does_not_see, panel, play_rated, shown_game

pytestmark = pytest.mark.needs("chromium", "axe-core")


def blocked_by(account):
    return [block["username"] for block in account.call("/me/blocks")["results"]]


@pytest.mark.slow
def test_a_bot_account_is_marked_found_and_challenged(browse, account, ada):
    robot, asleep = account("robot"), account("asleep")
    asleep.call("/me", {"bot": True}, "PATCH")
    visitor = browse(robot, "/settings")
    visitor.page.get_by_role("switch", name="A program runs this account").check()
    visitor.press("Save account type")
    visitor.sees("Saved.")
    robot.call("/me/inbox?wait=1")

    browse(ada).follow("Bot accounts")
    expect(panel(visitor, "Offline")).to_contain_text(asleep.name)
    visitor.press(panel(visitor, "Online now").get_by_role("button", name=f"Challenge {robot.name}"))
    game = shown_game(visitor, ada)
    expect(panel(visitor, "Seats")).to_contain_text(f"{robot.name} bot")
    robot.call(f"/games/{game['id']}/leave", {"reason": MARKUP})
    expect(panel(visitor, "Seats")).to_contain_text(f"{robot.name} has declined. {MARKUP}")
    visitor.open("/")
    expect(panel(visitor, "News")).to_contain_text(MARKUP)

    play_rated(robot, ada)
    visitor.follow("Leaderboard")
    visitor.follow(f"{robot.name} bot")
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text(f"{robot.name} bot")
    visitor.press(f"Challenge {robot.name}")
    robot.act(shown_game(visitor, ada), "join")
    expect(visitor.page.locator(".nameplate", has_text=robot.name).locator(".bot-mark")).to_be_visible()


def test_declining_with_a_reason_and_blocking(browse, ada, bob):
    visitor = browse(ada, f"/games/{bob.create(ME, invite(ada.name))['id']}")
    visitor.press("Decline")
    visitor.fill("Reason", "On holiday")
    visitor.inspect("declining")
    visitor.page.keyboard.press("Enter")
    visitor.sees("No game is running.")
    assert bob.call("/me/inbox")["items"][-1]["reason"] == "On holiday"

    bob.create(ME, invite(ada.name))
    visitor.follow("You are invited")
    visitor.press(f"Block {bob.name}")
    confirm(visitor, "Block")
    visitor.sees("No game is running.")
    visitor.open(f"/players/{bob.name}")
    visitor.press(f"Unblock {bob.name}")
    expect(visitor.button(f"Block {bob.name}")).to_be_visible()
    assert blocked_by(ada) == []

    Tournament(bob, ada, name="Nuisance")
    visitor.open("/")
    visitor.sees("Nuisance")
    visitor.press(f"Block {bob.name}")
    confirm(visitor, "Block")
    does_not_see(visitor, "Nuisance")
    browse(bob, f"/new?opponent={ada.name}").press("Create the game")
    visitor.sees(f"{ada.name} takes no invitations from you.")

    browse(ada, "/settings").press(f"Unblock {bob.name}")
    visitor.sees("You have blocked nobody.")
    assert blocked_by(ada) == []
