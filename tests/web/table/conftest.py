"""One server and one account for all tests of the table, and one browser window for each size of screen."""

from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, LAPTOP, SMALL_PHONE, Visitor
from tests.support.pages import Account, start_afresh
from tests.support.processes import QuickSite
from tests.support.services import program


# Not for the session: while Playwright runs, this thread has an event loop, which other tests cannot have.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"), args=["--disable-gpu"])


@pytest.fixture(scope="package")
def server(tmp_path_factory, migrated_database):
    with closing(QuickSite(tmp_path_factory.mktemp("table"), migrated_database)) as site:
        yield site.serve(DOMINION_RATE_LIMITS="false", DOMINION_SWEEP_SECONDS="10")


@pytest.fixture(scope="package")
def ada(server):
    return Account(server, "ada")


@pytest.fixture(scope="package")
def bob(server):
    return Account(server, "bob")


@pytest.fixture
def visit(browser, server):
    """Opens a window of its own, signed out, for a test that needs a second person or changes the window for good."""
    visitors = []

    def arrive(device=DESKTOP, url=None):
        visitors.append(Visitor(browser, url or server.url, device))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
        assert visitor.faults == []


@pytest.fixture(scope="package")
def windows():
    """By screen size. Going from game to game in one window costs far less than loading the client again."""
    return {}


def window_for(device):
    @pytest.fixture
    def window(windows, browser, server, ada):
        size = str(device["viewport"])
        if size not in windows:
            windows[size] = Visitor(browser, server.url, device)
            start_afresh(windows[size], ada)
        yield windows[size]
        faults = windows[size].faults.copy()
        windows[size].faults.clear()
        assert faults == []

    return window


laptop = window_for(LAPTOP)
phone = window_for(SMALL_PHONE)


@pytest.fixture
def borrowed(laptop, ada):
    """The laptop's window, for a test that changes its account, its size or its wish for motion."""
    yield laptop
    laptop.page.set_viewport_size(LAPTOP["viewport"])
    laptop.page.emulate_media(reduced_motion="reduce")
    start_afresh(laptop, ada)
