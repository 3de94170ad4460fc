"""The metrics, and the limit on waiting requests that they let a test see."""

import socket
from contextlib import ExitStack

from games.services.common import quotas
from tests.support.api import ME
from tests.support.processes import HTTP, Remote, until


def test_metrics_and_open_waits(site):
    server = site.serve(DOMINION_METRICS_TOKEN="secret")
    ada = Remote(server)
    for headers in ({}, ada.headers, {"Authorization": "Bearer"}):
        assert HTTP.get(f"{server.url}/metrics", headers=headers).status_code == 401
    game = ada.move(ada.create(ME, ME, public=True), type="end_turn")
    path = f"/api/v1/games/{game['id']}?after={game['cursor']}&wait=60"
    with ExitStack() as waiting:
        for _ in range(quotas.OPEN_WAITS):
            link = waiting.enter_context(socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2]))))
            link.sendall(f"GET {path} HTTP/1.0\r\n\r\n".encode())
        until(lambda: server.metrics()["dominion_waiters"] == quotas.OPEN_WAITS, "the waits")
        assert HTTP.get(server.url + path).json()["code"] == "limit_reached"
        assert ada.wait(game, 0.1, "&seat=0")["cursor"] == game["cursor"]
    until(lambda: server.metrics()["dominion_waiters"] == 0, "the clients to be forgotten")
    assert HTTP.get(server.url + path.replace("=60", "=0.1")).is_success
    assert [server.metrics()[name] for name in ("dominion_moves_total", "dominion_games active")] == [1, 1]
