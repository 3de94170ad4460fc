import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.pages import MARKUP, PHONE_SCREEN, does_not_see, inspect_layout, is_valid
from tests.support.post_office import link_in
from tests.support.processes import HTTP, until

pytestmark = pytest.mark.needs("chromium", "axe-core")


def link_mailed_to(office, address):
    """Mail to the accounts of other tests is thrown away."""
    return link_in(until(lambda: [mail for mail in office.take() if mail["To"] == address], "the mail")[0])


def test_standing_orders_are_called_saved_only_while_they_are(browse, ada):
    visitor = browse(ada, "/settings")
    page = visitor.page
    reactions = ada.call("/me")["orders"]["react"]
    expect(page.get_by_label("React with")).to_have_count(len(reactions))
    for label, option in [
        ("React with Clerk", "Always"),
        ("Discard first, card 1", "Curse"),
        ("Discard first, card 2", "Estate"),
        ("Discard first, card 3", "Copper"),
        ("Discard first, card 2", "Remove"),
        ("Trash when gained, card 1", "Curse"),
    ]:
        page.get_by_label(label).select_option(option)
    visitor.press("Save orders")
    visitor.sees("Saved.")
    saved = {"react": reactions | {"clerk": "always"}, "discard_first": ["curse", "copper"], "trash_gains": ["curse"]}
    assert ada.call("/me")["orders"] == saved

    page.get_by_label("Trash when gained, card 1").select_option("Remove")
    does_not_see(visitor, "Saved.")

    held_back = []
    page.route("**/me", lambda route: held_back.append(route))
    visitor.press("Save orders")
    page.get_by_label("React with Moat").select_option("Never")
    until(lambda: page.title() and held_back, "the request")[0].continue_()
    expect(page.locator("form[aria-busy=true]")).to_have_count(0)
    assert page.get_by_text("Saved.").count() == 0, "the orders were changed while they were on their way"


def test_only_the_token_that_was_copied_is_called_copied(browse, server, ada):
    visitor = browse(ada, "/settings")
    visitor.context.grant_permissions(["clipboard-read", "clipboard-write"])
    secret = visitor.page.get_by_label("Your new token")
    for name in ("first", MARKUP):
        visitor.fill("Name of a new token", name)
        visitor.press("Make a token")
        expect(visitor.button(f"Revoke {name}")).to_be_visible()
        does_not_see(visitor, "Copied.")
        visitor.press("Copy")
        visitor.sees("Copied.")
        assert visitor.page.evaluate("navigator.clipboard.readText()") == secret.input_value()

    made = {"Authorization": f"Bearer {secret.input_value()}"}
    assert is_valid(server, made)
    visitor.press(f"Revoke {MARKUP}")
    expect(secret).to_have_count(0)
    assert not is_valid(server, made)


def test_confirming_an_address_and_resetting_the_password_by_mail(browse, server, office, ada):
    visitor, address = browse(ada, "/settings", PHONE_SCREEN), f"{ada.name}@example.org"
    visitor.fill("Email", "mistyped@example.org")
    visitor.page.get_by_label("A game or a tournament is over").uncheck()
    visitor.press("Save mail settings")
    visitor.press("Send the link again")
    visitor.sees("Sent.")
    visitor.fill("Email", address)
    does_not_see(visitor, "Saved.")
    visitor.press("Save mail settings")
    visitor.sees(f"the link that was sent to {address}")
    does_not_see(visitor, "Sent.")
    assert ada.call("/me")["mail"]["game_finished"] is False

    HTTP.post(link_mailed_to(office, address)).raise_for_status()
    visitor.press("Send the link again")
    visitor.sees(f"{address} is confirmed")
    does_not_see(visitor, "Sent.")

    visitor.press("Sign out")
    until(lambda: not is_valid(server, ada.headers), "the token to be revoked")
    for button in ("I have an account", "I forgot my password"):
        visitor.press(button)
    visitor.fill("Email", address)
    visitor.press("Send a link")
    visitor.page.goto(link_mailed_to(office, address))
    inspect_layout(visitor, "reset-password")
    visitor.fill("New password", "another pass phrase")
    visitor.press("Set your password")
    visitor.follow("Go to your games")
    visitor.sign_in(ada.name.upper(), "another pass phrase")
    visitor.sees(f"Hello, {ada.name}")


@pytest.mark.slow
def test_a_new_password_pauses_webhooks_and_an_account_is_deleted(browse, server, ada):
    ada.call("/webhooks", {"url": "https://example.org/hook"})
    visitor = browse(ada, "/settings")
    visitor.fill("Current password", PASSWORD)
    visitor.fill("New password", "another pass phrase")
    visitor.press("Change password")
    visitor.sees("You are signed out everywhere else")
    visitor.sees("https://example.org/hook")
    visitor.inspect("paused-webhooks")
    visitor.press("Resume")
    does_not_see(visitor, "Paused webhooks")
    ada.headers = visitor.headers
    assert ada.call("/webhooks")["results"][0]["active"]

    visitor.press(visitor.page.get_by_text("Delete my account"))
    visitor.fill("Type your user name", ada.name)
    visitor.press("Delete it for good")
    visitor.sees("Create an account")
    assert HTTP.get(f"{server.url}/api/v1/players/{ada.name}").status_code == 404
