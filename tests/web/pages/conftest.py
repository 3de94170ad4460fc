"""One server for all tests of the pages. Each test has accounts of its own on it."""

from contextlib import closing
from itertools import count

import pytest

from tests.support.browser import DESKTOP
from tests.support.pages import Account, sign_in_as
from tests.support.post_office import PostOffice
from tests.support.processes import Site


@pytest.fixture(scope="package")
def office():
    with PostOffice() as office:
        yield office


@pytest.fixture(scope="package")
def pages_site(tmp_path_factory):
    with closing(Site(tmp_path_factory.mktemp("pages"))) as site:
        yield site


@pytest.fixture(scope="package")
def server(pages_site, office):
    return pages_site.serve(DOMINION_EMAIL_URL=f"smtp://127.0.0.1:{office.port}", DOMINION_RATE_LIMITS="false")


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


@pytest.fixture
def browse(visit):
    """Opens a page in a new browser window, signed in to an account, or signed out if that is None."""

    def open_page(account, path="/", device=DESKTOP):
        visitor = visit(device=device)
        if account:
            sign_in_as(visitor, account)
        visitor.open(path)
        return visitor

    return open_page
