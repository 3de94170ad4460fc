"""Checks a record from an untrusted source, by playing its moves again and comparing the outcome."""

import json
from typing import Any

from engine.cards import CARDS
from engine.errors import IllegalMove, InvalidInput
from engine.formats.json_node import Node
from engine.game import Game
from engine.kingdom import KINGDOM_SIZE
from engine.moves import MOVE_TYPES, Move
from engine.names import MAX_QUOTED_LENGTH, to_id
from engine.record import FORMAT, RESIGN, Entry, Opening, Record, Stretch, outcome_of, perform
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, REVISION, RULE_CHOICES, stored_rules

# Bounds far beyond any real value, which keep huge numbers out of the messages.
_MAX_VERSION = 10**6
_MAX_NUMBER = 10**9


def verify(record: object) -> Game:
    """Replay a record, and return the finished game. Raises `InvalidInput` at the first fault or difference."""
    return _check(record)[1]


def read_record(record: object) -> Record:
    """Check a record as `verify` does, and return what it says."""
    return _check(record)[0]


def refuse_other_json(document: object) -> None:
    """Refuse what is plainly no record, such as a strategy. `verify` would only name the first field that it lacks."""
    if not (isinstance(document, dict) and document.keys() & {"format", "moves"}):
        raise InvalidInput("", "invalid", "This is not the record of a game, which has a `format` and `moves`.")


def _check(record: object) -> tuple[Record, Game]:
    root = Node(record)
    opening = _read_opening(root)
    game = opening.deal()
    for stretch, stated in zip(opening.lead_in, root["lead_in"].default([]).items(), strict=True):
        _replay(game, stretch, stated["moves"])
    moves = _read_moves(root["moves"], opening.players)
    _replay(game, Stretch(opening.seed, moves), root["moves"])
    if (outcome := outcome_of(game)) is None:
        root["moves"].refuse("invalid", f"The moves end while the game still waits on seat {game.waiting_on}.")
    for field, replayed in outcome.items():
        _compare(root["outcome"][field], replayed)
    return Record(opening, moves), game


def _read_opening(root: Node) -> Opening:
    if (version := root["format"].integer(1, _MAX_VERSION)) != FORMAT:
        root["format"].refuse("invalid", f"This version reads records of format {FORMAT}, not {version}.")
    if (revision := root["revision"].default(1).integer(1, _MAX_VERSION)) > REVISION:
        root["revision"].refuse("invalid", f"This version knows the rules up to revision {REVISION}, not {revision}.")
    players = root["players"].integer(MIN_PLAYERS, MAX_PLAYERS)
    rules: dict[str, Any] = {
        key.text(): value.value
        for key, value in root["rules"].default({}).only(*RULE_CHOICES, "colonies").entries()
        if value.present
    }
    return Opening(
        players,
        seed=root["seed"].text(),
        kingdom=[card.name(CARDS, "card") for card in root["kingdom"].items(KINGDOM_SIZE, KINGDOM_SIZE)],
        rules=stored_rules(rules),
        revision=revision,
        position=root["position"].value,
        lead_in=[
            Stretch(stretch["seed"].text(), _read_moves(stretch["moves"], players))
            for stretch in root["lead_in"].default([]).items()
        ],
    )


def _read_moves(moves: Node, players: int) -> list[Entry]:
    return [Entry(entry["seat"].integer(0, players - 1), _read_move(entry)) for entry in moves.items()]


def _read_move(entry: Node) -> Move:
    kind = entry["type"].name([*MOVE_TYPES, RESIGN.type], "type of move")
    card = entry["card"].name(CARDS, "card") if MOVE_TYPES.get(kind) == "card" else ""
    choice = [to_id(option.text()) for option in entry["choice"].items()] if MOVE_TYPES.get(kind) == "choice" else []
    return Move(kind, card, tuple(choice))


def _replay(game: Game, stretch: Stretch, stated: Node) -> None:
    """`stated` is where the moves were read from, for the messages."""
    game.reseed(stretch.seed)
    for (seat, move), entry in zip(stretch.moves, stated.items(), strict=True):
        if move != RESIGN and game.waiting_on not in (seat, None):
            entry.refuse("invalid", f"Seat {seat} moves, but the game waits on seat {game.waiting_on}.")
        try:
            perform(game, seat, move)
        except IllegalMove as refusal:
            entry.refuse(refusal.code, f"Seat {seat}'s '{move.type}' is refused as {refusal.code}. {refusal}")


def _compare(stated: Node, replayed: object) -> None:
    """Refuse the record if the outcome that it states differs from the replayed one. Dicts are counts of cards."""
    if isinstance(replayed, list):
        for item, expected in zip(stated.items(len(replayed), len(replayed)), replayed, strict=True):
            _compare(item, expected)
    elif isinstance(replayed, dict):
        copies = stated.by_name(CARDS, "card")
        for card in sorted(copies.keys() | replayed.keys()):
            _compare(copies.get(card, stated[card]).default(0), replayed.get(card, 0))
    elif (stated.text() if isinstance(replayed, str) else stated.integer(-_MAX_NUMBER, _MAX_NUMBER)) != replayed:
        said = json.dumps(stated.value)[:MAX_QUOTED_LENGTH]
        stated.refuse("invalid", f"The record says {said}, but the moves lead to {json.dumps(replayed)}.")
