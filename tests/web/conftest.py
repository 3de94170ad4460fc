import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import DESKTOP, Visitor
from tests.support.services import program


# Not for the session: while Playwright runs, this thread has an event loop, which other tests cannot have.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def server(site):
    return site.serve()


@pytest.fixture
def visit(browser, server):
    visitors = []

    def arrive(name=None, device=DESKTOP, url=None):
        visitors.append(visitor := Visitor(browser, url or server.url, device))
        if name:
            visitor.open()
            visitor.sign_up(name)
        return visitor

    yield arrive
    for visitor in visitors:
        visitor.context.close()
        assert visitor.faults == []
