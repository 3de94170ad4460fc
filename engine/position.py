"""Positions: every zone face up, as people write them."""

from typing import Any, Final

from engine.cards import CARDS
from engine.names import title
from engine.reading import Node
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.state import Seat, State

MAX_CARDS: Final = 1000
MAX_COUNT: Final = 1000


def describe(state: State) -> dict[str, Any]:
    return {
        "seats": [
            {
                "hand": list(seat.hand),
                "deck": seat.deck[::-1],
                "discard": list(seat.discard),
                "in_play": list(seat.in_play),
                "set_aside": seat.set_aside + seat.held,
                "turns": seat.turns,
            }
            for seat in state.seats
        ],
        "turn": {
            "seat": state.active.number,
            "phase": state.phase,
            "actions": state.actions,
            "buys": state.buys,
            "coins": state.coins,
        },
        "supply": dict(state.supply),
        "trash": sorted(state.trash),
    }


def read_position(data: object) -> dict[str, Any]:
    """Check a starting position, and return it with ids for names and defaults for what is left out."""
    root = Node(data, "position").only("seats", "turn", "supply", "trash")
    seats = [_read_seat(seat) for seat in root["seats"].items(MIN_PLAYERS, MAX_PLAYERS)]
    trash = _read_cards(root["trash"])
    total = len(trash) + sum(len(seat[zone]) for seat in seats for zone in ("hand", "deck", "discard"))
    if total > MAX_CARDS:
        root.refuse("max_length", f"A position holds at most {MAX_CARDS} cards outside the supply, not {total}.")
    turn = _read_turn(root["turn"].default({}), len(seats))
    return {"seats": seats, "turn": turn, "supply": _read_supply(root["supply"].default({})), "trash": trash}


def arrange(state: State, position: dict[str, Any]) -> None:
    """Lay out a position from `read_position` on a table that has only its supply."""
    root = Node(position, "position")
    if (count := len(position["seats"])) != len(state.seats):
        root["seats"].refuse("invalid", f"The position has {count} seats and the game has {len(state.seats)}.")
    for pile in position["supply"].keys() - state.supply.keys():
        root["supply"][pile].refuse("invalid", f"{title(pile)} is not in this game's kingdom.")
    state.supply.update(position["supply"])
    state.trash += position["trash"]
    for seat, cards in zip(state.seats, position["seats"], strict=True):
        _arrange_seat(seat, cards)
    turn = position["turn"]
    state.active = state.seats[turn["seat"]]
    state.ask_next()
    state.actions, state.buys, state.coins = turn["actions"], turn["buys"], turn["coins"]


def _arrange_seat(seat: Seat, cards: dict[str, Any]) -> None:
    seat.hand += sorted(cards["hand"])
    seat.deck += reversed(cards["deck"])
    seat.discard += cards["discard"]
    seat.turns = cards["turns"]
    seat.recount()


def _read_cards(zone: Node) -> list[str]:
    return [card.name(CARDS, "card") for card in zone.default([]).items(at_most=MAX_CARDS)]


def _read_seat(seat: Node) -> dict[str, Any]:
    seat.only("hand", "deck", "discard", "in_play", "set_aside", "turns")
    for zone in (seat["in_play"], seat["set_aside"]):
        if _read_cards(zone):
            zone.refuse("invalid", "A game starts at the start of a turn, when this zone is empty.")
    zones = {zone: _read_cards(seat[zone]) for zone in ("hand", "deck", "discard")}
    return {**zones, "turns": seat["turns"].default(0).integer(0, MAX_COUNT)}


def _read_turn(turn: Node, players: int) -> dict[str, int]:
    turn.only("seat", "phase", "actions", "buys", "coins")
    if turn["phase"].default("action").text() != "action":
        turn["phase"].refuse("invalid", "A game starts at the start of a turn, in the phase 'action'.")
    return {
        "seat": turn["seat"].default(0).integer(0, players - 1),
        "actions": turn["actions"].default(1).integer(0, MAX_COUNT),
        "buys": turn["buys"].default(1).integer(1, MAX_COUNT),
        "coins": turn["coins"].default(0).integer(0, MAX_COUNT),
    }


def _read_supply(supply: Node) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for pile, size in supply.entries():
        if (card := pile.name(CARDS, "card")) in sizes:
            pile.refuse("unique", f"{title(card)} is named more than once.")
        if size.present:
            sizes[card] = size.integer(0, MAX_COUNT)
    return sizes
