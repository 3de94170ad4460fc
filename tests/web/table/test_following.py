"""Other people at the table, and a connection that fails."""

import signal

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL
from tests.support.pages import Account, start_afresh
from tests.support.processes import HTTP
from tests.web.table.games import deal, moves_of

pytestmark = pytest.mark.needs("chromium")


def test_a_signed_out_watcher_sees_no_hand_and_can_sign_in_to_play(laptop, visit, ada, bob):
    game = ada.start_with(bob, public=True)
    watcher = visit()
    watcher.sit_at(game)
    laptop.sit_at(game)
    laptop.answer("Play all Treasures")
    watcher.sees("ada plays")
    laptop.answer("Undo")
    expect(watcher.page.get_by_role("log")).not_to_contain_text("Copper")
    expect(watcher.page.locator(".hand, .marked")).to_have_count(0)
    laptop.take_turn(["estate"])

    watcher.sees("You are watching. Waiting for bob")
    watcher.follow("Sign in to play")
    watcher.sign_in("bob")
    expect(watcher.page.locator(".my-move")).to_be_visible()
    expect(watcher.page.get_by_role("log")).to_contain_text("draws 5 cards")
    watcher.press("Resign")
    watcher.press(watcher.page.locator(".modal .primary"))
    laptop.sees("You win")


def test_who_resigned_a_game_of_three_is_told_so(laptop, ada, bob):
    game = ada.create(ME, {"kind": "player", "name": "bob"}, NORMAL)
    laptop.sit_at(bob.act(game, "join"))
    laptop.press("Resign")
    laptop.press(laptop.page.locator(".modal .primary"))
    laptop.sees("You resigned, and are out of this game. The others play on. Waiting for bob")
    expect(laptop.page.locator(".bar button")).to_have_count(0)


def test_a_move_that_comes_too_late_is_explained_in_a_players_words(laptop, ada):
    game = deal(ada, ["gold", "copper"])
    laptop.sit_at(game)

    def let_another_tab_move_first(route):
        ada.move(game, type="play", card="copper")
        route.continue_()

    laptop.page.route("**/moves", let_another_tab_move_first, times=1)
    laptop.play("gold")
    expect(laptop.page.locator(".table").get_by_role("alert")).to_contain_text("The game has moved on")
    expect(laptop.page.locator(".coins")).to_have_text("1 coin")


def test_no_move_is_lost_or_doubled(laptop, ada):
    game = deal(ada, ["copper"] * 5)
    laptop.sit_at(game)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    laptop.page.route("**/moves", lose_the_answer, times=2)
    laptop.play("copper")
    assert moves_of(ada, game) == ["play"]

    laptop.page.route("**/moves", lambda route: route.abort())
    laptop.press(laptop.card(".hand", "copper"))
    laptop.sees("The connection is lost")
    laptop.page.goto("about:blank")
    laptop.page.unroute("**/moves")
    laptop.page.go_back()
    expect(laptop.page.locator(".coins")).to_have_text("2 coins")
    assert moves_of(ada, game) == ["play"] * 2


def test_a_hidden_tab_holds_no_connection_and_a_fault_does_not_end_the_following(laptop, ada):
    game, polls = deal(ada, ["copper"]), []
    laptop.sit_at(game)
    laptop.page.route("**/events?*", lambda route: route.fulfill(status=500), times=1)
    laptop.page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    try:
        laptop.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        laptop.page.on("request", lambda sent: polls.append(sent.url))
        ada.move(game, type="end_turn")
        laptop.sees("Turn 1 · normal")
        while_hidden = polls.copy()
    finally:
        laptop.page.evaluate("delete document.hidden")
    assert while_hidden
    assert not any("wait=" in url or "/stream" in url for url in while_hidden)


def test_a_move_made_elsewhere_arrives_on_the_stream_even_after_that_was_cut(laptop, ada):
    game, asked = deal(ada, ["copper"] * 2), []
    laptop.page.route(f"**/{game['id']}/stream?*", lambda route: route.abort(), times=1)
    with laptop.page.expect_response(f"**/{game['id']}/stream?*"):
        laptop.sit_at(game)
    laptop.page.on("request", lambda sent: asked.append(sent.url))
    ada.move(game, type="play", card="copper")
    expect(laptop.page.locator(".coins")).to_have_text("1 coin")
    assert [url for url in asked if game["id"] in url] == []


def test_a_token_that_is_revoked_elsewhere_signs_the_page_out(visit, ada, bob):
    visitor, game = visit(), ada.start_with(bob)
    visitor.open(f"/games/{game['id']}")
    with visitor.page.expect_response(f"**/{game['id']}/stream?*"):
        visitor.sign_in("bob")
    token_id = visitor.page.evaluate("JSON.parse(localStorage['dominion.session']).tokenId")
    HTTP.delete(f"{bob.url}/api/v1/tokens/{token_id}", headers=bob.headers).raise_for_status()
    expect(visitor.page.get_by_label("Password")).to_be_visible()


@pytest.mark.slow
def test_a_move_made_while_the_server_is_down_arrives_once_it_is_back(visit, site):
    server = site.serve()
    account = Account(server, "eve")
    game = deal(account, ["copper"] * 2)
    visitor = visit(url=server.url)
    start_afresh(visitor, account)
    visitor.sit_at(game)
    server.stop(signal.SIGKILL)
    visitor.sees("The connection is lost")
    visitor.press(visitor.card(".hand", "copper"))
    site.dominion("serve", "--port", server.url.rpartition(":")[2])
    expect(visitor.page.get_by_role("log").get_by_text("eve plays Copper")).to_have_count(1)
    expect(visitor.page.get_by_text("The connection is lost")).to_have_count(0)
    assert moves_of(account, game) == ["play"]
