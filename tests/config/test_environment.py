"""Reading and checking the environment variables."""

from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment, redis_url


def test_a_sender_that_is_no_address_is_refused(monkeypatch):
    monkeypatch.setenv("DOMINION_EMAIL_FROM", "Dominion <games@>")
    with pytest.raises(ImproperlyConfigured, match="DOMINION_EMAIL_FROM"):
        environment.mail_sender("https://dominion.example")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("postgresql://ada:a/b#c?d@e@host/db", "postgresql://ada:a%2Fb%23c%3Fd%40e@host/db"),
        ("postgresql://ada:a%2Fb@host:5432/db?application_name=a@b", None),
        ("postgresql://host:5432/db?user=ada@example.org", None),
        ("redis://[::1]:6379/0", None),
    ],
)
def test_passwords_in_urls(monkeypatch, typed, read):
    monkeypatch.setenv("SOME_URL", typed)
    assert environment.service_url("SOME_URL") == (read or typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("true", True),
        (" On ", True),
        ("YES", True),
        ("1", True),
        ("", True),
        ("false", False),
        ("off", False),
        ("no", False),
        ("0", False),
    ],
)
def test_booleans(monkeypatch, typed, read):
    monkeypatch.setenv("SOME_SWITCH", typed)
    assert environment.boolean("SOME_SWITCH", default=True) is read


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("SOME_SWITCH", "perhaps", lambda: environment.boolean("SOME_SWITCH", default=True)),
        ("SOME_SECONDS", "soon", lambda: environment.seconds("SOME_SECONDS", default=1)),
        ("SOME_SECONDS", "0", lambda: environment.seconds("SOME_SECONDS", default=1)),
        ("SOME_SECONDS", "nan", lambda: environment.seconds("SOME_SECONDS", default=1)),
        ("DATABASE_URL", "mysql://127.0.0.1/dominion", lambda: environment.database(Path())),
        ("DOMINION_EMAIL_URL", "smtp://127.0.0.1:port", environment.mail_settings),
        ("DOMINION_LOG_LEVEL", "loud", environment.log_level),
        ("DOMINION_PUBLIC_URL", "dominion.example", environment.public_url),
        ("DOMINION_TRUSTED_PROXIES", "nginx", environment.trusted_proxies),
        ("DOMINION_HTTPS_ONLY", "true", lambda: environment.https_only(proxies=[])),
        ("REDIS_URL", "localhost", redis_url.from_environment),
        ("REDIS_URL", "redis://127.0.0.1:port", redis_url.from_environment),
        ("REDIS_URL", "redis://127.0.0.1?colour=red", redis_url.from_environment),
    ],
)
def test_a_wrong_value_is_refused_in_one_line_that_names_the_variable(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert len(str(refusal.value).splitlines()) == 1


def test_an_unknown_option_of_redis_is_named(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1?colour=red")
    with pytest.raises(ImproperlyConfigured, match="colour"):
        redis_url.from_environment()
