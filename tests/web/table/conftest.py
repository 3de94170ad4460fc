"""One server and one account for all tests of the table, and one browser window for each size of screen."""

from contextlib import closing

import pytest

from tests.support.browser import LAPTOP, SMALL_PHONE, Visitor
from tests.support.pages import Account, sign_in_as
from tests.support.processes import Site


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("table"))) as site:
        yield site.serve(DOMINION_RATE_LIMITS="false")


@pytest.fixture(scope="package")
def ada(server):
    return Account(server, "ada")


@pytest.fixture(scope="package")
def bob(server):
    return Account(server, "bob")


@pytest.fixture(scope="module")
def windows():
    """By screen size. Going from game to game in one window costs far less than loading the client again."""
    return {}


def window_for(device):
    @pytest.fixture
    def window(windows, browser, server, ada):
        size = str(device["viewport"])
        if size not in windows:
            windows[size] = Visitor(browser, server.url, device)
            sign_in_as(windows[size], ada)
        yield windows[size]
        faults, windows[size].faults[:] = windows[size].faults[:], []
        assert faults == []

    return window


laptop = window_for(LAPTOP)
phone = window_for(SMALL_PHONE)
