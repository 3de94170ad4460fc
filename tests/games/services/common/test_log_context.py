import pytest
from django.db import transaction

from config.monitoring.logs import Formatter
from games.models import Game
from games.services.notifications import signed_links, webhooks
from games.services.play import halting


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(Formatter())
    return caplog


def test_secrets_that_an_error_quotes_are_hidden(ada, log):
    game = Game.objects.get(id=ada.create()["id"])
    secrets = [
        ada.token,
        game.seed,
        webhooks.add(ada.player, "https://example.org").secret,
        signed_links.reset_token(ada.player),
    ]
    with halting.catching_errors(game.id):
        raise ValueError(" and ".join(secrets))
    assert f"game={game.id}" in log.text
    assert (log.text + Game.objects.get().fault).count("[hidden]") == 8
    assert not any(secret[-12:] in log.text + Game.objects.get().fault for secret in secrets)


def test_a_row_that_the_database_refuses_is_not_quoted(ada, log):
    game = ada.create(seed="a seed of my own")
    with halting.catching_errors(game["id"]), transaction.atomic():
        Game.objects.update(status="unknown")
    assert "game_status_known" in log.text
    assert "a seed of my own" not in log.text


def test_a_fault_on_a_mailed_link_does_not_log_its_token(ada, log, client, monkeypatch):
    monkeypatch.setattr(signed_links, "_read", lambda *arguments: 1 / 0)
    client.raise_request_exception = False
    token = signed_links.unsubscribe_token(ada.player)
    assert client.post(f"/mail/unsubscribe/{token}").status_code == 500
    assert "/mail/unsubscribe/[hidden]" in log.text
