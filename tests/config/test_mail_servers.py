"""Mail through real SMTP servers, as DOMINION_EMAIL_URL names them."""

import socket
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.support.api import ME, NORMAL
from tests.support.post_office import PostOffice, link_in
from tests.support.processes import HTTP, Remote, free_port, until
from tests.support.receiver import Receiver

USER, PASSWORD = "games@example.org", "pass/word#1"


def post_office(port, authority, password):
    """It insists on STARTTLS, with a certificate from that authority, and on a login with that password."""

    def check_login(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (USER.encode(), password.encode()), handled=False)

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    return PostOffice(port, tls_context=tls, require_starttls=True, authenticator=check_login, auth_required=True)


def test_starttls_and_a_login(site):
    port, trusted = free_port(), trustme.CA()
    trusted.cert_pem.write_to_path(pem := site.folder / "authority.pem")
    url = f"smtp+tls://games%40example.org:{PASSWORD}@127.0.0.1:{port}"
    server = site.serve(DOMINION_EMAIL_URL=url, SSL_CERT_FILE=str(pem), DOMINION_METRICS_TOKEN="secret")

    with post_office(port, trusted, PASSWORD) as office:
        Remote(server, "ada").call("/me", {"email": "ada@example.org"}, "PATCH")
        assert HTTP.post(link_in(*until(office.take, "the mail"))).status_code == 200

    with post_office(port, trusted, "another password") as office:
        Remote(server, "bob").call("/me", {"email": "bob@example.org"}, "PATCH")
        assert server.prints("Could not send letter.*SMTPAuthenticationError")
        until(lambda: server.metrics().get("dominion_tasks_failing mail") == 1, "the metric")
        assert office.mail == []

    with post_office(port, trustme.CA(), PASSWORD) as office:
        Remote(server, "eve").call("/me", {"email": "eve@example.org"}, "PATCH")
        assert server.prints("Could not send letter.*CERTIFICATE")
        until(lambda: server.metrics().get("dominion_tasks_failing mail") == 2, "the metric")
        assert office.mail == []
    assert PASSWORD not in server.output


@pytest.fixture
def silent_mail_server():
    """The URL of one that takes connections and never says anything."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield f"smtp://127.0.0.1:{listener.getsockname()[1]}"


def test_a_mail_server_that_hangs_is_given_up_on(site, silent_mail_server, settings):
    # By default Django would wait for ever.
    assert settings.EMAIL_TIMEOUT is not None
    site.overrides["django.conf.settings.EMAIL_TIMEOUT"] = 0.1
    server = site.serve(DOMINION_EMAIL_URL=silent_mail_server)
    Remote(server).call("/me", {"email": "ada@example.org"}, "PATCH")
    assert server.prints("Could not send letter.*timed out")


def test_a_mail_server_that_hangs_holds_up_no_game_and_no_webhook(site, silent_mail_server):
    site.overrides["django.conf.settings.EMAIL_TIMEOUT"] = None
    site.env |= {"DOMINION_WEBHOOKS_ALLOW_PRIVATE": "on", "DOMINION_RATE_LIMITS": "off"}
    server = site.serve(DOMINION_EMAIL_URL=silent_mail_server)
    ada = Remote(server)
    ada.call("/me", {"email": "ada@example.org"}, "PATCH")
    # More mails than all the workers together have threads.
    for _ in range(20):
        HTTP.post(f"{server.url}/api/v1/email-confirmation", headers=ada.headers).raise_for_status()
    with Receiver() as receiver:
        ada.call("/webhooks", {"url": receiver.url})
        ada.create(NORMAL, ME)
        until(lambda: "your_move" in [post.type for post in receiver.posts], "the webhook")
