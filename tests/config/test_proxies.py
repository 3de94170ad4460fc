"""The server behind a real nginx, as the manual sets it up, and in front of a real PgBouncer."""

import os
import re
import ssl
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
import trustme

from tests.support.api import ME
from tests.support.processes import NOBODY, PATIENCE, ROOT, SHORT_GAME, Process, Remote, free_port, listens, until
from tests.support.services import program
from tests.support.streams import parse

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    {}
}}
"""
PGBOUNCER = """
[databases]
* = host={url.hostname} port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = {mode}
"""
NGINX_BLOCK = (ROOT / "docs" / "operating.md").read_text().split("```nginx\n")[1].split("```")[0]
LONGEST_WAIT = 60


def test_the_manuals_nginx_block_gives_a_long_poll_its_time():
    assert int(re.search(r"proxy_read_timeout (\d+)s;", NGINX_BLOCK)[1]) > LONGEST_WAIT


@pytest.mark.needs("nginx")
@pytest.mark.parametrize("wait", [0.1, pytest.param(LONGEST_WAIT, marks=pytest.mark.slow)])
def test_the_manuals_nginx_block(site, wait):
    port, authority, trust = free_port(), trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trust)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := site.folder / "site.pem")
    server = site.serve(DOMINION_HTTPS_ONLY="true", DOMINION_TRUSTED_PROXIES="127.0.0.1")
    block = NGINX_BLOCK
    here = {"listen 443": f"listen 127.0.0.1:{port}", "http://127.0.0.1:8000": server.url}
    here |= {f"/etc/ssl/dominion.{part}": str(pem) for part in ("crt", "key")}
    for theirs, ours in here.items():
        block = block.replace(theirs, ours)
    (site.folder / "nginx.conf").write_text(NGINX.format(block))
    site.start(program("nginx"), "-p", site.folder, "-c", "nginx.conf", "-e", "stderr")
    until(lambda: listens(port), "nginx")

    api = f"https://127.0.0.1:{port}/api/v1"
    with httpx.Client(base_url=api, verify=trust, timeout=PATIENCE, trust_env=False) as client:
        token = client.post("/players", json={"username": "ada", "password": "a long pass phrase"}).json()["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        games = [client.post("/games", json={"seats": [ME, ME]}).json()["id"] for _ in range(2)]
        following = client.get("/games?limit=1").json()["next"]
        assert (following.startswith(api), client.get(following).json()["results"][0]["id"]) == (True, games[0])
        assert client.get(f"/me/inbox?after=1000&wait={wait}").json() == {"items": [], "cursor": 1000}
        with client.stream("GET", f"/games/{games[0]}/stream") as response:
            updates = parse(response.iter_lines())
            move = {"decision": next(updates).data["game"]["decision"]["id"], "type": "end_turn"}
            assert client.post(f"/games/{games[0]}/moves", json=move).json() == next(updates).data["game"]


@pytest.mark.needs("PostgreSQL", "pgbouncer", "redis-server")
@pytest.mark.parametrize("mode", [pytest.param("session", marks=pytest.mark.slow), "transaction"])
def test_two_servers_migrate_and_play_through_pgbouncer(site, postgresql, mode):
    url, port = urlsplit(site.env["DATABASE_URL"]), free_port()
    # It refuses to run as root.
    user = {"user": NOBODY} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as home:
        Path(home).chmod(0o755)
        Path(home, "users").write_text(f'"{url.username}" "{url.password or ""}"\n')
        Path(home, "pgbouncer.ini").write_text(PGBOUNCER.format(url=url, port=port, mode=mode))
        command = [program("pgbouncer"), "pgbouncer.ini"]
        site.processes.append(Process.start(command, site.folder / "pgbouncer.log", {}, home, **user))
        until(lambda: listens(port), "PgBouncer")
    site.env["DATABASE_URL"] = f"postgresql://{url.username}@127.0.0.1:{port}{url.path}?{url.query}"
    site.redis(free_port())
    first, second = site.serve(), site.serve("--no-worker")
    ada = Remote(first)
    assert Remote(second, headers=ada.headers).finish(ada.create(**SHORT_GAME))["result"]
