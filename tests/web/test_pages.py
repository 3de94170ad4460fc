import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL, OPEN, PASSWORD, invite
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
    ada.fill("Trash when gained", "Curse")
    ada.page.get_by_label("React with Clerk").select_option("Always")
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
    assert (me["orders"]["trash_gains"], me["orders"]["react"]["clerk"]) == (["curse"], "always")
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
    root.button("Extend the deadline").dblclick()
    root.sees("Extended the deadline to")
    root.photograph("admin-game")
    root.press("Show the hidden cards (this is logged)")
    root.sees("This look has been logged")
    root.photograph("admin-hidden")
    before, after = (datetime.fromisoformat(one["seats"][1]["deadline"]) for one in (game, ada.wait(game)))
    assert (after - before).days == 1

    root.page.set_viewport_size(PHONE["viewport"])
    root.page.goto(f"{server.url}/admin/")
    root.photograph("admin-overview-narrow")
    games, work = (table.bounding_box() for table in root.page.locator(".overview table").all()[:2])
    assert work["y"] >= games["y"] + games["height"]
    assert max(work["x"] + work["width"], root.page.evaluate("document.documentElement.scrollWidth")) <= 360


def test_a_move_is_played_from_the_api_docs(visit, server):
    ada, author = Remote(server), visit()
    game, page = ada.create(ME, ME), author.page
    page.goto(f"{server.url}/api/v1/docs")
    author.press("Authorize")
    page.locator(".modal-ux input").fill(ada.headers["Authorization"].split()[1])
    author.press("Apply credentials")
    page.locator(".modal-ux .btn-done").click()
    operation = page.locator("#operations-moves-make_move")
    operation.locator(".opblock-summary-control").click()
    author.press("Try it out")
    operation.get_by_placeholder("id", exact=True).fill(game["id"])
    operation.locator("textarea").fill(json.dumps({"decision": game["decision"]["id"], "type": "end_turn"}))
    author.press("Execute")
    expect(operation.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
    assert ada.wait(game)["waiting_on"] == [1]


def test_news_of_lobbies_and_going_on_from_a_rematch(visit, server):
    ada = visit("ada", PHONE)
    own, bob = Remote(server, headers=ada.headers), Remote(server, "bob")
    bob.call(f"/games/{own.create(ME, invite('bob'))['id']}/leave", {})
    bob.call(f"/games/{bob.create(ME, invite('ada'))['id']}/cancel", {})
    ada.sees("bob has declined the invitation.")
    ada.sees("bob has cancelled a game.")
    ada.inspect("news")
    ada.press("Dismiss")
    ada.page.reload()
    ada.sees("Waiting for players")
    expect(ada.page.get_by_text("bob has")).to_have_count(0)

    first = own.finish(own.call(f"/games/{own.create()['id']}/resign", {}))
    second = own.call(f"/games/{first['id']}/rematch", {})
    own.finish(own.call(f"/games/{second['id']}/resign", {}))
    ada.open(f"/games/{first['id']}")
    ada.sees("See the rematch")
    ada.inspect("rematch-played")
    ada.press("Play on after the rematch")
    ada.sees("Read the cards")
    assert own.call(f"/games/{ada.page.url.rpartition('/')[2]}")["rematch_of"] == second["id"]


def test_a_game_of_bots_is_cancelled_and_a_paused_webhook_resumed(visit, server):
    ada = visit("ada")
    own = Remote(server, headers=ada.headers)
    game = own.create(NORMAL, NORMAL, position={"seats": [{"hand": ["village"] * 200}] * 2})
    ada.open(f"/games/{game['id']}")
    ada.press("Cancel the game")
    ada.sees("This game was cancelled.")

    own.call("/webhooks", {"url": "https://example.org/hook"})
    ada.open("/settings")
    ada.fill("Current password", PASSWORD)
    ada.fill("New password", "another pass phrase")
    ada.press("Change password")
    ada.sees("https://example.org/hook")
    ada.inspect("paused-webhooks")
    ada.press("Resume")
    expect(ada.page.get_by_text("Paused webhooks")).to_have_count(0)
    assert Remote(server, headers=ada.headers).call("/webhooks")["results"][0]["active"]
