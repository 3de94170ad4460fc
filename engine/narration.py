"""Events as English sentences. They include the events that a server adds to a log, such as a timeout."""

from collections import Counter
from collections.abc import Sequence

from engine.core.card import POINT_TOKENS
from engine.core.zones import MATS
from engine.events import Event
from engine.names import plural, title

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


def distinct_names(names: Sequence[str]) -> list[str]:
    """The seats' names, with the seat's number added to those that several seats have."""
    return [f"{name} (seat {number})" if names.count(name) > 1 else name for number, name in enumerate(names)]


def narrate(event: Event, reader: int | None, names: Sequence[str]) -> dict[str, str]:
    """The event's `text`, which is a whole sentence, and its `phrase` if it has one.

    The phrase is the part that says what happened, without the seat's name and the card at work. Both name only the
    cards that the seat `reader` saw, or a watcher if that is None.
    """
    if event.type == "wait" and event.seat is None:
        return {"text": "The lobby stays open for longer."}
    cards = event.cards_for(reader)
    template = _template(event, cards)
    blanks = {
        "who": None if event.seat is None else names[event.seat],
        "cards": listing(cards, event.number),
        "amounts": _amounts(event),
        "tokens": _tokens(event) if event.token else "",
        "words": event.words.removesuffix("."),
    }
    card_at_work = f" ({title(event.source)})" if event.source else ""
    told = {"text": f"{template.format_map(blanks)}{card_at_work}."}
    if "{who}" in template:
        told["phrase"] = template.partition("{who}")[2].lstrip(": ").format_map(blanks)
    return told


def _template(event: Event, cards: Sequence[str]) -> str:
    kind = event.type
    if kind == "turn" and event.words:
        return "{who} starts an extra turn"
    if kind == "tokens" and cards:
        return (
            "{who} puts {tokens} on the {cards} pile"
            if event.tokens > 0
            else "{who} takes {tokens} off the {cards} pile"
        )
    special_case = SENTENCES.get((kind, "from", event.origin)) or SENTENCES.get((kind, "to", event.destination))
    return special_case or SENTENCES[kind]


def _amounts(event: Event) -> str:
    amounts = {"Action": event.actions, "Buy": event.buys, "coin": event.coins}
    return ", ".join(
        ("+" if amount > 0 else "-") + plural(abs(amount), noun) for noun, amount in amounts.items() if amount
    )


def _tokens(event: Event) -> str:
    kind = "point" if event.token == POINT_TOKENS else title(event.token)
    return plural(abs(event.tokens), f"{kind} token")


def listing(cards: Sequence[str], count: int | None = None) -> str:
    """Such as "Copper x2, Estate and 1 other card". `count` includes the cards that the reader may not see."""
    parts = [title(card) if n == 1 else f"{title(card)} x{n}" for card, n in Counter(cards).items()]
    if count and (unseen := count - len(cards)):
        parts.append(plural(unseen, "other card" if cards else "card"))
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
