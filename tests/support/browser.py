"""A person at the web client, who only clicks, taps and types."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.services import AXE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 1}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

# The table takes two quick clicks on one spot for a double click. To the page, a visitor's presses come a second apart
# however fast the test runs. Within `double_press` they come at the same moment, however slowly it runs.
UNHURRIED_CLICKS = """
    window.clickTime = 0;
    window.clickGap = 1000;
    addEventListener("click", () => (window.clickTime += window.clickGap), {capture: true});
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => window.clickTime});
"""


class Visitor:
    def __init__(self, browser, url, device):
        """Unless `device` says otherwise, the visitor has asked for reduced motion, and so sees no playback."""
        self.url, self.touch, self.faults = url, device.get("has_touch", False), []
        self.context = browser.new_context(**{"reduced_motion": "reduce"} | device)
        self.context.add_init_script(UNHURRIED_CLICKS)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("request", lambda sent: sent.url.startswith((url, "blob:")) or self.faults.append(sent.url))

    def open(self, path="/"):
        self.page.goto(f"{self.url}/#{path}")

    def sit_at(self, game):
        """Go to a game's page, and wait until it is that game which the page shows."""
        self.open(f"/games/{game['id']}")
        self.page.locator(f"[data-game='{game['id']}']").wait_for()
        self.settle()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        (target.tap if self.touch else target.click)()

    def double_press(self, target):
        """The second press comes on the same spot once the first has been answered, which is when it can do harm."""
        target = self.button(target) if isinstance(target, str) else target
        box = target.bounding_box()
        self.press(target)
        self.settle()
        self.page.evaluate("window.clickGap = 0")
        press_at = self.page.touchscreen.tap if self.touch else self.page.mouse.click
        press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.evaluate("window.clickGap = 1000")
        self.settle()

    def follow(self, link):
        self.press(self.page.get_by_role("link", name=link).first)

    def fill(self, label, text):
        self.page.get_by_label(label).first.fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_attached()

    def sign_up(self, name):
        self.fill("User name", name)
        self.fill("Password", PASSWORD)
        self.press("Create account")
        expect(self.page.get_by_role("link", name="Settings")).to_be_visible()

    def sign_in(self, name, password=PASSWORD):
        self.fill("User name", name)
        self.fill("Password", password)
        self.press("Sign in")

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.page.evaluate('JSON.parse(localStorage[`dominion.session`]).token')}"}

    def settle(self):
        self.page.locator(".table:not([aria-busy=true]), .result").wait_for()

    def card(self, place, card):
        return self.page.locator(f"{place} [data-card={card}]")

    def legal(self, place):
        return self.page.locator(f"{place} .marked").evaluate_all("cards => cards.map(card => card.dataset.card)")

    def play(self, card):
        self.press(self.card(".hand", card))
        self.settle()

    def pick(self, *cards):
        """Press cards that a question offers, wherever they lie."""
        for card in cards:
            self.press(self.card(".table", card).and_(self.page.locator("[aria-pressed=false]")).first)

    def answer(self, label):
        """Press a button of the bar or its tray."""
        self.press(self.page.locator(".bar").get_by_role("button", name=label, exact=True))
        self.settle()

    def go_ahead(self):
        """Accept the warning that the last press has brought, if it has."""
        anyway = self.page.locator(".modal").get_by_role("button", name="anyway")
        if anyway.count():
            self.press(anyway)
        self.settle()

    def take_turn(self, wanted):
        """Play the Treasures, and buy the first of the `wanted` cards that is on offer. Returns that."""
        if self.button("Play all Treasures").is_enabled():
            self.press("Play all Treasures")
            self.go_ahead()
        offered = self.legal(".supply")
        card = next((card for card in wanted if card in offered), None)
        for _ in range(1 + bool(card and self.touch)):
            self.press(self.card(".supply", card) if card else "End turn")
        self.go_ahead()
        return card

    def photograph(self, name):
        """Only if SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            path = Path(folder) / f"{name}-{'phone' if self.touch else 'desktop'}.png"
            self.page.screenshot(path=path, full_page=True)

    def inspect(self, name):
        """axe-core finds nothing serious, and nothing sticks out."""
        expect(self.page.get_by_text("Loading…")).to_have_count(0)
        self.photograph(name)
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        # Preloading would copy the style sheets into the page, which its Content-Security-Policy forbids.
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
        serious = [violation for violation in found if violation["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"]) for one in serious] == [], name
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"], name
