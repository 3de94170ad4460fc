"""A person at the web client, who only clicks, taps and types."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.services import AXE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    def __init__(self, browser, url, device):
        self.url, self.touch, self.faults = url, device is PHONE, []
        self.context = browser.new_context(**device)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("request", lambda sent: sent.url.startswith((url, "blob:")) or self.faults.append(sent.url))

    def open(self, path="/"):
        self.page.goto(f"{self.url}/#{path}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        (target.tap if self.touch else target.click)()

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

    def choose(self, *cards):
        for card in cards:
            self.press(self.card(".decision", card).and_(self.page.locator("[aria-pressed=false]")).first)
        self.press("Confirm" if cards else "Choose none")
        self.settle()

    def take_turn(self, wanted):
        """Play the Treasures, and buy the first of the `wanted` cards that is on offer. Returns that."""
        if self.button("Play all Treasures").is_enabled():
            self.press("Play all Treasures")
            self.settle()
        offered = self.legal(".supply")
        card = next((card for card in wanted if card in offered), None)
        for _ in range(1 + bool(card and self.touch)):
            self.press(self.card(".supply", card) if card else "End turn")
        self.settle()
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
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [violation for violation in found if violation["impact"] in ("serious", "critical")]
        assert [(one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"]) for one in serious] == [], name
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"], name
