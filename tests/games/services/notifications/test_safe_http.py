"""The guard on webhooks. Names come from a stubbed resolver, and every connection goes to a loopback receiver."""

import socket
import ssl
import time
from contextlib import suppress
from ipaddress import ip_address

import pytest
import trustme

from games.services.notifications import safe_http
from tests.support.receiver import Receiver

PUBLIC = "1.2.3.4"


class Network:
    """Gives the next of its `answers` for a name. Notes where a connection was meant to go, and sends it to `port`."""

    def __init__(self):
        self.answers, self.dialled, self.port = [], [], None

    def getaddrinfo(self, host, port, type=0, flags=0):
        if flags & socket.AI_NUMERICHOST or not self.answers:
            raise socket.gaierror
        return [(0, type, 0, "", (address, 0)) for address in self.answers.pop(0)]

    def create_connection(self, address, timeout):
        self.dialled.append(address)
        connection = socket.socket()
        connection.connect(("127.0.0.1", self.port))
        return connection


@pytest.fixture
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(socket, "getaddrinfo", network.getaddrinfo)
    monkeypatch.setattr(socket, "create_connection", network.create_connection)
    return network


@pytest.fixture
def receiver(network, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("hook.example").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    with Receiver(tls) as receiver:
        network.port = receiver.port
        yield receiver


def post(url="https://hook.example/"):
    return safe_http.post(url, {}, b"{}").status


@pytest.mark.parametrize(
    "address",
    "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.16.0.1 192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 "  # noqa: SIM905
    "240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: "
    "2001::1 fc00::1 fe80::1 fec0::1 ff0e::1".split(),
)
def test_a_name_with_any_private_address_is_not_connected_to(network, receiver, address):
    network.answers = [[PUBLIC, address]]
    with pytest.raises(safe_http.Unreachable, match="not public"):
        post()
    assert not network.dialled


@pytest.mark.parametrize("address", [PUBLIC, f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}", "2a00:1:2::3"])
def test_public_addresses(address):
    assert safe_http.is_public(ip_address(address))


def test_the_address_that_was_checked_is_the_one_connected_to(network, receiver):
    network.answers = [[PUBLIC], ["127.0.0.1"]]
    assert post("https://HOOK.example/a b/é?x=%20#part") == 204
    assert network.dialled == [(PUBLIC, 443)]
    assert [(post.headers["host"], post.path) for post in receiver.posts] == [("hook.example", "/a%20b/%C3%A9?x=%20")]


def test_the_certificate_must_be_the_hosts(network, receiver):
    network.answers = [[PUBLIC]]
    with pytest.raises(safe_http.Unreachable, match="certificate is not trusted"):
        post("https://other.example/")
    assert not receiver.posts


def test_a_name_that_is_not_found(network):
    with pytest.raises(safe_http.Unreachable, match="was not found"):
        post()


def test_a_receiver_that_trickles_for_ever_is_cut_off(network, receiver, monkeypatch):
    def trickle(request):
        with suppress(OSError):
            request.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            while request.wfile.write(b"."):
                time.sleep(0.02)

    monkeypatch.setattr(safe_http, "ANSWER_SECONDS", 0.3)
    network.answers, receiver.answer = [[PUBLIC]], trickle
    with pytest.raises(safe_http.Unreachable, match="in time"):
        post()


def test_an_answer_that_is_not_http_is_not_passed_on(network, receiver):
    network.answers, receiver.answer = [[PUBLIC]], lambda request: request.wfile.write(b"secret banner\r\n")
    with pytest.raises(safe_http.Unreachable, match=r"^The receiver's answer is not HTTP\.$"):
        post()


@pytest.mark.parametrize("interim", [[100], [103], [102, 103, 103, 100]])
@pytest.mark.parametrize("final", [200, 500])
def test_interim_answers_are_skipped(network, receiver, interim, final):
    heads = [f"HTTP/1.1 {status} Status\r\nLink: </style.css>\r\n\r\n".encode() for status in (*interim, final)]
    network.answers, receiver.answer = [[PUBLIC]], lambda request: request.wfile.write(b"".join(heads))
    assert post() == final
