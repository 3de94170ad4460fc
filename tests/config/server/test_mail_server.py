"""Mail through real SMTP servers, as DOMINION_EMAIL_URL names them."""

import socket
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from tests.support.api import ME, NORMAL
from tests.support.post_office import PostOffice, link_in
from tests.support.processes import HTTP, Remote, until
from tests.support.receiver import Receiver

LOGIN = (b"games@example.org", b"pass/word#1")


def check_login(server, session, envelope, mechanism, given):
    return AuthResult(success=tuple(given) == LOGIN, handled=False)


@pytest.mark.parametrize(
    ("password", "trusted", "error"),
    [("pass/word#1", True, None), ("wrong", True, "SMTPAuthenticationError"), ("pass/word#1", False, "CERTIFICATE")],
)
def test_starttls_and_a_login(site, password, trusted, error):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(pem := site.folder / "authority.pem")
    with PostOffice(tls_context=tls, require_starttls=True, authenticator=check_login, auth_required=True) as office:
        url = f"smtp+tls://games%40example.org:{password}@127.0.0.1:{office.port}"
        server = site.serve(DOMINION_EMAIL_URL=url, SSL_CERT_FILE=str(pem), DOMINION_METRICS_TOKEN="secret")
        Remote(server).call("/me", {"email": "ada@example.org"}, "PATCH")
        if error is None:
            assert HTTP.post(link_in(*until(office.take, "the mail"))).status_code == 200
        else:
            assert server.prints(f"Could not send letter.*{error}")
            until(lambda: server.metrics().get("dominion_tasks_failing mail") == 1, "the metric")
            assert (office.mail, password in server.output) == ([], False)


def test_a_mail_server_that_hangs_holds_up_no_game_and_no_webhook(site):
    with socket.create_server(("127.0.0.1", 0)) as silent, Receiver() as receiver:
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        server = site.serve(DOMINION_EMAIL_URL=url, DOMINION_WEBHOOKS_ALLOW_PRIVATE="on", DOMINION_RATE_LIMITS="off")
        ada = Remote(server)
        ada.call("/me", {"email": "ada@example.org"}, "PATCH")
        # More than all the workers together could give up on while this test waits.
        for _ in range(150):
            HTTP.post(f"{server.url}/api/v1/email-confirmation", headers=ada.headers).raise_for_status()
        ada.call("/webhooks", {"url": receiver.url})
        ada.create(NORMAL, ME)
        until(lambda: "your_move" in [post.type for post in receiver.posts], "the webhook")
        assert server.prints("Could not send letter.*timed out")
