"""The pages that links in mail lead to, which need no browser."""

import pytest

from games.services.notifications import signed_links
from tests.support.factories import PlayerFactory

pytestmark = pytest.mark.django_db


def shows_form(response):
    assert (b"<form" in response.content) != (b"This link no longer works" in response.content)
    return b"<form" in response.content


def test_a_reset_link_shows_its_form_until_it_is_used(client):
    link = f"/mail/reset/{signed_links.reset_token(PlayerFactory())}"
    assert shows_form(client.get(link))
    assert shows_form(client.post(link, {"password": "short"}))
    assert b"Your password is set" in client.post(link, {"password": "another pass phrase"}).content
    assert not shows_form(client.get(link))
    assert not shows_form(client.post(link, {"password": "short"}))


def test_an_expired_reset_link_shows_no_form(client, settings):
    link = f"/mail/reset/{signed_links.reset_token(PlayerFactory())}"
    settings.PASSWORD_RESET_TIMEOUT = -1
    assert not shows_form(client.get(link))


@pytest.mark.parametrize(
    ("purpose", "token_for"),
    [
        ("reset", signed_links.reset_token),
        ("confirm", signed_links.confirmation_token),
        ("unsubscribe", signed_links.unsubscribe_token),
    ],
)
def test_a_link_that_is_cut_short_shows_no_form(client, purpose, token_for):
    link = f"/mail/{purpose}/{token_for(PlayerFactory(email='ada@example.org'))}"
    assert shows_form(client.get(link))
    assert not shows_form(client.get(link[:-5]))
