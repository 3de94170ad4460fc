"""Signs up, and plays a game of Big Money against a bot. Usage: python examples/play.py [SERVER]"""

import json
import secrets
import sys
from typing import Any
from urllib.request import Request, urlopen

API = (sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000").rstrip("/") + "/api/v1"
headers = {"Content-Type": "application/json"}


def call(path: str, body: object = None) -> Any:
    """GET, or POST if there is a body."""
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(API + path, data, headers), timeout=60) as response:
        return json.load(response)


def decide(decision: dict[str, Any]) -> dict[str, Any]:
    if decision["kind"] != "turn":
        # This answers whatever a card may ask, though not wisely.
        return {"type": "choose", "choice": decision["options"][: decision["min"]]}
    if {"copper", "silver", "gold"}.intersection(decision["playable"]):
        return {"type": "play_treasures"}
    for card in ("province", "gold", "silver"):
        if card in decision["buyable"]:
            return {"type": "buy", "card": card}
    return {"type": "end_turn"}


account = call("/players", {"username": f"guest-{secrets.token_hex(4)}", "password": secrets.token_urlsafe()})
headers["Authorization"] = f"Bearer {account['token']}"

game = call("/games", {"seats": [{"kind": "me"}, {"kind": "bot", "name": "normal"}], "preset": "first_game"})
path = f"/games/{game['id']}"

while game["status"] not in ("finished", "cancelled"):
    if decision := game["decision"]:
        game = call(f"{path}/moves", {"decision": decision["id"], **decide(decision)})
    else:
        # The server holds this request until something has happened, for at most 25 seconds.
        game = call(f"{path}?after={game['cursor']}&wait=25")

for event in call(f"{path}/events?after={max(0, game['cursor'] - 10)}")["events"]:
    print(event["text"])
for result in sorted(game["result"]["seats"], key=lambda result: result["rank"]):
    print(f"{result['rank']}. {game['seats'][result['seat']]['name']}: {result['score']} points")
