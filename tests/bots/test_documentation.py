"""The examples in the docs run, and print what they say."""

import doctest
import re
from pathlib import Path

from tests.releases import library

DOCS = Path(__file__).parents[2] / "docs"


def test_the_library_page(monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    monkeypatch.syspath_prepend(DOCS.parent / "examples")
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL))
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "library", None, 0))
    assert outcome.attempted > 10
    assert not outcome.failed


def test_every_public_name_and_member_is_documented():
    """A member that is not meant for users belongs in `library.INTERNAL`, or a release would promise to keep it."""
    reference = (DOCS / "library.md").read_text().partition("## Reference")[2]
    documented = {word for code in re.findall(r"`([^`\n]+)`", reference) for word in re.findall(r"\w+", code)}
    assert [path for path in library.describe() if path.rpartition(".")[2] not in documented] == []


def test_the_bot_on_the_library_page_is_the_example_file():
    (shown,) = re.findall(r"```python\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL)
    assert (DOCS.parent / "examples" / "my_bot.py").read_text().endswith(shown)
