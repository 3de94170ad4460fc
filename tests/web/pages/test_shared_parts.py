"""What every page relies on: the words for errors, pop-ups, and the policy against injected script."""

import pytest
from playwright.sync_api import expect

from engine import IllegalMove
from games.api.problems import PROBLEMS
from tests.support.api import ME, OPEN
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium")

# Their details name only cards, coins and limits.
SAID_WELL_BY_THE_SERVER = {
    *("not_in_hand", "not_playable", "wrong_phase", "no_actions_left", "not_in_supply", "pile_empty", "cannot_buy"),
    *("not_enough_coins", "limit_reached"),
}
# No player can cause these, so they all get the words for the unexpected.
ONLY_FROM_A_BUG = {"malformed", "missing_scope", "method_not_allowed", "idempotency_conflict", "unsupported_media_type"}

WORDS_FOR_CODES = """async codes => {
  const { inPlayersWords } = await import("/static/web/lib/problems.js");
  const errors = [{ field: "email", code: "blank", detail: "API wording" }];
  const words = code => inPlayersWords({ code, detail: "API wording", errors }, { path: "/games/1/moves", body: {} });
  return Object.fromEntries(codes.map(code => [code, words(code)]));
}"""
OPEN_A_POP_UP = """async () => {
  const [{ Modal }, { html, render }] = await Promise.all(
    ["parts/modal.js", "lib/ui.js"].map(path => import(`/static/web/${path}`)));
  const holder = document.body.appendChild(document.createElement("div"));
  render(html`<${Modal} title="A pop-up" onClose=${() => render(null, holder)}><p>Its text</p><//>`, holder);
}"""


def test_errors_are_told_in_a_players_words(browse, ada):
    visitor = browse(ada, "/players/nobody")
    visitor.sees("There is no player of that name.")
    visitor.open(f"/games/{ada.create(ME, OPEN)['id']}/replay")
    visitor.sees("A game can be replayed once it has been played to its end.")
    visitor.open("/games/not-an-id")
    visitor.sees("This game cannot be shown")
    expect(visitor.page.locator("main")).not_to_contain_text("route")

    codes = [*PROBLEMS, *(refusal.code for refusal in IllegalMove.__subclasses__())]
    words = visitor.page.evaluate(WORDS_FOR_CODES, [*codes, "a code of a later release"])
    assert {code for code in words if "API wording" in words[code]} == SAID_WELL_BY_THE_SERVER
    assert {code for code in codes if words[code] == words["a code of a later release"]} == ONLY_FROM_A_BUG


def test_a_click_outside_a_pop_up_closes_it(browse):
    visitor = browse(None, "/nowhere")
    visitor.page.evaluate(OPEN_A_POP_UP)
    dialog, mouse, outside = visitor.page.get_by_role("dialog"), visitor.page.mouse, (5, 300)
    dialog.click(position={"x": 8, "y": 8})
    mouse.down()
    mouse.move(*outside)
    mouse.up()
    assert dialog.is_visible(), "after a click on its margin, and a drag from inside"
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    assert dialog.is_visible(), "after the second half of a double click"
    mouse.click(*outside)
    expect(dialog).to_have_count(0)


def test_the_policy_stops_inline_script(browse):
    visitor = browse(None, "/nowhere")
    page = visitor.page
    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert not page.evaluate("window.ran")
    assert until(lambda: page.title() and visitor.faults, "the report").pop()
