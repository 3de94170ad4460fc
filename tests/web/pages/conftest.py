"""One server and one browser window for all tests of the pages. Each test has accounts of its own."""

from contextlib import closing
from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, Visitor
from tests.support.pages import Account, start_afresh
from tests.support.post_office import PostOffice
from tests.support.processes import QuickSite
from tests.support.services import program


@pytest.fixture(scope="package")
def office():
    with PostOffice() as office:
        yield office


@pytest.fixture(scope="package")
def pages_site(tmp_path_factory, migrated_database):
    with closing(QuickSite(tmp_path_factory.mktemp("pages"), migrated_database)) as site:
        yield site


@pytest.fixture(scope="package")
def server(pages_site, office):
    return pages_site.serve(
        DOMINION_EMAIL_URL=f"smtp://127.0.0.1:{office.port}",
        # The tests sign up more players than one address may.
        DOMINION_RATE_LIMITS="false",
        # No test here waits for a clock to run out, and frequent sweeps cost time.
        DOMINION_SWEEP_SECONDS="10",
    )


@pytest.fixture(scope="package")
def account(server):
    """Makes an account whose name is the given one and a number."""
    numbers = count(100)
    return lambda name: Account(server, f"{name}{next(numbers)}")


@pytest.fixture
def ada(account):
    return account("ada")


@pytest.fixture
def bob(account):
    return account("bob")


@pytest.fixture(scope="package")
def window(server):
    """Opening a browser window costs more than most of these tests do, so they take turns at one."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        yield Visitor(browser, server.url, DESKTOP)
        browser.close()


@pytest.fixture
def browse(window):
    """Opens a page as if for the first time: signed in to an account, or signed out if that is None."""

    def open_page(account, path="/", screen=DESKTOP["viewport"]):
        window.page.set_viewport_size(screen)
        start_afresh(window, account)
        window.open(path)
        return window

    yield open_page
    window.page.unroute_all(behavior="ignoreErrors")
    window.context.set_offline(False)
    faults = window.faults.copy()
    window.faults.clear()
    assert faults == []
