"""What `dominion serve` works out about the machine that it runs on."""

import resource
import sys
import time
from datetime import UTC, datetime, timedelta
from email.utils import parseaddr

import pytest
import time_machine
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.db import connection

from config import environment
from config.commands import addresses, serve
from config.server import workers
from games.services.common import task_queue


@pytest.mark.parametrize(
    ("host", "local", "public", "sender"),
    [
        ("0.0.0.0", "127.0.0.1", "attic", "attic"),
        ("::", "[::1]", "attic", "attic"),
        ("::1", "[::1]", "[::1]", "localhost"),
        ("192.0.2.1", "192.0.2.1", "192.0.2.1", "localhost"),
    ],
)
def test_links_and_the_sender_of_mail(monkeypatch, host, local, public, sender):
    monkeypatch.setattr("socket.gethostname", lambda: "attic")
    assert (addresses.local_url(host, 80), addresses.public_url(host, 80)) == (
        f"http://{local}:80",
        f"http://{public}:80",
    )
    mail = EmailMessage(from_email=environment.mail_sender(addresses.public_url(host, 80))).message()
    assert parseaddr(mail["From"]) == ("Dominion", f"dominion@{sender}")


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


def test_the_admin_command_on_windows(monkeypatch, settings):
    settings.DATA_DIR = r"C:\Users\Ada L\data"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "argv", [r"C:\env\Scripts\dominion"])
    assert (
        addresses.admin_command() == r'C:\env\Scripts\dominion --data-dir "C:\Users\Ada L\data" manage createsuperuser'
    )


@pytest.mark.parametrize(("ceiling", "granted", "asked"), [(2**63 - 1, 24_576, 10_240), (4096, 4096, 4096)])
def test_as_many_open_files_as_the_system_grants(monkeypatch, ceiling, granted, asked):
    def set_limit(kind, limits):
        if limits[0] > granted:
            raise ValueError
        accepted.append(limits)

    accepted = []
    monkeypatch.setattr(resource, "getrlimit", lambda kind: (256, ceiling))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    serve._raise_open_file_limit()
    assert accepted == [(asked, ceiling)]


def test_each_connection_gets_its_settings(db):
    wanted = {"sqlite": ("PRAGMA fullfsync", 1), "postgresql": ("SHOW lock_timeout", "10s")}
    question, answer = wanted[connection.vendor]
    assert connection.cursor().execute(question).fetchone() == (answer,)


def test_beat_goes_on_when_the_clock_is_set_back(monkeypatch, settings):
    def send(task):
        sent.append(task[0])
        clock.shift(timedelta(hours=-1))
        if len(sent) == 5:
            raise InterruptedError

    sent, sleep = [], time.sleep
    settings.CELERY_BEAT_SCHEDULE = {
        task: {"task": task, "schedule": n} for task, n in (("often", 0.01), ("rare", 3600))
    }
    monkeypatch.setattr(task_queue, "send", send)
    monkeypatch.setattr(
        time, "sleep", lambda seconds: sleep(seconds) if seconds < 1 else pytest.fail("It stands still.")
    )
    with time_machine.travel(datetime.now(UTC)) as clock, pytest.raises(InterruptedError):
        workers._send_periodic_tasks()
    assert sent == ["often", "rare", "often", "often", "often"]
