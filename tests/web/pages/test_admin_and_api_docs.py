"""The pages that are not part of the web client: the admin and the API's reference."""

import json
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, PASSWORD
from tests.support.pages import PHONE_SCREEN

pytestmark = [pytest.mark.needs("chromium"), pytest.mark.slow]


def test_the_admins_pages_and_a_repair(browse, pages_site, server, ada):
    game = ada.move(
        ada.wait(ada.move(ada.create(ME, ME, seconds_to_move=86400), type="end_turn")), type="play_treasures"
    )
    options = ["--noinput", "--username", "root", "--email", "root@example.org"]
    creation = pages_site.dominion("manage", "createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert creation.exit_code() == 0, creation.output
    root = browse(None)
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

    root.page.set_viewport_size(PHONE_SCREEN)
    root.page.goto(f"{server.url}/admin/")
    root.photograph("admin-overview-narrow")
    games, work = (table.bounding_box() for table in root.page.locator(".overview table").all()[:2])
    assert work["y"] >= games["y"] + games["height"]
    assert max(work["x"] + work["width"], root.page.evaluate("document.documentElement.scrollWidth")) <= 360


def test_a_move_is_played_from_the_api_docs(browse, server, ada):
    author = browse(None)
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
