"""REDIS_URL as people write it, TLS, and a failover."""

import socket
import threading
from contextlib import suppress

import pytest
import redis
import trustme

from tests.support.api import ME, NORMAL
from tests.support.processes import HTTP, Remote, free_port, until

pytestmark = pytest.mark.needs("redis-server")


def bot_moves(server):
    ada = Remote(server, f"ada{free_port()}")
    game = ada.create(NORMAL, ME)
    return until(lambda: ada.wait(game, 1)["decision"], "the bot")


def redis_state(server):
    return HTTP.get(f"{server.url}/readyz").json().get("redis")


def test_options_and_a_password_that_is_not_encoded(site):
    port, password = free_port(), "a/b+c#d?e@f="
    site.redis(port, "--requirepass", password)
    url = f"redis://:{password}@127.0.0.1:{port}?db=3&socket_keepalive=true&socket_timeout=300&retry_on_timeout=1"
    server = site.serve(REDIS_URL=url)
    assert bot_moves(server)
    with redis.Redis(port=port, password=password) as client:
        assert (list(client.info("keyspace")), redis_state(server)) == (["db3"], "ok")


@pytest.mark.parametrize(("certified", "trusted"), [("127.0.0.1", True), ("127.0.0.1", False), ("other.example", True)])
def test_nothing_talks_to_a_redis_whose_certificate_is_not_right(site, certified, trusted):
    authority, plain, secure = trustme.CA(), free_port(), free_port()
    authority.cert_pem.write_to_path(site.folder / "authority.pem")
    authority.issue_cert(certified).private_key_and_cert_chain_pem.write_to_path(pem := site.folder / "redis.pem")
    site.redis(plain, "--tls-port", secure, "--tls-cert-file", pem, "--tls-key-file", pem, "--tls-auth-clients", "no")
    options = f"?ssl_ca_certs={site.folder / 'authority.pem'}&ssl_cert_reqs=CERT_REQUIRED" if trusted else ""
    server = site.serve(REDIS_URL=f"rediss://127.0.0.1:{secure}/0{options}")
    if trusted and certified == "127.0.0.1":
        assert bot_moves(server)
        return
    assert server.prints("Cannot connect to redis.*CERTIFICATE_VERIFY_FAILED")
    assert server.prints("Could not queue.*CERTIFICATE_VERIFY_FAILED")
    with redis.Redis(port=plain) as client:
        assert (client.dbsize(), redis_state(server)) == (0, "away")


class MovableHostName:
    """Stands for a host name that is pointed at another server. Connections that are open stay where they are."""

    def __init__(self, target):
        self.target, self.listener = target, socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                ends = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.target))
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self.copy, args=pair, daemon=True).start()

    def copy(self, source, sink):
        with suppress(OSError), sink:
            while data := source.recv(65536):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


def test_a_failover(site):
    old, new = free_port(), free_port()
    site.redis(old), site.redis(new)
    name = MovableHostName(old)
    with name.listener, redis.Redis(port=old) as demoted:
        server = site.serve(REDIS_URL=f"redis://127.0.0.1:{name.port}/0")
        assert bot_moves(server)
        demoted.replicaof("127.0.0.1", new)
        assert server.prints("Could not queue.*read only replica")
        assert redis_state(server) == "away"
        name.target = new
        assert bot_moves(server)
        until(lambda: redis_state(server) == "ok", "the probe")
