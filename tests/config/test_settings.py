"""The settings that docs/operating.md lists, and what they do for a server in production."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.processes import HTTP, ROOT, Remote, free_port, until

PAGE = (ROOT / "docs" / "operating.md").read_text()
PRODUCTION = dict(re.findall(r"^(\w+)=(\S+)$", PAGE.split("```ini\n")[1].split("```")[0], re.MULTILINE))


def wrong_password(server, address):
    body, headers = {"username": "nobody", "password": "x"}, {"X-Forwarded-For": address}
    return HTTP.post(f"{server.url}/api/v1/tokens", json=body, headers=headers).status_code


def test_every_setting_is_documented():
    code = "".join(path.read_text() for path in (ROOT / "config").rglob("*.py"))
    assert set(re.findall(r"^\| `(DOMINION_\w+)`", PAGE, re.MULTILINE)) == set(re.findall(r"DOMINION_\w+", code))


def test_check_deploy_is_clean_with_the_documented_settings(site):
    check = ("manage", "check", "--deploy", "--fail-level", "WARNING")
    documented = site.dominion(*check, **PRODUCTION)
    assert (documented.exit_code(), "no issues (0 silenced)" in documented.output) == (0, True), documented.output
    assert site.dominion(*check).exit_code() == 1


def test_behind_a_proxy(site):
    settings = {name: value for name, value in PRODUCTION.items() if name.startswith("DOMINION_")}
    url = site.serve(**settings).url
    host, secure = {"Host": "dominion.example"}, {"Host": "dominion.example", "X-Forwarded-Proto": "https"}
    assert [HTTP.get(f"{url}/{probe}").status_code for probe in ("healthz", "readyz/")] == [200, 200]
    assert HTTP.get(f"{url}/api/v1/cards").json()["code"] == "malformed"
    assert HTTP.get(f"{url}/api/v1/cards", headers=host).headers["Location"] == "https://dominion.example/api/v1/cards"
    page = HTTP.get(f"{url}/admin/login/", headers=secure)
    assert ("Secure" in page.headers["Set-Cookie"], "Strict-Transport-Security" in page.headers) == (True, True)


@pytest.mark.parametrize(("proxies", "last"), [("", 429), ("127.0.0.1", 401)])
def test_only_a_trusted_proxy_names_the_client(site, proxies, last):
    server = site.serve(DOMINION_TRUSTED_PROXIES=proxies)
    # A proxy adds to what the client has sent, which may be made up.
    assert [wrong_password(server, f"203.0.113.{n}, 198.51.100.1") for n in range(11)] == [401] * 10 + [429]
    assert wrong_password(server, "198.51.100.2") == last


@pytest.mark.needs("PostgreSQL", "redis-server")
def test_two_web_processes_share_rates_and_wake_each_others_clients(site, postgresql):
    site.redis(free_port())
    webs = [site.serve("--no-worker", DOMINION_METRICS_TOKEN="secret") for _ in range(2)]
    assert [wrong_password(web, "") for web in webs * 6] == [401] * 10 + [429] * 2
    here = Remote(webs[0])
    there, game = Remote(webs[1], headers=here.headers), here.create()
    with ThreadPoolExecutor() as pool:
        events = pool.submit(there.call, f"/games/{game['id']}/events?after={game['cursor']}&wait=60")
        until(lambda: webs[1].metrics()["dominion_waiters"] == 1, "the wait")
        here.move(game, type="end_turn")
        assert events.result()["events"]
    until(lambda: webs[1].metrics()["dominion_task_lag_seconds bots"] > 0.2, "the lag, as no worker runs")
    assert HTTP.get(f"{webs[0].url}/readyz").json() == {"status": "ok", "database": "ok", "redis": "ok"}
