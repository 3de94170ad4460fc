"""schemathesis against a real server, signed in, with games in every state. FUZZ_EXAMPLES makes the run longer."""

import json
import os

from tests.support.api import ME, NORMAL, OPEN, invite
from tests.support.processes import PROGRAMS, Remote

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
# Each gets an account of its own, without games: they end the token, or would have the server post to made-up hosts.
APART = ("revoke_token", "change_password", "delete_me", "create_webhook")
# Runs inside schemathesis, and leads most of its requests to real games and decisions.
HOOKS = """
import json, os, zlib
import httpx, schemathesis

GAMES, HEADERS = json.loads(os.environ["GAMES"]), json.loads(os.environ["HEADERS"])
client = httpx.Client(headers=HEADERS, trust_env=False)

@schemathesis.hook
def before_call(context, case, kwargs):
    if isinstance(case.query, dict) and "wait" in case.query and str(case.query["wait"]).replace(".", "").isdigit():
        case.query["wait"] = min(float(case.query["wait"]), 0.01)
    dice = zlib.crc32(ascii((case.path_parameters, case.query, case.body)).encode())
    if "/games/{id}" in case.path and dice % 10:
        case.path_parameters = {"id": (game := GAMES[dice // 10 % len(GAMES)])}
        if isinstance(case.body, dict) and "decision" in case.body and dice % 4:
            now = client.get(f"{os.environ['API']}/games/{game}").json()
            pending = (now.get("decision") or {}).get("id")
            case.body["decision"] = pending if "moves" in case.path else now.get("undoable")
"""


def test_no_500_and_no_answer_outside_the_schema(site, request):
    if os.environ.get("TEST_DATABASE") == "postgresql":
        request.getfixturevalue("postgresql")
    server = site.serve(DOMINION_RATE_LIMITS="off")
    ada, bob = Remote(server), Remote(server, "bob")
    asked = {"seats": [{"hand": ["cellar", "estate", "copper"]}, {}]}
    games = [
        ada.finish(ada.create(NORMAL, NORMAL)),
        ada.create(),
        ada.move(ada.create(ME, ME, position=asked), type="play", card="cellar"),
        ada.create(ME, OPEN),
        bob.create(ME, invite("ada")),
        bob.create(public=True),
    ]
    (site.folder / "hooks.py").write_text(HOOKS)
    api = f"{server.url}/api/v1"
    env = {"GAMES": json.dumps([game["id"] for game in games]), "HEADERS": json.dumps(ada.headers), "API": api}
    options = ["--checks", CHECKS, "--max-examples", os.environ.get("FUZZ_EXAMPLES", 6), "--seed", 1, "--no-color"]
    options += [
        "--phases",
        "examples,coverage,fuzzing",
        "--suppress-health-check",
        "all",
        "--generation-database",
        "none",
    ]

    def fuzz(account, *selection):
        header = f"Authorization: {account.headers['Authorization']}"
        command = [PROGRAMS / "schemathesis", "run", f"{api}/schema", "--header", header, *options, *selection]
        site.run(*command, SCHEMATHESIS_HOOKS=str(site.folder / "hooks.py"), **env)

    fuzz(ada, *(f"--exclude-operation-id={name}" for name in APART))
    assert len(ada.call(f"/games/{games[1]['id']}/moves")["results"]) > 0
    assert ada.call("/me")["username"] == "ada"
    for name in APART:
        fuzz(Remote(server, name), f"--include-operation-id={name}")
