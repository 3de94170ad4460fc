"""Posts to a URL that a user gave.

Such a URL must not be able to reach the server's own network, or keep a worker busy. So every address is checked just
before connecting, and the whole exchange has a time limit.
"""

import re
import socket
import ssl
import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from django.conf import settings

CONNECT_SECONDS = 3.0
ANSWER_SECONDS = 15.0
ADDRESSES_TRIED = 3
PORTS = {"https": 443, "http": 80}

GLOBAL_UNICAST = IPv6Network("2000::/3")
NAT64 = IPv6Network("64:ff9b::/96")
# Reserved for protocols. Before Python 3.11.10, `is_global` is true for most of it.
IETF_PROTOCOL_BLOCK = IPv4Network("192.0.0.0/24")


class Unreachable(Exception):
    """The URL cannot be posted to. The message is shown to the URL's owner."""


class Target(NamedTuple):
    scheme: str
    host: str
    port: int
    path: str


class Answer(NamedTuple):
    status: int
    retry_after: str = ""


def read_url(url: str) -> Target:
    """Refuse what can be refused without asking DNS. A name's addresses are checked at each connection."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise Unreachable("That is no valid URL.") from None
    if parts.scheme != "https" and not (parts.scheme == "http" and settings.WEBHOOKS_ALLOW_PRIVATE):
        raise Unreachable("The URL must start with https://.")
    if not re.fullmatch(r"[\w.:-]+", host) or port == 0:
        raise Unreachable("The URL names no valid host and port.")
    if "@" in parts.netloc:
        raise Unreachable("The URL must hold no user name or password. Check the signature instead.")
    is_localhost = re.search(r"(^|\.)localhost\.?$", host)
    # If the host is itself an address, check it now. The resolver knows more ways to spell one than `ipaddress` does,
    # such as 0x7f.1, and with this flag it raises an error for a name instead of looking it up.
    with suppress(socket.gaierror):
        _permitted_addresses("127.0.0.1" if is_localhost else host, socket.AI_NUMERICHOST)
    path = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
    return Target(parts.scheme, host, port or PORTS[parts.scheme], quote(path, safe="%/?:@!$&'()*+,;=[]~"))


def post(url: str, headers: Mapping[str, str], body: bytes) -> Answer:
    """No redirect is followed, no proxy is used, and the answer's body is not read."""
    target = read_url(url)
    try:
        with _connect(target) as plain, _time_limit(plain), closing(HTTPConnection(target.host, target.port)) as http:
            http.default_port = PORTS[target.scheme]
            http.sock = plain
            if target.scheme == "https":
                http.sock = ssl.create_default_context().wrap_socket(plain, server_hostname=target.host)
            http.request("POST", target.path, body, {"user-agent": "dominion-server", **headers})
            return _final_answer(http.sock)
    except socket.gaierror:
        raise Unreachable(f"The host {target.host} was not found.") from None
    except TimeoutError:
        raise Unreachable("The receiver did not answer in time.") from None
    except ssl.SSLCertVerificationError as error:
        raise Unreachable(f"The receiver's certificate is not trusted: {error.verify_message}") from None
    except OSError as error:
        raise Unreachable(f"The connection failed: {error.strerror or type(error).__name__}.") from None
    except HTTPException:
        raise Unreachable("The receiver's answer is not HTTP.") from None


def _final_answer(connection: socket.socket) -> Answer:
    """Skips interim answers such as 103, of which `getresponse` knows only 100."""
    with HTTPResponse(connection, method="POST") as response:
        response.begin()
        while HTTPStatus.SWITCHING_PROTOCOLS < response.status < HTTPStatus.OK:
            response.headers = None  # type: ignore[assignment]
            response.begin()
        return Answer(response.status, response.getheader("Retry-After", ""))


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        if inner := _ipv4_address_within(address):
            return is_public(inner)
        return address in GLOBAL_UNICAST and address.is_global
    return address.is_global and not address.is_multicast and address not in IETF_PROTOCOL_BLOCK


def _ipv4_address_within(address: IPv6Address) -> IPv4Address | None:
    """Some IPv6 addresses only lead on to an IPv4 address that they contain."""
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour


def _permitted_addresses(host: str, flags: int = 0) -> list[str]:
    found = [str(info[4][0]) for info in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM, flags=flags)]
    if not settings.WEBHOOKS_ALLOW_PRIVATE and not all(is_public(ip_address(address)) for address in found):
        raise Unreachable("The URL leads to an address that is not public.")
    return found


def _connect(target: Target) -> socket.socket:
    """Connects to the very addresses that were checked, so that a second answer from DNS cannot swap them."""
    *earlier, last = _permitted_addresses(target.host)[:ADDRESSES_TRIED]
    for address in earlier:
        with suppress(OSError):
            return socket.create_connection((address, target.port), CONNECT_SECONDS)
    return socket.create_connection((last, target.port), CONNECT_SECONDS)


@contextmanager
def _time_limit(connection: socket.socket) -> Iterator[None]:
    """Limit the whole exchange. A socket's own timeout starts anew with every byte that trickles in."""
    late = threading.Event()

    def hang_up() -> None:
        late.set()
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    connection.settimeout(ANSWER_SECONDS)
    timer = threading.Timer(ANSWER_SECONDS, hang_up)
    with connection.dup() as handle:
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if late.is_set():
                raise TimeoutError
