"""The URLs and the command that `dominion serve` prints."""

import sys
from email.utils import parseaddr

import pytest
from django.core.mail import EmailMessage

from config import environment
from config.commands import addresses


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


def test_the_admin_command_on_windows(monkeypatch, settings):
    settings.DATA_DIR = r"C:\Users\Ada L\data"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "argv", [r"C:\env\Scripts\dominion"])
    assert (
        addresses.admin_command() == r'C:\env\Scripts\dominion --data-dir "C:\Users\Ada L\data" manage createsuperuser'
    )
