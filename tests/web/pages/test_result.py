"""The page of a finished game."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, NORMAL
from tests.support.pages import does_not_see, shown_game
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium")


def ending(account, turns, **rules):
    """A finished game in which every seat has six points, after the given numbers of turns."""
    seats = [{"hand": ["province"], "turns": taken} for taken in turns]
    # The first seat's last turn is the one that is played here.
    seats[0]["turns"] -= 1
    game = account.create(*[ME] * len(seats), rules=rules, position={"seats": seats, "supply": {"province": 0}})
    return account.finish(account.move(game, type="end_turn"))


def test_a_result_that_could_surprise_is_explained(browse, ada, bob):
    one, two, three = (f"{ada.name} {number}" for number in (1, 2, 3))
    level = f"{one} and {two} have 6 points each."
    unplayed = bob.resign(ada.start_with(bob, rated=True))
    short = ada.create(ME, NORMAL, position={"seats": [{"hand": ["gold"]}, {"hand": ["estate"]}]})
    cases = [
        (ending(ada, [9, 9]), [f"{level} {one} and {two} took equally many turns, so they share the win."]),
        (
            ending(ada, [9, 8]),
            [f"{two} and {one} have 6 points each. {two} is ahead of {one} for taking fewer turns: 8 to 9."],
        ),
        (
            ending(ada, [9, 9], tie_break="later_seat"),
            [f"{two} and {one} have 6 points each. {two} is ahead of {one} for coming later in the turn order."],
        ),
        (
            ending(ada, [9, 9, 8]),
            [
                f"{three}, {one} and {two} have 6 points each. "
                f"{three} is ahead of {one} and {two} for taking fewer turns: 8 to 9. "
                f"{one} and {two} took equally many turns, so they share their place."
            ],
        ),
        (
            unplayed,
            [
                f"{bob.name} resigned, and so ranks below those who stayed longer, whatever the points.",
                f"No rating changed, because {bob.name} left the game before making a move.",
            ],
        ),
    ]
    visitor = browse(ada, f"/games/{ada.resign(short)['id']}")
    visitor.sees("normal wins")
    expect(visitor.page.locator(".explanation")).to_have_count(0)
    for game, sentences in cases:
        visitor.open(f"/games/{game['id']}")
        expect(visitor.page.locator(".explanation")).to_have_text(sentences)

    # No short game between two accounts ends level, so this result is changed by hand.
    for result in unplayed["result"]["seats"]:
        result["rating_change"] = 0
    explain = "async game => (await import('/static/web/game/verdict.js')).explanations(game)"
    assert visitor.page.evaluate(explain, unplayed)[-1].endswith("the result is just what the ratings predicted.")


def test_an_opponents_offer_of_a_rematch_shows_at_once(browse, ada, bob):
    game = bob.resign(ada.start_with(bob))
    visitor, offer = browse(ada, f"/games/{game['id']}"), f"{bob.name} offers a rematch."
    expect(visitor.button("Rematch")).to_be_visible()

    withdrawn = bob.act(game, "rematch")
    visitor.sees(offer)
    bob.act(withdrawn, "cancel")
    does_not_see(visitor, offer)

    declined = bob.act(game, "rematch")
    visitor.press("Decline")
    expect(visitor.button("Rematch")).to_be_visible()
    assert [seat["state"] for seat in bob.game(declined)["seats"]] == ["open", "playing"]

    accepted = bob.act(game, "rematch")
    visitor.press("Accept the rematch")
    visitor.page.wait_for_url(f"**/games/{accepted['id']}")
    assert bob.game(accepted)["status"] == "active"


def test_going_on_from_a_rematch_that_has_been_played(browse, ada):
    first = ada.resign(ada.create())
    second = ada.resign(ada.act(first, "rematch"))
    visitor = browse(ada, f"/games/{first['id']}")
    visitor.sees("See the rematch")
    visitor.press("Play on after the rematch")
    until(lambda: first["id"] not in visitor.page.evaluate("location.hash"), "the next game")
    assert shown_game(visitor, ada)["rematch_of"] == second["id"]
