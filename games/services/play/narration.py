"""Events as English sentences."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from engine.core.card import POINT_TOKENS
from engine.core.zones import MATS
from engine.names import plural, title
from games.models import Game

# A key is an event's type. A key such as ("gain", "to", "deck") is a special case of that type, for cards that came
# from or went to that zone.
SENTENCES: dict[str | tuple[str, str, str | None], str] = {
    # The lobby's events name nobody: its seats change hands, and get new numbers when the game starts.
    "join": "A player takes a seat",
    "leave": "A player leaves the lobby",
    "cancel": "The game is cancelled",
    "start": "The game starts",
    "turn": "{who} starts a turn",
    "wait": "{who} is to decide",
    "bonus": "{who} gets {amounts}",
    "tokens": "{who} gets {tokens}",
    "choose": "{who} chooses: {words}",
    "name": "{who} names {cards}",
    "effect": "An effect comes due for {who}: {words}",
    "play": "{who} plays {cards}",
    ("play", "from", None): "{who} plays {cards} again",
    "buy": "{who} buys {cards}",
    "gain": "{who} gains {cards}",
    ("gain", "to", "deck"): "{who} gains {cards} onto the deck",
    ("gain", "to", "hand"): "{who} gains {cards} to the hand",
    ("gain", "to", "set_aside"): "{who} gains {cards} and sets it aside",
    ("gain", "from", "trash"): "{who} gains {cards} from the trash",
    "draw": "{who} draws {cards}",
    ("draw", "from", "discard"): "{who} takes {cards} from the discard pile",
    ("draw", "from", "set_aside"): "{who} takes {cards} into the hand",
    **{("draw", "from", mat): f"{{who}} takes {{cards}} from the {title(mat)} mat" for mat in MATS},
    "discard": "{who} discards {cards}",
    "trash": "{who} trashes {cards}",
    ("trash", "from", "supply"): "{who} trashes {cards} from the supply",
    "topdeck": "{who} puts {cards} on the deck",
    "set_aside": "{who} sets {cards} aside",
    **{("set_aside", "to", mat): f"{{who}} puts {{cards}} on the {title(mat)} mat" for mat in MATS},
    "bury": "{who} puts {cards} into the deck",
    "return": "{who} returns {cards} to the supply",
    "pass": "{who} passes {cards} to the left",
    "receive": "{who} receives {cards}",
    "reveal": "{who} reveals {cards}",
    ("reveal", "from", "hand"): "{who} reveals {cards} from the hand",
    "look": "{who} looks at {cards}",
    ("look", "from", "discard"): "{who} looks at {cards} in the discard pile",
    "react": "{who} reacts with {cards}",
    "shuffle": "{who} shuffles {cards}",
    "resign": "{who} resigns",
    "timeout": "{who} runs out of time",
    "extend": "{who} is given {words}",
    "forfeit": "{who} forfeits the game, by the organiser's ruling",
    "void": "The organiser voids the game, which will be played anew",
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


def narrate(event: Mapping[str, Any], names: list[str], words: str = "") -> dict[str, str]:
    """The event's `text`, which is a whole sentence, and its `phrase` if it has one.

    The phrase is the part that says what happened, without the seat's name and the card at work.
    `words` come from the engine: the labels of the chosen options, the text of an effect, or "extra" for an extra turn.
    """
    if event["type"] == "wait" and event["seat"] is None:
        return {"text": "The lobby stays open for longer."}
    template = _template(event, words)
    blanks = {
        "who": None if event["seat"] is None else names[event["seat"]],
        "cards": _listing(event["cards"] or [], event["count"]),
        "amounts": _amounts(event),
        "tokens": _tokens(event) if event["token"] else "",
        "words": words.removesuffix("."),
    }
    card_at_work = f" ({title(event['source'])})" if event["source"] else ""
    told = {"text": f"{template.format_map(blanks)}{card_at_work}."}
    if "{who}" in template:
        told["phrase"] = template.partition("{who}")[2].lstrip(": ").format_map(blanks)
    return told


def _template(event: Mapping[str, Any], words: str) -> str:
    kind = event["type"]
    if kind == "turn" and words:
        return "{who} starts an extra turn"
    if kind == "tokens" and event["cards"]:
        return (
            "{who} puts {tokens} on the {cards} pile"
            if event["tokens"] > 0
            else "{who} takes {tokens} off the {cards} pile"
        )
    return SENTENCES.get((kind, "from", event["from"])) or SENTENCES.get((kind, "to", event["to"])) or SENTENCES[kind]


def _amounts(event: Mapping[str, Any]) -> str:
    nouns = {"actions": "Action", "buys": "Buy", "coins": "coin"}
    amounts = [(event[field], noun) for field, noun in nouns.items() if event[field]]
    return ", ".join(("+" if amount > 0 else "-") + plural(abs(amount), noun) for amount, noun in amounts)


def _tokens(event: Mapping[str, Any]) -> str:
    kind = "point" if event["token"] == POINT_TOKENS else title(event["token"])
    return plural(abs(event["tokens"]), f"{kind} token")


def _listing(cards: list[str], count: int | None) -> str:
    """Such as "Copper x2, Estate and 1 other card". `count` includes the cards that the reader may not see."""
    parts = [title(card) if n == 1 else f"{title(card)} x{n}" for card, n in Counter(cards).items()]
    if count and (unseen := count - len(cards)):
        parts.append(plural(unseen, "other card" if cards else "card"))
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
