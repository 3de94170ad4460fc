"""Random play over all sets, by clicks alone, in search of a question that the table cannot answer or shows badly."""

from random import Random

import pytest

from engine import CARDS
from tests.support.api import ME
from tests.web.table.measuring import WHAT_CANNOT_BE_READ, WHAT_DOES_NOT_FIT

pytestmark = [pytest.mark.needs("chromium"), pytest.mark.slow]

KINGDOM_CARDS = sorted(card.id for card in CARDS.values() if card.kingdom)
KINGDOM_SIZE = 10
MOVES_A_GAME = 90

# Makes one move, with the given random numbers. Returns what the question offered, and where.
CLICK_AT_RANDOM = """async dice => {
  const all = selector => [...document.querySelectorAll(selector)];
  const any = elements => elements[Math.floor(dice.pop() * elements.length)];
  const button = text => all(".buttons button:enabled").find(element => element.textContent.includes(text));
  const drawn = () => new Promise(resume => setTimeout(resume));
  const isBusy = () => all(".table[aria-busy=true]").length > 0;
  const offered = all(".card[aria-pressed]");
  const seen = {
    prompt: document.querySelector(".prompt").textContent,
    buttons: all(".buttons button, .choice").map(element => element.textContent.trim()),
    cards: offered.map(card => card.dataset.card),
    place: offered[0]?.closest(".hand, .supply, .tray").classList[0],
  };
  if (button("End turn")) {
    const hand = all(".hand .marked:not(.muted, .basic)");
    (any(hand) ?? button("Play all") ?? any(all(".kingdom .marked")) ?? button("End turn")).click();
  }
  while ((await drawn(), !isBusy()) && dice.length) {
    const warning = all(".modal .row button")[1];
    const confirm = all(".buttons button:enabled:not(.undo)");
    (warning ?? any([...all("[aria-pressed=false], .choice, .arrows button"), ...confirm])).click();
  }
  return { ...seen, moved: isBusy() };
}"""

# The parts of the board that a playback works out from the events, where they differ from the server's.
PLAYBACK_ERRORS = """async ([before, events, after]) => {
  const { boardAfter } = await import("/static/web/game/story/board-after.js");
  const ofSeat = seat => [seat.deck_count, seat.discard_count, seat.in_play.toSorted(), seat.mat_counts];
  const ofTurn = turn => [turn.seat, turn.actions, turn.buys, turn.coins];
  const parts = ({ turn, supply, trash, seats }) =>
    [ofTurn(turn), supply, trash.toSorted(), ...seats.map(ofSeat)].map(part => JSON.stringify(part));
  const expected = parts(after);
  return parts(boardAfter(before, events)).filter((part, place) => part !== expected[place]);
}"""


def random_game(account, kingdom, rng):
    """Three seats of one player, so that every question comes to the table, with decks that are rich in the kingdom."""
    cards = [*kingdom, *kingdom, "copper", "copper", "silver", "gold", "estate", "province", "curse"]
    decks = [rng.sample(cards, len(cards)) for _ in range(3)]
    position = {"seats": [{"hand": deck[:7], "deck": deck[7:]} for deck in decks], "turn": {"actions": 5}}
    rules = {"edition": rng.choice([1, 2]), "colonies": rng.random() < 0.5}
    return account.create(ME, ME, ME, kingdom=kingdom, rules=rules, position=position, seed=str(rng.random()))


def play_at_random(visitor, account, game, rng):
    """Yields each question with what the table showed of it."""
    visitor.sit_at(game)
    for _ in range(MOVES_A_GAME):
        if not (decision := game["decision"]):
            return
        wrong = visitor.page.evaluate(f"[{WHAT_DOES_NOT_FIT}, {WHAT_CANNOT_BE_READ}].flatMap(check => check())")
        seen = visitor.page.evaluate(CLICK_AT_RANDOM, [rng.random() for _ in range(200)])
        visitor.settle()
        before, game = game, account.game(game)
        events = account.call(f"/games/{game['id']}/events?after={before['cursor']}")["events"]
        wrong += visitor.page.evaluate(PLAYBACK_ERRORS, [before["board"], events, game["board"]])
        yield decision, seen, wrong


@pytest.mark.parametrize("first", range(0, len(KINGDOM_CARDS), KINGDOM_SIZE))
def test_every_question_is_shown_whole_and_can_be_answered(laptop, ada, first):
    cards = Random(0).sample(KINGDOM_CARDS, len(KINGDOM_CARDS))
    kingdom, rng = (cards + cards)[first : first + KINGDOM_SIZE], Random(first)
    for decision, seen, wrong in play_at_random(laptop, ada, random_game(ada, kingdom, rng), rng):
        assert (wrong, seen["moved"]) == ([], True), decision
        assert not seen["cards"] or set(seen["cards"]) == set(decision["options"]), decision
        assert laptop.page.locator(".error").count() == 0, decision
