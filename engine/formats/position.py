"""Positions: a game's cards and turn, with nothing hidden, as JSON that people can write.

`describe` gives the position of a running game. `read_position` checks one that a game is to start from, and `arrange`
lays it out. docs/rules.md describes the format.
"""

from collections.abc import Collection, Iterable
from typing import Any, Final

from engine.cards import CARDS
from engine.core import table
from engine.core.card import TOKENS
from engine.core.state import Seat, State
from engine.core.zones import MATS
from engine.formats.json_node import Node
from engine.names import title
from engine.rules import MAX_PLAYERS, MIN_PLAYERS

# The most cards outside the supply, and the highest count of anything else, such as a pile's cards or a turn's coins.
MAX_CARDS: Final = 1000
MAX_COUNT: Final = 1000

_ZONES: Final = ("hand", "deck", "discard")
# `describe` writes these, so they are accepted, but in a starting position they must be empty.
_EMPTY_ZONES: Final = ("in_play", "set_aside")


def describe(state: State) -> dict[str, Any]:
    return {
        "seats": [
            {
                "hand": list(seat.hand),
                "deck": seat.deck[::-1],
                "discard": list(seat.discard),
                "in_play": list(seat.in_play),
                "set_aside": table.set_aside_cards(seat, face_down_too=True),
                "mats": {mat: sorted(seat.extra_zones.get(mat, [])) for mat in MATS},
                "tokens": {kind: seat.tokens.get(kind, 0) for kind in TOKENS},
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
            "extra": state.extra,
        },
        "supply": dict(state.supply),
        "pile_tokens": table.pile_tokens(state),
        "trash": sorted(state.trash),
    }


def read_position(data: object) -> dict[str, Any]:
    """Check a starting position, and return it with ids in place of names, and with defaults filled in.

    Mats, tokens and `extra` get no defaults: the result has them only if the position gives them.
    """
    root = Node(data, "position").only("seats", "turn", "supply", "pile_tokens", "trash")
    fields = (*_ZONES, *_EMPTY_ZONES, "mats", "tokens", "turns")
    given = [seat.only(*fields) for seat in root["seats"].items(MIN_PLAYERS, MAX_PLAYERS)]
    # Count the cards first, so that a huge position is refused before any of its names is looked up.
    zones = [root["trash"], *(seat[zone] for seat in given for zone in _ZONES)]
    zones += [mat for seat in given for mat in _mats(seat).values()]
    if (total := sum(zone.default([]).length(at_most=MAX_CARDS) for zone in zones)) > MAX_CARDS:
        root.refuse("max_length", f"A position holds at most {MAX_CARDS} cards outside the supply, not {total}.")
    position = {
        "seats": [_read_seat(seat) for seat in given],
        "turn": _read_turn(root["turn"].default({}), len(given)),
        "supply": _read_counts(root["supply"], CARDS, "card"),
        "trash": _read_cards(root["trash"]),
    }
    kinds = root["pile_tokens"].default({}).by_name(table.cards_with_pile_tokens(), "kind of pile token")
    if tokens := {kind: _read_counts(piles, CARDS, "card") for kind, piles in kinds.items() if piles.present}:
        position["pile_tokens"] = tokens
    return position


def arrange(state: State, position: dict[str, Any]) -> None:
    """Lay out a position from `read_position`, in a state that has nothing but its supply yet."""
    root = Node(position, "position")
    if (count := len(position["seats"])) != len(state.seats):
        root["seats"].refuse("invalid", f"The position has {count} seats and the game has {len(state.seats)}.")
    _require_piles(state, root["supply"], position["supply"])
    state.supply.update(position["supply"])
    for kind, piles in position.get("pile_tokens", {}).items():
        _arrange_tokens(state, kind, piles, root["pile_tokens"][kind])
    state.trash += position["trash"]
    for seat, cards in zip(state.seats, position["seats"], strict=True):
        _arrange_seat(seat, cards)
    turn = position["turn"]
    state.active, state.extra = state.seats[turn["seat"]], turn.get("extra", False)
    state.actions, state.buys, state.coins = turn["actions"], turn["buys"], turn["coins"]
    state.refresh_setup()


def _require_piles(state: State, node: Node, piles: Iterable[str]) -> None:
    for pile in piles:
        if pile not in state.supply:
            node[pile].refuse("invalid", f"This game has no {title(pile)} pile.")


def _arrange_tokens(state: State, kind: str, piles: dict[str, int], node: Node) -> None:
    _require_piles(state, node, piles)
    if starts_on := CARDS[kind].starts_on_piles:
        for pile, count in piles.items():
            if count > state.pile_tokens.get(kind, {}).get(pile, 0):
                rule = f"With {title(kind)} in the kingdom, each {title(starts_on)} pile has at most one of its tokens"
                node[pile].refuse("invalid", f"{rule}, and no other pile has any.")
    state.pile_tokens[kind] = {pile: count for pile, count in piles.items() if count}


def _arrange_seat(seat: Seat, cards: dict[str, Any]) -> None:
    seat.hand += sorted(cards["hand"])
    seat.deck += reversed(cards["deck"])
    seat.discard += cards["discard"]
    for mat, on_it in cards.get("mats", {}).items():
        seat.zone(mat).extend(on_it)
    seat.tokens.update(cards.get("tokens", {}))
    seat.turns = cards["turns"]
    seat.recount()


def _mats(seat: Node) -> dict[str, Node]:
    return seat["mats"].default({}).by_name(MATS, "mat")


def _read_cards(zone: Node) -> list[str]:
    return [card.name(CARDS, "card") for card in zone.default([]).items()]


def _read_seat(seat: Node) -> dict[str, Any]:
    for zone in _EMPTY_ZONES:
        if seat[zone].default([]).length():
            seat[zone].refuse("invalid", "A game starts at the start of a turn, when this zone is empty.")
    zones = {zone: _read_cards(seat[zone]) for zone in _ZONES}
    mats = {mat: cards for mat, node in _mats(seat).items() if (cards := _read_cards(node))}
    tokens = {kind: count for kind, count in _read_counts(seat["tokens"], TOKENS, "kind of token").items() if count}
    optional = {name: given for name, given in (("mats", mats), ("tokens", tokens)) if given}
    return {**zones, **optional, "turns": seat["turns"].default(0).integer(0, MAX_COUNT)}


def _read_turn(turn: Node, players: int) -> dict[str, int]:
    turn.only("seat", "phase", "actions", "buys", "coins", "extra")
    if turn["phase"].default("action").text() != "action":
        turn["phase"].refuse("invalid", "A game starts at the start of a turn, in the phase 'action'.")
    return {
        "seat": turn["seat"].default(0).integer(0, players - 1),
        "actions": turn["actions"].default(1).integer(0, MAX_COUNT),
        "buys": turn["buys"].default(1).integer(1, MAX_COUNT),
        "coins": turn["coins"].default(0).integer(0, MAX_COUNT),
        **({"extra": True} if turn["extra"].default(False).boolean() else {}),
    }


def _read_counts(node: Node, known: Collection[str], noun: str) -> dict[str, int]:
    counts = node.default({}).by_name(known, noun)
    return {name: count.integer(0, MAX_COUNT) for name, count in counts.items() if count.present}
