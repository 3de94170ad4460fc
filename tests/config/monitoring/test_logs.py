"""The log of a real server."""

from tests.support.api import NORMAL, PASSWORD
from tests.support.processes import HTTP, SHORT_GAME, Remote


def test_the_log_has_ids_and_no_secrets(site):
    server = site.serve(DOMINION_LOG_LEVEL="info")
    ada = Remote(server)
    game = ada.finish(ada.create(NORMAL, NORMAL, **SHORT_GAME))
    secret = ada.call("/webhooks", {"url": "https://example.org"})["secret"]
    token = ada.headers["Authorization"].split()[1]
    HTTP.get(f"{server.url}/api/v1/{token}?password={PASSWORD}")
    HTTP.post(f"{server.url}/api/v1/tokens", json={"username": PASSWORD, "password": PASSWORD})
    answer = HTTP.get(
        f"{server.url}/api/v1/games/{game['id']}", headers=ada.headers | {"X-Request-ID": "from-the-proxy"}
    )
    assert answer.headers["X-Request-ID"] == "from-the-proxy"
    assert server.prints(f"request=from-the-proxy game={game['id']}: GET /api/v1/games/<uuid:id> 200")
    assert not any(hidden in server.output for hidden in (token, secret, PASSWORD, game["seed"]))
