"""Getting to a game from a link, and signing up, in and out."""

import pytest
from playwright.sync_api import expect

from tests.support.api import ME, OPEN, PASSWORD, invite
from tests.support.pages import does_not_see, is_valid, reopen
from tests.support.processes import until

pytestmark = pytest.mark.needs("chromium")


def test_a_newcomer_signs_up_in_a_lobby_and_joins(browse, ada):
    game = ada.create(ME, OPEN, OPEN)
    visitor = browse(None, f"/games/{game['id']}?invite={game['invite_code']}")
    visitor.fill("Password", PASSWORD)
    for name, told in [(ada.name.upper(), "is taken."), ("é", "A user name has 3 to 30"), (" ", "name is missing.")]:
        visitor.fill("User name", name)
        visitor.press("Create account")
        visitor.sees(told)
    visitor.sign_up("newcomer")
    visitor.press("Join the game")
    visitor.sees("Give my seat back")
    assert ada.game(game)["seats"][1]["name"] == "newcomer"


def test_a_public_game_opened_signed_out_leads_to_signing_in_and_back(browse, ada, bob):
    game = ada.create(invite(bob.name), ME, public=True)
    invited = browse(None, f"/games/{game['id']}")
    invited.sees("Is one of these seats yours?")
    invited.sign_in(bob.name, "a wrong password")
    invited.sees("The user name or the password is wrong.")
    invited.sign_in(bob.name)
    invited.press("Join the game")
    expect(invited.page).to_have_title("Your move \N{EN DASH} Dominion")

    to_move = browse(None, f"/games/{game['id']}")
    to_move.settle()
    to_move.follow("Sign in to play")
    to_move.sign_in(bob.name)
    expect(to_move.page).to_have_title("Your move \N{EN DASH} Dominion")
    assert to_move.page.url.endswith(f"/games/{game['id']}")


def test_an_invite_link_to_a_game_that_has_started(browse, ada, bob, account):
    game = ada.create(ME, OPEN)
    path = f"/games/{game['id']}?invite={game['invite_code']}"
    latecomer = browse(account("eve"), path)
    latecomer.sees("invites you to play")
    bob.call(f"/games/{game['id']}/join", {"invite_code": game["invite_code"]})
    latecomer.sees("has started without you")
    reopen(latecomer, path)
    latecomer.sees("This game has already started")

    def page_text(path, expected):
        reopen(latecomer, path)
        latecomer.sees(expected)
        return latecomer.page.locator("main").inner_text()

    no_game = "00000000-0000-4000-8000-000000000000"
    for query, expected in (("?invite=guess", "not complete"), ("", "cannot be shown")):
        assert page_text(f"/games/{game['id']}{query}", expected) == page_text(f"/games/{no_game}{query}", expected)

    player = browse(None, path)
    player.sees("The game has already started")
    does_not_see(player, ada.name)
    player.sign_in(ada.name)
    expect(player.page).to_have_title("Your move \N{EN DASH} Dominion")


@pytest.mark.parametrize("comes_back_later", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_signing_out_while_offline_revokes_the_token_afterwards(browse, server, ada, comes_back_later):
    visitor = browse(ada, "/settings")
    visitor.sees("This browser")
    visitor.context.set_offline(True)
    visitor.press("Sign out")
    visitor.sees("the server has not heard of it yet")
    assert is_valid(server, ada.headers)

    if comes_back_later:
        visitor.page.goto("about:blank")
    visitor.context.set_offline(False)
    if comes_back_later:
        visitor.open()
    until(lambda: visitor.page.evaluate("localStorage.length") == 0, "the browser to forget the token")
    assert not is_valid(server, ada.headers)
    does_not_see(visitor, "the server has not heard of it yet")
