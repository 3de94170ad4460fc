import re

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, OPEN, PASSWORD, invite
from tests.support.browser import DESKTOP, PHONE
from tests.support.post_office import PostOffice, link_in
from tests.support.processes import HTTP, PROGRAMS, Remote, until

pytestmark = pytest.mark.needs("chromium", "axe-core")

MARKUP = '<img src=x onerror="alert(1)"><b>tag</b>'


@pytest.fixture
def office():
    with PostOffice() as office:
        yield office


@pytest.fixture
def server(site, office):
    return site.serve(DOMINION_EMAIL_URL=f"smtp://127.0.0.1:{office.port}")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_my_games(visit, server, device):
    bob, ada = Remote(server, "bob"), visit(device=device)
    bob.create(ME, OPEN, public=True, tag=MARKUP)
    ada.open()
    ada.sees(MARKUP)
    ada.inspect("welcome")
    ada.fill("User name", "BOB")
    ada.fill("Password", PASSWORD)
    ada.press("Create account")
    ada.sees("The user name BOB is taken.")
    ada.sign_up("ada")
    ada.sees("No game is running.")

    api = Remote(server, headers=ada.headers)
    for seats, seconds in [
        ((invite("ada"), ME), 3 * 86400),
        ((invite("ada"), ME), 7200 + 60),
        ((ME, invite("ada")), 0),
    ]:
        api.call(f"/games/{bob.create(*seats, seconds_to_move=seconds, tag=MARKUP)['id']}/join", {})
    bob.create(ME, invite("ada"))
    states = ["Your move.*2 hours left", "Your move.*3 days left", "You are invited", "Waiting for bob"]
    rows = ada.page.locator(".panel", has_text="My games").locator(".state")
    expect(rows).to_have_text([re.compile(state, re.DOTALL) for state in states])
    expect(ada.page).to_have_title(re.compile("^Your move"))
    expect(ada.page.locator("img")).to_have_count(0)
    ada.inspect("home")

    ada.follow("New game")
    ada.page.get_by_label("Opponent 1").select_option("A player, by name")
    ada.page.get_by_label("Kingdom").select_option("First Game")
    ada.fill("User name of opponent 1", "bobb")
    ada.press("Create the game")
    ada.sees("Did you mean 'bob'?")
    ada.inspect("new-game-preset")
    ada.fill("User name of opponent 1", " Bob ")
    ada.press("Create the game")
    ada.press("Cancel the game")
    ada.sees("This game was cancelled")


def test_settings_and_the_pages_that_mail_leads_to(visit, server, office):
    ada = visit("ada", PHONE)
    ada.follow("Settings")
    ada.fill("Discard first", "curse, Estate , COPPER,")
    ada.press("Save orders")
    ada.sees("Saved.")
    ada.fill("Email", "ada@example.org")
    ada.page.get_by_label("A game is over").uncheck()
    ada.press("Save mail settings")
    ada.sees("until you follow the link")
    ada.fill("Name of a new token", MARKUP)
    ada.press("Make a token")
    made = {"Authorization": f"Bearer {ada.page.get_by_label('Your new token').input_value()}"}
    me = Remote(server, headers=made).call("/me")
    assert (me["orders"]["discard_first"], me["mail"]["game_finished"]) == (["curse", "estate", "copper"], False)
    ada.inspect("settings")
    ada.press(f"Revoke {MARKUP}")
    expect(ada.page.get_by_text(MARKUP)).to_have_count(0)
    own = ada.headers
    ada.press("Sign out")
    until(
        lambda: {HTTP.get(f"{server.url}/api/v1/me", headers=h).status_code for h in (made, own)} == {401}, "both to go"
    )

    ada.page.goto(link_in(*until(office.take, "the link")))
    ada.inspect("mailed")
    ada.press("Confirm your address")
    ada.follow("Go to your games")
    for step in ("I have an account", "I forgot my password"):
        ada.press(step)
    ada.fill("Email", "ada@example.org")
    ada.press("Send a link")
    ada.page.goto(link_in(*until(office.take, "the link")))
    ada.fill("New password", "another pass phrase")
    ada.press("Set your password")
    ada.sees("Your password is set")

    ada = visit()
    ada.open("/settings")
    ada.sign_in("Ada", "another pass phrase")
    ada.fill("Current password", "another pass phrase")
    ada.fill("New password", PASSWORD)
    ada.press("Change password")
    ada.sees("All other tokens are revoked")
    ada.inspect("settings")
    ada.press(ada.page.get_by_text("Delete my account"))
    ada.fill("Type your user name", "ada")
    ada.press("Delete it for good")
    ada.sees("Create an account")
    assert HTTP.get(f"{server.url}/api/v1/players/ada").status_code == 404


def test_the_policy_stops_inline_script(visit):
    ada = visit()
    ada.open()
    ada.page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert not ada.page.evaluate("window.ran")
    assert until(lambda: ada.page.title() and ada.faults, "the report").pop()


def test_the_admins_pages_and_a_repair(visit, site, server):
    ada = Remote(server)
    game = ada.move(ada.wait(ada.move(ada.create(ME, ME, seconds_to_move=600), type="end_turn")), type="play_treasures")
    options = ["--noinput", "--username", "root", "--email", "root@example.org"]
    site.run(PROGRAMS / "dominion", "manage", "createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    root = visit()
    root.page.goto(f"{server.url}/admin/")
    root.fill("Username", "root")
    root.fill("Password", PASSWORD)
    root.press("Log in")
    root.sees("Last sweep")
    root.photograph("admin-overview")
    root.follow("Active")
    root.follow(game["id"])
    root.press("Extend the deadline")
    root.photograph("admin-extend")
    root.press("Extend the deadline")
    root.sees("Extended the deadline to")
    root.photograph("admin-game")
    root.press("Show the hidden cards (this is logged)")
    root.sees("This look has been logged")
    root.photograph("admin-hidden")
    assert ada.wait(game)["seats"][1]["deadline"] > game["seats"][1]["deadline"]
