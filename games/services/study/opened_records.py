"""Makes a finished game out of a record, so that it can be replayed, analysed and played on from like any other."""

from dataclasses import asdict
from typing import Any

from django.db import transaction

import engine
from engine.formats.json_node import Node
from engine.formats.position import read_position
from engine.record import RESIGN, Record, perform
from engine.verification import read_record, refuse_other_json
from games.models import Game, Move, Player, Seat
from games.models.game import LONGEST_RECORDED_NAME, LONGEST_SEED, SeatState, Status
from games.models.history import Mover
from games.services.common import access, rate_limits
from games.services.common.idempotency import KeyedRequest
from games.services.jobs import scoring
from games.services.play import commit, listing


def open_record(player: Player, document: Any, idempotency_key: str | None = None) -> Game:
    """The game is private, and counts in nobody's record or rating. Its seats have names, but no accounts."""
    document = _only_record(document)
    root = Node(document)
    _check_seeds(root)
    request = KeyedRequest(player, idempotency_key, document)
    if (earlier := request.earlier()) and earlier.game:
        return earlier.game
    rate_limits.spend(rate_limits.OPENED_RECORDS, str(player.id))
    # All the replaying comes before the transaction, so that no other writer has to wait for it.
    record = read_record(document)
    game, events = Game(creator=player, practice=True, random_order=False, seed_given=True), list[engine.Event]()
    state, moves = _replay(game, record, events, [_mover_of(entry) for entry in root["moves"].items()])
    seats = [_seat(game, root, number, moves, state) for number in range(record.opening.players)]
    _describe(game, record, state)
    with transaction.atomic():
        access.lock_caller(player)
        if (earlier := request.earlier()) and earlier.game:
            return earlier.game
        game.save(force_insert=True)
        game.roster = Seat.objects.bulk_create(seats)
        Move.objects.bulk_create(moves)
        commit.save_change(game, [*events, engine.Event("result")])
        listing.update_participants(game)
        request.note(game=game)
    return game


def _only_record(document: Any) -> Any:
    """A file may hold its record in an array."""
    records = document if isinstance(document, list) and document else [document]
    refuse_other_json(records[0])
    if len(records) > 1:
        raise engine.InvalidInput("", "max_length", f"These are {len(records)} records. Send one at a time.")
    return records[0]


def _check_seeds(root: Node) -> None:
    """The engine takes any text, but the database does not."""
    for seed in (part["seed"] for part in [root, *root["lead_in"].default([]).items()]):
        if len(seed.text()) > LONGEST_SEED or "\0" in seed.text():
            seed.refuse("invalid", f"A seed has at most {LONGEST_SEED} characters, and no null character.")


def _mover_of(entry: Node) -> str:
    return str(entry["by"].value) if entry["by"].value in Mover.values else Mover.PLAYER


def _replay(
    game: Game, record: Record, events: list[engine.Event], movers: list[str]
) -> tuple[engine.Game, list[Move]]:
    """The engine's game at its end, and a row for each move."""
    state, rows = record.opening.start(events), []
    for number, ((seat, move), by) in enumerate(zip(record.moves, movers, strict=True), 1):
        row = Move(game=game, number=number, seat=seat, type=move.type, card=move.card, choice=move.choice, by=by)
        row.decision = "" if move == RESIGN else commit.new_decision_id()
        row.at, row.cursor = commit.stamp_change(game), len(events)
        rows.append(row)
        perform(state, seat, move)
    return state, rows


def _seat(game: Game, root: Node, number: int, moves: list[Move], state: engine.Game) -> Seat:
    """A record need not name its seats."""
    holders = root["seats"].default([]).items()
    name = holders[number]["name"].default("").text() if number < len(holders) else ""
    printable = "".join(character for character in " ".join(name.split()) if character.isprintable())
    seat = Seat(game=game, number=number, recorded_name=printable[:LONGEST_RECORDED_NAME] or f"Seat {number}")
    if state.view(None).seats[number].resigned:
        has_timed_out = any((move.seat, move.by) == (number, Mover.TIMEOUT) for move in moves)
        seat.state = SeatState.TIMED_OUT if has_timed_out else SeatState.RESIGNED
    return seat


def _describe(game: Game, record: Record, state: engine.Game) -> None:
    opening, result = record.opening, state.result
    assert result is not None
    game.seed, game.revision, game.kingdom = opening.seed, opening.revision, list(state.kingdom)
    game.rules = asdict(state.rules)
    game.position = None if opening.position is None else read_position(opening.position)
    game.lead_in = [stretch.to_json() for stretch in opening.lead_in] or None
    game.snapshot, game.move_count = state.save(), len(record.moves)
    game.status, game.result = Status.FINISHED, scoring.stored_result(result, [None] * opening.players)
