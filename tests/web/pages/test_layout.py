"""Every page, with the longest and widest names, is accessible and fits its screen."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL, OPEN, invite
from tests.support.browser import DESKTOP
from tests.support.pages import MARKUP, PHONE_SCREEN, inspect_layout, play_rated

pytestmark = pytest.mark.needs("chromium", "axe-core")

# With an account's number, a name of 30 characters.
WIDEST_NAME = "W" * 27
SCREENS = [
    pytest.param(PHONE_SCREEN, id="phone"),
    pytest.param(DESKTOP["viewport"], id="desktop", marks=pytest.mark.slow),
]


@pytest.mark.parametrize("screen", SCREENS)
def test_every_page(browse, account, screen):
    ada, bob = account(WIDEST_NAME), account(WIDEST_NAME)
    finished = play_rated(ada, bob, public=True, tag="W" * 64)
    bob.act(finished, "rematch")
    bob.act(ada.create(ME, invite(bob.name)), "leave")
    ada.start_with(bob)
    lobby = ada.create(ME, OPEN, invite(bob.name), NORMAL, public=True, tag=MARKUP)
    ada.call("/me", {"email": f"{ada.name}@example.org", "orders": {"discard_first": ["curse", "estate"]}}, "PATCH")

    visitor = browse(ada, screen=screen)
    for name, path, last_to_load in [
        ("my-games", "/", "has declined"),
        ("lobby", f"/games/{lobby['id']}", "Invite link"),
        ("result", f"/games/{finished['id']}", "offers a rematch"),
        ("leaderboard", "/leaderboard", bob.name),
        ("profile", f"/players/{ada.name}", "You win"),
        ("new-game", "/new", "Ten cards will be drawn"),
    ]:
        visitor.open(path)
        visitor.sees(last_to_load)
        inspect_layout(visitor, name)
        expect(visitor.page.locator("img")).to_have_count(0)
    visitor.page.get_by_label("Kingdom").select_option("First Game 2")
    visitor.fill("Find a card", "attack reaction")
    inspect_layout(visitor, "card-search")
    visitor.open("/settings")
    visitor.sees("This browser")
    inspect_layout(visitor, "settings")

    visitor.press("Sign out")
    visitor.sees(MARKUP)
    inspect_layout(visitor, "welcome")
    visitor.open(f"/games/{lobby['id']}")
    visitor.sees("invites you to play")
    inspect_layout(visitor, "lobby-signed-out")
    visitor.open("/nowhere")
    visitor.sees("There is no such page")
    inspect_layout(visitor, "no-such-page")
