import signal

import pytest
from playwright.sync_api import expect

from engine import CARDS
from tests.support.api import ME, NORMAL
from tests.support.browser import DESKTOP, PHONE
from tests.support.processes import Remote

pytestmark = pytest.mark.needs("chromium", "axe-core")


@pytest.fixture
def seated(visit, server):
    def sit(hand, deck=("copper",) * 10, device=DESKTOP, name="ada", **turn):
        """A visitor at a table, and a function that lists the moves which the server has of it."""
        visitor = visit(name, device)
        api = Remote(server, headers=visitor.headers)
        position = {"seats": [{"hand": hand, "deck": deck}, {"deck": ["copper"] * 10}], "turn": turn}
        game = api.create(ME, NORMAL, preset="first_game", position=position, public=True)
        visitor.open(f"/games/{game['id']}")
        visitor.settle()
        return visitor, lambda: [move["type"] for move in api.call(f"/games/{game['id']}/moves")["results"]]

    return sit


def test_warnings_undo_and_watching(seated, visit):
    ada, moves = seated(["smithy", "gold", "estate"], buys=2)
    watcher = visit()
    watcher.page.goto(ada.page.url)
    assert ada.legal(".hand") == ["smithy", "gold"]
    for treasure in ("Play all Treasures", ada.card(".hand", "gold")):
        ada.press(treasure)
        ada.sees("You could still play Smithy")
        ada.inspect("warning")
        ada.press("Go back")
    assert moves() == []
    ada.press("Play all Treasures")
    ada.press("Play Treasures anyway")
    watcher.sees("ada plays Gold")
    ada.card(".supply", "copper").dblclick(delay=150)
    ada.settle()
    assert moves() == ["play_treasures", "buy"]
    for _ in range(2):
        ada.press("Undo")
        ada.settle()
    assert ada.legal(".hand") == ["smithy", "gold"]
    expect(watcher.page.get_by_role("log")).not_to_contain_text("Gold")
    expect(watcher.page.locator(".hand, .marked")).to_have_count(0)
    watcher.inspect("watching")


def test_on_a_touch_screen_a_final_buy_takes_a_second_tap(seated):
    ada, moves = seated(["gold", "gold"], device=PHONE, buys=2)
    ada.press(ada.card(".supply", "mine"))
    expect(ada.page.locator(".modal")).to_contain_text(CARDS["mine"].text_in(1))
    ada.inspect("reading")
    ada.press("Close")
    ada.press("Play all Treasures")
    for card in ("silver", "village", "silver"):
        ada.settle()
        ada.press(ada.card(".supply", card))
    ada.sees("Tap Silver again")
    ada.inspect("second-tap")
    assert moves() == ["play_treasures", "buy"]
    ada.press(ada.card(".supply", "silver"))
    ada.sees("normal starts a turn")
    assert moves() == ["play_treasures", "buy", "buy"]


def test_by_keyboard_alone_with_an_order_and_an_option(seated):
    ada, _ = seated(["sentry", "village", "chancellor", "copper"], ["estate", "gold", "silver", "duchy", "duchy"])

    def enter(*targets):
        for target in targets:
            target = ada.button(target) if isinstance(target, str) else target
            target.wait_for()
            presses = (ada.page.keyboard.press("Tab") for _ in range(60))
            assert any(target.evaluate("it => it === document.activeElement") for _ in presses)
            ada.page.keyboard.press("Enter")
            ada.settle()

    enter(ada.card(".hand", "sentry"), "Choose none", "Choose none")
    enter(ada.card(".decision", "silver"), ada.card(".decision", "gold"), "Confirm", ada.card(".hand", "village"))
    assert ada.legal(".hand") == ["chancellor", "copper", "silver"]
    enter(
        ada.card(".hand", "chancellor"), "Discard Deck", "Confirm", "Play all Treasures", ada.card(".supply", "market")
    )
    ada.sees("ada buys Market")


def test_no_move_is_lost_or_doubled(seated, site, server):
    ada, moves = seated(["copper"] * 5)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ada.page.route("**/moves", lose_the_answer, times=2)
    ada.play("copper")
    assert moves() == ["play"]

    ada.page.route("**/moves", lambda route: route.abort())
    ada.press(ada.card(".hand", "copper"))
    ada.sees("The connection is lost")
    ada.page.goto("about:blank")
    ada.page.unroute("**/moves")
    ada.page.go_back()
    expect(ada.page.locator(".coins")).to_have_text("2 coins")
    assert moves() == ["play"] * 2

    server.stop(signal.SIGKILL)
    ada.sees("The connection is lost")
    ada.press(ada.card(".hand", "copper"))
    ada.inspect("lost")
    site.dominion("serve", "--port", server.url.rpartition(":")[2])
    ada.settle()
    expect(ada.page.get_by_text("The connection is lost")).to_have_count(0)
    assert moves() == ["play"] * 3
    expect(ada.page.get_by_role("log").get_by_text("ada plays Copper")).to_have_count(3)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_a_double_click_makes_one_move(seated, device):
    ada, moves = seated(["smithy", "smithy"], device=device, actions=2)
    # The second comes once the first has been answered, and counts as its echo however long that has taken.
    ada.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => 0})")
    for target in (ada.card(".hand", "smithy"), ada.button("End turn")):
        for _ in range(2):
            ada.press(target)
            ada.settle()
    assert moves() == ["play", "end_turn"]


def test_a_hidden_tab_holds_no_connection_and_a_fault_does_not_end_the_following(seated, server):
    ada, _ = seated(["copper"])
    api, polls = Remote(server, headers=ada.headers), []
    ada.page.route("**/events?*", lambda route: route.fulfill(status=500), times=1)
    ada.page.on("request", lambda sent: polls.append(sent.url))
    ada.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    api.move(api.call(ada.page.url.partition("#")[2]), type="end_turn")
    ada.sees("normal starts a turn")
    assert not any("wait=25" in url for url in polls)
