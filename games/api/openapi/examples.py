"""Examples for the OpenAPI document. A test holds each against its schema."""

from typing import Any

from engine import CARDS, PRESETS
from engine.kingdom import full_supply
from games.services.accounts.standing_orders import DEFAULTS

TIME = "2026-01-31T12:00:00Z"
GAME_ID = "6f1c1f0e-5a0b-4d53-9d55-0c6f6f1d2a77"
_DECISION_ID = "mx3gxKfzQl6M"
_KINGDOM = PRESETS["first_game"].kingdom
_SUPPLY = full_supply(_KINGDOM, 2)
_RULES = {"edition": 1, "four_player_piles": 3, "tie_break": "fewer_turns", "colonies": False}
_HOLDERS = [{"seat": 0, "kind": "player", "name": "ada"}, {"seat": 1, "kind": "bot", "name": "normal"}]
_SEATS = [
    holder | {"state": "playing", "bot": holder["kind"] == "bot", "deadline": None, "time_bank": 0}
    for holder in _HOLDERS
]
_HAND = ["copper", "copper", "copper", "estate", "estate"]
_OWNED = {"copper": 7, "estate": 3}
_TURN = {"seat": 0, "phase": "action", "actions": 1, "buys": 1, "coins": 0, "extra": False}
_COSTS = {card: CARDS[card].cost for card in _SUPPLY}
_MATS: dict[str, list[str]] = {"island": [], "native_village": []}
_TOKENS = {"points": 0, "pirate_ship": 0}
_PILE_TOKENS: dict[str, dict[str, int]] = {"embargo": {}, "trade_route": {}}

PROBLEM_EXAMPLES: list[dict[str, Any]] = [
    {
        "title": "Invalid request",
        "status": 400,
        "code": "invalid",
        "detail": "limit: A valid integer is required.",
        "errors": [{"field": "limit", "code": "invalid", "detail": "A valid integer is required."}],
    },
    {
        "title": "Illegal move",
        "status": 422,
        "code": "not_enough_coins",
        "detail": "Gold costs 6 and you have 5 coins.",
    },
]

SIGN_UP = {"username": "ada", "password": "a long pass phrase"}
ACCOUNT = {
    "username": "ada",
    "bot": False,
    "email": None,
    "email_confirmed": False,
    "created_at": TIME,
    "orders": {"react": DEFAULTS, "discard_first": [], "trash_gains": []},
    "mail": {"invited": True, "your_move": True, "deadline_near": True, "game_finished": True},
}
ADDRESS = {"email": "ada@example.org"}
ACCOUNT_CHANGES: dict[str, object] = {
    "Standing orders": {"orders": {"react": {"moat": "ask"}, "discard_first": ["curse", "estate", "copper"]}},
    "A bot account": {"bot": True},
    "Mail": ADDRESS | {"mail": {"game_finished": False}},
}
MAILED_TOKEN = {"token": "from-the-link"}
PASSWORD_RESET = MAILED_TOKEN | {"new_password": "another pass phrase"}
PASSWORD_CHANGE = {"current_password": "a long pass phrase", "new_password": "another pass phrase"}
PROFILE = {
    "username": "ada",
    "bot": False,
    "created_at": TIME,
    "rating": 1658,
    "deviation": 484,
    "rated_games": 1,
    "record": {"games": 3, "wins": 2, "draws": 0, "losses": 1},
}
BLOCK = {"username": "eve", "created_at": TIME}
INBOX_ITEM = {
    "seq": 7,
    "type": "your_move",
    "player": "ada",
    "by": None,
    "game": GAME_ID,
    "tournament": None,
    "round": None,
    "reason": None,
    "at": TIME,
}
INBOX = {"items": [INBOX_ITEM], "cursor": 7}
NEW_WEBHOOK = {"url": "https://bot.example/dominion"}
WEBHOOK = {
    "id": 1,
    **NEW_WEBHOOK,
    "created_at": TIME,
    "active": True,
    "paused": False,
    "failing_since": None,
    "last_error": None,
}
TOKEN = {"id": 2, "name": "my bot", "scopes": ["read", "play"], "created_at": TIME}
SECRET = {"token": "dom_example"}
NEW_TOKENS: dict[str, object] = {
    "With a password": SIGN_UP,
    "With a token": {"name": "my bot", "scopes": ["read", "play"]},
}

NEW_GAMES: dict[str, object] = {
    "Against a bot": {"seats": [{"kind": "me"}, {"kind": "bot", "name": "normal"}], "preset": "first_game"},
    "Expansions": {
        "seats": [{"kind": "me"}, {"kind": "bot", "name": "normal"}],
        "sets": ["seaside", "prosperity"],
    },
    "Rated, against whoever comes": {"seats": [{"kind": "me"}, {"kind": "open"}], "public": True, "rated": True},
    "Practice from a position": {
        "seats": [{"kind": "me"}, {"kind": "me"}],
        "kingdom": ["Throne Room", "Militia"],
        "position": {"seats": [{"hand": ["throne_room", "militia"]}, {"hand": ["moat", *_HAND]}]},
    },
}

