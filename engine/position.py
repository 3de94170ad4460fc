"""Positions: every zone face up, as people write them."""

from typing import Any, Final

from engine.cards import CARDS
from engine.names import title
from engine.reading import Node
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from engine.state import Seat, State

MAX_CARDS: Final = 1000
MAX_COUNT: Final = 1000

_ZONES: Final = ("hand", "deck", "discard")
_EMPTY_ZONES: Final = ("in_play", "set_aside")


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
    given = [seat.only(*_ZONES, *_EMPTY_ZONES, "turns") for seat in root["seats"].items(MIN_PLAYERS, MAX_PLAYERS)]
    # Counted before any name is looked up.
    zones = [root["trash"], *(seat[zone] for seat in given for zone in _ZONES)]
    if (total := sum(zone.default([]).length(at_most=MAX_CARDS) for zone in zones)) > MAX_CARDS:
        root.refuse("max_length", f"A position holds at most {MAX_CARDS} cards outside the supply, not {total}.")
    seats, trash = [_read_seat(seat) for seat in given], _read_cards(root["trash"])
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
    return [card.name(CARDS, "card") for card in zone.default([]).items()]


def _read_seat(seat: Node) -> dict[str, Any]:
    for zone in _EMPTY_ZONES:
        if seat[zone].default([]).length():
            seat[zone].refuse("invalid", "A game starts at the start of a turn, when this zone is empty.")
    zones = {zone: _read_cards(seat[zone]) for zone in _ZONES}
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
    sizes = supply.by_name(CARDS, "card")
    return {card: size.integer(0, MAX_COUNT) for card, size in sizes.items() if size.present}
