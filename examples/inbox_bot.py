"""A bot account: accepts challenges and tournaments, and plays Big Money in all its games at once, from its inbox.

Usage: DOMINION_TOKEN=... python examples/inbox_bot.py [SERVER [TOURNAMENT_ID [INVITE_CODE]]]

It enters the tournament, if one is given. So that people can find it, mark its account once: PATCH /me {"bot": true}
"""

import json
import os
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000").rstrip("/") + "/api/v1"
TOKEN = os.environ.get("DOMINION_TOKEN") or sys.exit(__doc__)


def call(path: str, body: object = None) -> Any:
    """GET, or POST if there is a body. During an outage it keeps trying: every request here is safe to repeat."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(API + path, data, {"Authorization": f"Bearer {TOKEN}", "Content-Type": "application/json"})
    while True:
        try:
            with urlopen(request, timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            # These mean "too many requests", or that the server is briefly away.
            if error.code not in (429, 502, 503, 504):
                raise
            time.sleep(int(error.headers.get("Retry-After", 2)))
        except (OSError, HTTPException):
            time.sleep(2)


def decide(decision: dict[str, Any]) -> dict[str, Any]:
    if decision["kind"] != "turn":
        # A card asks something. The first options are always a legal answer, though not a wise one.
        return {"type": "choose", "choice": decision["options"][: decision["min"]]}
    if {"copper", "silver", "gold"}.intersection(decision["playable"]):
        return {"type": "play_treasures"}
    for card in ("province", "gold", "silver"):
        if card in decision["buyable"]:
            return {"type": "buy", "card": card}
    return {"type": "end_turn"}


def act_in(game_id: str) -> None:
    """Join the game or move in it, as needed. An inbox item may be out of date, so this looks at the game itself."""
    path = f"/games/{game_id}"
    game = call(path)
    if game["my_seat"] is not None and game["seats"][game["my_seat"]]["state"] == "invited":
        game = call(f"{path}/join", {})
    while decision := game["decision"]:
        game = call(f"{path}/moves", {"decision": decision["id"], **decide(decision)})


def act_on(item: dict[str, Any]) -> None:
    if item["type"] == "tournament_invited":
        # Its games will start by themselves, and ask for moves like any others.
        call(f"/tournaments/{item['tournament']}/join", {})
    elif item["type"] in ("invited", "your_move", "deadline_near"):
        act_in(item["game"])


if len(sys.argv) > 2:
    try:
        call(f"/tournaments/{sys.argv[2]}/join", {"invite_code": sys.argv[3] if len(sys.argv) > 3 else None})
    except HTTPError as error:
        sys.exit(f"Cannot enter the tournament: {json.load(error)['detail']}")

cursor = 0
while True:
    inbox = call(f"/me/inbox?after={cursor}&wait=25")
    # Of several items about one game or tournament that call for the same, one is enough.
    for item in {(item["type"], item["game"], item["tournament"]): item for item in inbox["items"]}.values():
        try:
            act_on(item)
        except HTTPError as error:
            # Such as a lobby that was cancelled, or an opponent who has just resigned.
            print(f"Item {item['seq']}: {error.read().decode()}", flush=True)
    cursor = inbox["cursor"]