GAME_SUMMARY: dict[str, Any] = {
    "id": GAME_ID,
    "status": "active",
    "creator": "ada",
    "tag": None,
    "rematch_of": None,
    "tournament": None,
    "invite_code": None,
    "created_at": TIME,
    "expires_at": None,
    "rated": False,
    "practice": False,
    "public": False,
    "seconds_to_move": 0,
    "time_bank": 0,
    "rules": _RULES,
    "kingdom": list(_KINGDOM),
    "seed_hash": "50d858e0985ecc7f60418aaf0cc5ab587f42c2570a884095a9e8ccacd0f6545c",
    "seed": None,
    "seats": _SEATS,
    "my_seat": 0,
    "waiting_on": [0],
    "cursor": 6,
    "undoable": None,
    "result": None,
}

LOBBY = GAME_SUMMARY | {
    "status": "lobby",
    "invite_code": "5c1e7a90b34d6f28e0a1",
    "expires_at": "2026-02-14T12:00:00Z",
    "seconds_to_move": 259200,
    "seats": [_SEATS[0], _SEATS[0] | {"seat": 1, "kind": "open", "name": None, "state": "open"}],
    "waiting_on": [],
    "cursor": 1,
    "board": None,
    "decision": None,
    "rematch": None,
    "analysis": None,
}
JOINS: dict[str, object] = {"Invited, or public": {}, "With a code": {"invite_code": LOBBY["invite_code"]}}
LEAVES: dict[str, object] = {"Without a word": {}, "With a reason": {"reason": "I only play the Base set."}}
UNDOS: dict[str, object] = {"Undo": {"decision": _DECISION_ID}}

_BOARD_SEAT: dict[str, object] = {
    "hand": None,
    "hand_count": 5,
    "deck_count": 5,
    "discard_count": 0,
    "discard_top": None,
    "in_play": [],
    "set_aside": [],
    "set_aside_count": 0,
    "mats": {"island": [], "native_village": None},
    "mat_counts": {"island": 0, "native_village": 0},
    "tokens": _TOKENS,
    "owned": _OWNED,
    "score": 3,
    "turns": 0,
}

GAME: dict[str, Any] = GAME_SUMMARY | {
    "board": {
        "turn": _TURN,
        "supply": _SUPPLY,
        "costs": _COSTS,
        "prices": _COSTS,
        "forbidden": [],
        "added_types": {},
        "pile_tokens": _PILE_TOKENS,
        "tokens_off_piles": {},
        "effects": [],
        "trash": [],
        "seats": [_BOARD_SEAT | {"hand": _HAND, "mats": _MATS}, _BOARD_SEAT],
    },
    "decision": {
        "id": _DECISION_ID,
        "kind": "turn",
        "source": None,
        "target": None,
        "prompt": "Play a card, buy one, or end your turn.",
        "playable": ["copper"],
        "buyable": ["copper", "curse"],
        "options": [],
        "labels": {},
        "min": 0,
        "max": 0,
        "ordered": False,
        "intent": None,
        "occasion": None,
    },
    "rematch": None,
    "analysis": None,
}

NEW_MOVES: dict[str, object] = {
    "Play all Treasures": {"decision": _DECISION_ID, "type": "play_treasures"},
    "Play a card": {"decision": _DECISION_ID, "type": "play", "card": "smithy"},
    "Buy": {"decision": _DECISION_ID, "type": "buy", "card": "silver"},
    "End the turn": {"decision": _DECISION_ID, "type": "end_turn"},
    "Answer a card": {"decision": _DECISION_ID, "type": "choose", "choice": ["estate", "estate"]},
}

PAST_MOVE = {
    "seat": 0,
    "type": "buy",
    "card": "silver",
    "by": "player",
    "decision": _DECISION_ID,
    "at": TIME,
    "undone": False,
}

EVENTS = {
    "events": [
        {
            "seq": 5,
            "type": "draw",
            "seat": 1,
            "cards": None,
            "count": 5,
            "from": "deck",
            "to": "hand",
            "source": None,
            "coins": 0,
            "actions": 0,
            "buys": 0,
            "options": None,
            "token": None,
            "tokens": 0,
            "text": "normal draws 5 cards.",
        }
    ],
    "cursor": 5,
}

_DECK = ["copper", "estate", "copper", "copper", "copper"]
_ZONES = {"hand": _HAND, "deck": _DECK, "discard": [], "in_play": [], "set_aside": []}
POSITION = {
    "seats": [{**_ZONES, "mats": _MATS, "tokens": _TOKENS, "turns": 0}] * 2,
    "pile_tokens": _PILE_TOKENS,
    "turn": _TURN,
    "supply": _SUPPLY,
    "trash": [],
}

RECORD = {
    "format": 1,
    "id": GAME_ID,
    "players": 2,
    "seats": _HOLDERS,
    "rules": _RULES,
    "kingdom": list(_KINGDOM),
    "revision": 1,
    "seed": "example",
    "position": None,
    "moves": [{"seat": 0, "type": "resign", "by": "player"}],
    "outcome": {
        "end": "resignation",
        "scores": [3, 3],
        "ranks": [2, 1],
        "turns": [0, 0],
        "owned": [_OWNED] * 2,
    },
}


def page(*results: object) -> dict[str, object]:
    return {"results": list(results), "next": None}


ANALYSIS = {
    "status": "done",
    "turns": [{"seat": 0, "move": 2, "coins": 3, "gained": ["curse"], "trashed": [], "win_chances": [0.27, 0.73]}],
    "verdicts": [
        {
            "move": 1,
            "seat": 0,
            "made": {"type": "buy", "card": "curse"},
            "best": {"type": "buy", "card": "silver"},
            "loss": 0.26,
            "label": "blunder",
        }
    ],
    "complete": True,
}
