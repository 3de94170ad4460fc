"""How the table tells what has happened: the playback, the news, the log and the replay."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL
from tests.support.browser import LAPTOP
from tests.support.pages import start_afresh
from tests.support.processes import until
from tests.web.table.games import COPPERS, deal

pytestmark = pytest.mark.needs("chromium", "axe-core")

LINES_OF_LOG = """log => [...log.querySelectorAll("h3, p, summary")].filter(it => it.checkVisibility()).map(line => {
  const indent = parseFloat(getComputedStyle(line).marginLeft) > 0 ? "  " : "";
  return indent + line.textContent.trim();
})"""


def next_decision(account, game):
    return until(lambda: (now := account.game(game))["decision"] and now, "the bots")


def test_a_bots_turn_is_played_back_and_can_be_skipped(visit, ada):
    game = deal(ada, [], ["market", "market", "gold", "gold"])
    visitor = visit(device=LAPTOP | {"reduced_motion": "no-preference"})
    start_afresh(visitor, ada)
    # The page hears of the bot's turn only once that is over, and its timers go on only as far as the test lets them.
    held = []
    visitor.page.route("**/stream?*", lambda route: held.append(route), times=1)
    visitor.page.clock.install(time=0)
    visitor.sit_at(game)
    visitor.page.clock.pause_at("2000-01-01")
    next_decision(ada, ada.move(game, type="end_turn"))
    until(lambda: visitor.page.evaluate("true") and held, "the page to open its stream")[0].continue_()
    prompt = visitor.page.locator(".prompt")
    until(lambda: visitor.page.clock.run_for(100) or "plays Market" in prompt.inner_text(), "the first step")
    expect(visitor.card(".played", "market")).to_have_count(1)
    expect(visitor.page.locator(".coins")).to_have_text("1 coin")
    expect(visitor.page.locator(".flight").first).to_be_attached()
    expect(visitor.page.get_by_role("log")).not_to_contain_text("buys")
    visitor.press("Skip")
    expect(visitor.page.locator(".my-move")).to_be_visible()
    expect(visitor.page.get_by_role("log")).to_contain_text("normal buys")


def test_with_reduced_motion_nothing_moves_and_the_news_tell_what_happened(laptop, ada):
    laptop.sit_at(deal(ada, [], ["witch", "gold"]))
    laptop.page.evaluate("""() => {
      window.hasMoved = false;
      new MutationObserver(() => {
        window.hasMoved ||= document.getAnimations().length > 0 || document.body.textContent.includes("Skip");
      }).observe(document.querySelector(".table"), { childList: true, subtree: true });
    }""")
    laptop.press("End turn")
    expect(laptop.page.locator(".news")).to_contain_text("You gained a Curse. normal played a Witch and gained a")
    assert laptop.page.evaluate("window.hasMoved") is False


def test_coming_back_on_a_phone_tells_what_happened_to_me(phone, ada):
    mine = {"hand": [], "deck": [*COPPERS[:5], "gold", "estate"]}
    game = deal(ada, mine, ["village", "witch", "bandit"], rival=ME)
    game = ada.move(game, type="end_turn")
    for card in ("village", "witch", "bandit"):
        game = ada.move(game, type="play", card=card)
    phone.sit_at(ada.move(game, type="end_turn"))
    news = phone.page.locator(".news")
    expect(news).to_contain_text("You gained a Curse, lost a Gold and discarded an Estate.")
    expect(news).to_be_in_viewport(ratio=1)
    phone.press("Log")
    expect(phone.page.locator(".modal")).to_contain_text("ada 1 trashes Gold")
    phone.inspect("log")
    phone.press("Close")
    phone.answer("Play all Treasures")
    expect(news).to_have_count(0)


def test_the_log_reads_like_a_game_and_tells_equal_bots_apart(laptop, ada):
    seats = [{"hand": ["village", "militia", "copper", "copper"], "deck": ["estate", *COPPERS]}]
    seats += [{"hand": ["estate"] * 4}, {"hand": []}]
    game = ada.create(ME, NORMAL, NORMAL, preset="first_game", position={"seats": seats})
    for card in ("village", "militia"):
        game = ada.move(game, type="play", card=card)
    game = ada.move(ada.move(next_decision(ada, game), type="play_treasures"), type="buy", card="smithy")
    laptop.sit_at(next_decision(ada, game))
    assert laptop.page.get_by_role("log").evaluate(LINES_OF_LOG)[:11] == [
        "Turn 1 · ada",
        "ada plays Village",
        "  draws Estate",
        "  gets +2 Actions",
        "ada plays Militia",
        "  gets +2 coins",
        "  normal 1 discards Estate",
        "ada plays 2 Coppers +2 coins",
        "ada buys Smithy",
        "Clean-up",
        "Turn 1 · normal 1",
    ]
    expect(laptop.page.locator(".log h3")).to_contain_text(["Turn 1 · normal 2", "Turn 2 · ada"])
    expect(laptop.page.locator(".nameplate .player")).to_have_text(["normal 1", "normal 2", "ada"])
    colours = laptop.page.locator(".log [data-names]").evaluate_all("all => all.map(it => getComputedStyle(it).color)")
    assert len(set(colours)) == 4, "An Action, an Attack, a Treasure and a Victory card have a colour each."


def test_in_the_log_a_card_keeps_its_effects_when_another_responds_to_it(laptop, ada):
    game = deal(ada, ["witch"], ["lighthouse"], rival=ME, turn={"seat": 1})
    game = ada.move(ada.move(game, type="play", card="lighthouse"), type="end_turn")
    laptop.sit_at(ada.move(game, type="play", card="witch"))
    _, response, draw = laptop.page.get_by_role("log").evaluate(LINES_OF_LOG)[-3:]
    assert response.startswith("  ada 2's Lighthouse: ")
    assert draw == "  draws 2 Coppers"


def test_a_replay_has_the_scores_costs_effects_and_log_of_each_move(laptop, ada):
    hand = ["bridge", "merchant_ship", "remodel", "gold", "estate"]
    game = deal(ada, hand, ["duchy"], turn={"actions": 3})
    for card in hand[:3]:
        game = ada.move(game, type="play", card=card)
    for card in ("gold", "province"):
        game = ada.move(game, type="choose", choice=[card])
    ada.resign(game)

    laptop.open(f"/games/{game['id']}/replay")
    page = laptop.page
    prompt, score, log = page.locator(".prompt"), page.locator(".near-seat .score"), page.get_by_role("log")
    expect(prompt).to_contain_text("The cards are dealt.")
    expect(laptop.card(".far-seats", "duchy")).to_be_visible()
    for _ in range(4):
        laptop.press("Next move")
    expect(prompt).to_have_text("Move 4 of 6. ada trashes Gold")
    expect(score).to_have_text("1 point")
    expect(log).not_to_contain_text("Province")
    laptop.press("Next move")
    page.reload()
    expect(prompt).to_have_text("Move 5 of 6. ada gains Province")
    expect(score).to_have_text("7 points")
    expect(log).to_contain_text("gains Province")
    expect(laptop.card(".supply", "gold").locator(".cost")).to_have_text("costs 5")
    expect(laptop.card(".played", "merchant_ship")).to_contain_text("Next turn: +2 coins")
    laptop.inspect("replay")
