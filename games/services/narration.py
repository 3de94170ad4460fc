"""Events as English sentences."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.names import plural, title
from games.models import Game

# By an event's type, or by its type and the zone that its cards came from or went to.
SENTENCES: dict[str | tuple[str, str, str | None], str] = {
    # No names, because the lobby's seats change hands and are numbered anew at the start.
    "join": "A player takes a seat",
    "leave": "A player leaves the lobby",
    "cancel": "The game is cancelled",
    "start": "The game starts",
    "turn": "{who} starts a turn",
    "wait": "{who} is to decide",
    "play": "{who} plays {cards}",
    ("play", "from", None): "{who} plays {cards} again",
    "buy": "{who} buys {cards}",
    "gain": "{who} gains {cards}",
    ("gain", "to", "deck"): "{who} gains {cards} onto the deck",
    ("gain", "to", "hand"): "{who} gains {cards} to the hand",
    ("gain", "from", "trash"): "{who} gains {cards} from the trash",
    "draw": "{who} draws {cards}",
    "discard": "{who} discards {cards}",
    "trash": "{who} trashes {cards}",
    "topdeck": "{who} puts {cards} on the deck",
    "set_aside": "{who} sets {cards} aside",
    "reveal": "{who} reveals {cards}",
    ("reveal", "from", "hand"): "{who} reveals {cards} from the hand",
    "look": "{who} looks at {cards}",
    ("look", "from", "discard"): "{who} looks at {cards} in the discard pile",
    "react": "{who} reacts with {cards}",
    "shuffle": "{who} shuffles {cards}",
    "resign": "{who} resigns",
    "timeout": "{who} runs out of time",
    "move_limit": "The game has reached its limit of moves, so the seat that has made the fewest wins",
    "undo": "{who} takes a move back",
    "end": "The game is over",
    "result": "The result is in",
    "halt": "A fault has halted the game",
    "resume": "The game goes on",
}


def seat_names(game: Game) -> list[str]:
    """A name for each seat that no other seat has."""
    names = [seat.name or "Nobody" for seat in game.roster]
    return [f"{name} (seat {number})" if names.count(name) > 1 else name for number, name in enumerate(names)]


def narrate(event: Mapping[str, Any], names: list[str]) -> str:
    kind = event["type"]
    special = SENTENCES.get((kind, "from", event["from"])) or SENTENCES.get((kind, "to", event["to"]))
    if kind == "wait" and event["seat"] is None:
        return "The lobby stays open for longer."
    who = None if event["seat"] is None else names[event["seat"]]
    sentence = (special or SENTENCES[kind]).format(who=who, cards=_listing(event["cards"] or [], event["count"]))
    return f"{sentence} ({title(event['source'])})." if event["source"] else f"{sentence}."


def _listing(cards: list[str], count: int | None) -> str:
    parts = [title(card) if n == 1 else f"{title(card)} x{n}" for card, n in Counter(cards).items()]
    if unseen := (count or 0) - len(cards):
        parts.append(plural(unseen, "other card" if cards else "card"))
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
