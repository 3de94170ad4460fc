"""The examples in the docs run, and print what they say."""

import doctest
import re
from pathlib import Path

import pytest

import bots
import engine

DOCS = Path(__file__).parents[2] / "docs"


def test_the_library_page(monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    monkeypatch.syspath_prepend(DOCS.parent / "examples")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "library", None, 0))
    assert outcome.attempted > 10
    assert not outcome.failed


@pytest.mark.parametrize("name", [*engine.__all__, *bots.__all__])
def test_every_public_name_is_documented(name):
    assert re.search(rf"`{name}\b", (DOCS / "library.md").read_text())
