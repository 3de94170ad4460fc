"""From signing up to the replay, in Chromium and in Firefox, with the playback running."""

import pytest
from selenium import webdriver

from engine.verification import verify
from tests.support.api import PASSWORD
from tests.support.browser import LAPTOP, UNHURRIED_CLICKS
from tests.support.pages import start_afresh
from tests.support.processes import Remote, until
from tests.support.services import firefox, program
from tests.web.table.games import deal
from tests.web.table.measuring import WHAT_CANNOT_BE_READ, WHAT_DOES_NOT_FIT

FIND = """([selector, text]) => [...document.querySelectorAll(selector)]
  .find(element => element.textContent.includes(text) && !element.closest("[aria-busy=true]")) ?? null"""


class Chromium:
    """The few things that this test does with a browser, through Playwright."""

    def __init__(self, page):
        self.page, self.go, self.run = page, page.goto, page.evaluate

    def find(self, selector, text):
        return self.page.evaluate_handle(FIND, [selector, text]).as_element()

    def type(self, field, text):
        field.fill(text)


class Firefox:
    """The same through Selenium, because Playwright drives only a Firefox of its own making."""

    def __init__(self, driver):
        self.driver = driver

    def go(self, url):
        self.driver.get(url)
        self.driver.execute_script(f"if (!window.clickGap) {{ {UNHURRIED_CLICKS} }}")

    def run(self, function):
        return self.driver.execute_script(f"return ({function})()")

    def find(self, selector, text):
        return self.driver.execute_script(f"return ({FIND})(arguments)", selector, text)

    def type(self, field, text):
        field.send_keys(text)


@pytest.fixture
def in_chromium(borrowed):
    start_afresh(borrowed, None)
    borrowed.page.emulate_media(reduced_motion="no-preference")
    return Chromium(borrowed.page)


@pytest.fixture
def in_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = firefox()
    options.add_argument("--headless")
    options.enable_bidi = True
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=LAPTOP["viewport"])
        yield Firefox(driver)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param("in_chromium", marks=pytest.mark.needs("chromium")),
        pytest.param("in_firefox", marks=pytest.mark.needs("Firefox")),
    ],
)
def test_a_game_against_a_bot_and_what_comes_afterwards(request, name, server):
    window = request.getfixturevalue(name)

    def see(selector, text=""):
        return until(lambda: window.find(selector, text), f"{selector} with '{text}'")

    def press(selector, text=""):
        see(selector, text).click()

    window.go(f"{server.url}/#/")
    window.type(see("[name=username]"), name)
    window.type(see("[name=password]"), PASSWORD)
    press("button", "Create account")
    see("a", "Settings")
    token = window.run("() => JSON.parse(localStorage['dominion.session']).token")
    account = Remote(server, headers={"Authorization": f"Bearer {token}"})
    mine = {
        "hand": ["village", "remodel", "estate", "gold", "gold"],
        "deck": ["silver", "estate", "estate", *["gold"] * 5],
    }
    game = deal(account, mine, ["militia", "silver"], supply={"province": 2})
    window.go(f"{server.url}/#/games/{game['id']}")

    press(".hand .marked", "Village")
    press(".hand .marked", "Remodel")
    press(".hand [aria-pressed]", "Estate")
    press(".bar button", "Trash Estate")
    press(".supply [aria-pressed]", "Smithy")
    press(".bar .primary", "Play all Treasures")
    see(".coins", "8 coins")
    assert window.run(WHAT_DOES_NOT_FIT) + window.run(WHAT_CANNOT_BE_READ) == []
    press(".supply .marked", "Province")

    see(".prompt", "Militia: discard 2 cards")
    for _ in range(2):
        press(".hand [aria-pressed=false]", "Estate")
    press(".bar button", "Discard 2")
    see(".news", "You discarded 2 Estates.")
    press(".bar .primary", "Play all Treasures")
    press(".supply .marked", "Province")

    see("h1", "You win")
    record = account.call(f"/games/{game['id']}/record")
    assert verify(record).result.scores[0] == 14
    see(".standing .score", "14 points")
    see(".log", f"{name} buys Province")
    press("a", "Replay")
    press("[aria-label='Next turn']")
    see(".prompt", f"{name} buys Province")
    see(".near-seat .score", "8 points")
    press("a", "Result")
    press("button", "Rematch")
    see(".my-move")
    assert game["id"] not in window.run("() => location.hash")
