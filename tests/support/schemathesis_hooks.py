"""Runs inside schemathesis. It signs the requests in, and leads most of them to real games and decisions.

tests/config/test_schemathesis.py sets the environment variables.
"""

import json
import os
import zlib
from uuid import uuid4

import httpx
import schemathesis

GAMES = json.loads(os.environ["GAMES"])
AUTHORIZATION = os.environ["AUTHORIZATION"]
# These would end the token, or have the server post a game's news to a made-up host. So each request to them comes from
# a new account that has no games.
NEED_AN_ACCOUNT_OF_THEIR_OWN = ("revoke_token", "change_password", "delete_me", "create_webhook")
LONGEST_WAIT_SECONDS = 0.01

api = httpx.Client(base_url=os.environ["API"], timeout=None, trust_env=False)


def authorization_for(operation):
    if operation.definition.raw["operationId"] not in NEED_AN_ACCOUNT_OF_THEIR_OWN:
        return AUTHORIZATION
    account = api.post("/players", json={"username": f"p{uuid4().hex[:12]}", "password": "a long pass phrase"})
    return f"Bearer {account.raise_for_status().json()['token']}"


@schemathesis.hook
def before_load_schema(context, raw_schema):
    """A stream does not end, and schemathesis would wait for that. tests/games/api sends the streams odd input."""
    raw_schema["paths"] = {path: item for path, item in raw_schema["paths"].items() if not path.endswith("/stream")}


@schemathesis.hook
def before_call(context, case, kwargs):
    case.headers["Authorization"] = authorization_for(case.operation)
    if isinstance(case.query, dict) and str(case.query.get("wait")).replace(".", "").isdigit():
        case.query["wait"] = min(float(case.query["wait"]), LONGEST_WAIT_SECONDS)

    # A number that looks random, but is the same whenever schemathesis repeats a request.
    dice = zlib.crc32(ascii((case.path_parameters, case.query, case.body)).encode())
    nine_times_in_ten, three_times_in_four = dice % 10 != 0, dice % 4 != 0
    if "/games/{id}" in case.path and nine_times_in_ten:
        game_id = GAMES[dice // 10 % len(GAMES)]
        case.path_parameters = {"id": game_id}
        if isinstance(case.body, dict) and "decision" in case.body and three_times_in_four:
            game = api.get(f"/games/{game_id}", headers={"Authorization": AUTHORIZATION}).json()
            pending = (game.get("decision") or {}).get("id")
            case.body["decision"] = pending if "moves" in case.path else game.get("undoable")
