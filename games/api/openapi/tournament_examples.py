"""Examples of tournaments for the OpenAPI document. A test holds each against its schema."""

from typing import Any

from games.api.openapi.examples import GAME_ID, TIME

_ADA = {"number": 1, "kind": "player", "name": "ada", "bot": False, "state": "playing"}
_EXPERT = {"number": 2, "kind": "bot", "name": "expert", "bot": True, "state": "playing"}
_GAME_OPTIONS = {"sets": ["base", "seaside"], "seconds_to_move": 86400, "time_bank": 172800}

NEW_TOURNAMENTS: dict[str, object] = {
    "A league": {
        "name": "Winter league",
        "entrants": [{"kind": "me"}, {"kind": "bot", "name": "expert"}],
        "game": _GAME_OPTIONS,
    },
    "An open Swiss": {"name": "Spring open", "format": "swiss", "rounds": 5, "public": True, "game": {"rated": True}},
}

MATCH = {
    "round": 1,
    "number": 1,
    "first": _ADA,
    "second": _EXPERT,
    "points": [1, 0],
    "games": [
        {"number": 1, "game": "0b7e4c52-91d3-4f6a-8a27-5d1e9c3b7f40", "outcome": "first"},
        {"number": 2, "game": GAME_ID, "outcome": None},
    ],
}

SUMMARY: dict[str, Any] = {
    "id": "c4a9d2e7-3b18-4c5f-b6e0-7f2a8d914e63",
    "name": "Winter league",
    "organiser": "ada",
    "status": "running",
    "format": "round_robin",
    "round": 1,
    "rounds": 1,
    "games_per_match": 2,
    "public": False,
    "invite_code": "5c1e7a90b34d6f28e0a1",
    "game": _GAME_OPTIONS,
    "same_kingdoms": True,
    "created_at": TIME,
    "entrant_count": 2,
    "my_state": "playing",
}

_ONE_GAME = {"played": 1, "draws": 0, "sonneborn_berger": 0}
TOURNAMENT = SUMMARY | {
    "entrants": [_ADA, _EXPERT],
    "standings": [
        {"rank": 1, "name": "ada", "entrant": 1, "wins": 1, "losses": 0, "points": 1, **_ONE_GAME},
        {"rank": 2, "name": "expert", "entrant": 2, "wins": 0, "losses": 1, "points": 0, **_ONE_GAME},
    ],
    "next_match": MATCH,
}
