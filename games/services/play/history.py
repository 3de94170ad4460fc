"""Reading what has happened in a game, as far as the caller may know it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

import engine
from engine import record
from engine.narration import distinct_names, narrate
from engine.rules import stored_rules
from games.models import Game, Move
from games.models.game import Status
from games.services.common.access import Viewpoint, load_state
from games.services.common.errors import WrongStatus

EVENTS_PER_PAGE = 1000


def moves_seen(viewpoint: Viewpoint) -> QuerySet[Move]:
    """The caller's own moves while the game runs, and everyone's once it is over."""
    moves = Move.objects.filter(game=viewpoint.game)
    return moves if viewpoint.game.over else moves.filter(seat__in=viewpoint.own_seats)


def events_seen(viewpoint: Viewpoint, after: int, *, face_up: bool = False) -> list[dict[str, Any]]:
    """One page of events, starting with the first whose `seq` is above `after`."""
    game = viewpoint.game
    if face_up:
        _require_open_cards(viewpoint)
    return events_between(game, after, min(game.cursor, after + EVENTS_PER_PAGE), viewpoint.seat, face_up=face_up)


def events_between(
    game: Game, after: int, until: int, reader: int | None, *, face_up: bool = False
) -> list[dict[str, Any]]:
    """The events above `after` and up to `until`, with the cards that the seat `reader` saw (None is a watcher).

    With `face_up`, each event shows the cards that its own seat saw, whoever reads it.
    """
    if until <= after:
        return []
    names = distinct_names([seat.name or "Nobody" for seat in game.roster])
    events = (
        (seq, engine.Event.from_json(stored))
        for batch in game.event_batches.filter(last__gt=after, first__lte=until).order_by("last")
        for seq, stored in enumerate(batch.events, batch.first)
        if after < seq <= until
    )
    return [_show(seq, event, event.seat if face_up else reader, names) for seq, event in events]


def _show(seq: int, event: engine.Event, reader: int | None, names: list[str]) -> dict[str, Any]:
    shown = {
        "seq": seq,
        "type": event.type,
        "seat": event.seat,
        "cards": list(event.cards_for(reader)) or None,
        "count": event.number,
        "from": event.origin,
        "to": event.destination,
        "source": event.source,
        "coins": event.coins,
        "actions": event.actions,
        "buys": event.buys,
        "options": list(event.options) or None,
        "token": event.token or None,
        "tokens": event.tokens,
    }
    return shown | narrate(event, reader, names)


def position(viewpoint: Viewpoint, after_moves: int | None) -> dict[str, Any]:
    """Every zone face up, now or after that many of the record's moves."""
    game = viewpoint.game
    _require_open_cards(viewpoint)
    if after_moves is None:
        return load_state(game).position()
    return replay(game, _first_moves(game, after_moves)).position()


def position_with_board(viewpoint: Viewpoint, after_moves: int | None) -> dict[str, Any]:
    """The position, and what else a replay shows with it: the board, and what the last of those moves did."""
    game = viewpoint.game
    _require_open_cards(viewpoint)
    moves = _first_moves(game, after_moves)
    events: list[engine.Event] = []
    state = replay(game, moves[:-1], events)
    if moves:
        events.clear()
        record.perform(state, moves[-1].seat, moves[-1].as_made)
        start, end = moves[-1].cursor, moves[-1].cursor + len(events)
    else:
        first_move = game.moves.order_by("number").first()
        start = end = game.cursor if first_move is None else first_move.cursor
    return state.position() | {
        "board": state.view(None),
        "events": events_between(game, start, end, None, face_up=True),
        "cursor": end,
    }


def _require_open_cards(viewpoint: Viewpoint) -> None:
    game = viewpoint.game
    if not game.over and not (game.practice and game.creator == viewpoint.player):
        raise WrongStatus("Hidden cards are secret until the game is over, except in a practice game of yours.")


def _first_moves(game: Game, count: int | None) -> list[Move]:
    """That many of the record's moves, or with None all of them."""
    moves = moves_not_undone(game)
    if count is not None and count > len(moves):
        raise engine.InvalidInput("move", "max_value", f"The game has only {len(moves)} moves.")
    return moves[:count]


def turns_of(game: Game) -> list[dict[str, Any]]:
    """The scores at the deal, at the end of each turn, and at the end of the game, with each turn's first hand."""
    if not game.over:
        raise WrongStatus("A game's turns are listed once it is over.")
    events: list[engine.Event] = []
    state, moves = replay(game, [], events), moves_not_undone(game)
    # A view follows its game, so this one always shows the state after the latest move.
    table = state.view(None)
    deal = {"seat": None, "move": 0, "hand": None, "scores": [seat.score for seat in table.seats]}
    turns: list[dict[str, Any]] = [deal]
    turn = {"seat": table.active, "hand": state.view(table.active).hand}
    for number, move in enumerate(moves, 1):
        events.clear()
        record.perform(state, move.seat, move.as_made)
        if any(event.type == "turn" for event in events) or number == len(moves):
            turns.append(turn | {"move": number, "scores": [seat.score for seat in table.seats]})
            turn = {"seat": table.active, "hand": state.view(table.active).hand}
    return turns


def replay(game: Game, moves: Sequence[Move], events: list[engine.Event] | None = None) -> engine.Game:
    """Deal the game again from its seed, and make those moves. What happens is appended to `events`."""
    lead_in = [record.Stretch.from_json(stretch) for stretch in game.lead_in or ()]
    rules = stored_rules(game.rules)
    opening = record.Opening(len(game.roster), game.seed, game.kingdom, rules, game.revision, game.position, lead_in)
    state = opening.start(events)
    for move in moves:
        record.perform(state, move.seat, move.as_made)
    return state


def records_of(games: QuerySet[Game]) -> Iterator[dict[str, Any]]:
    """The records of those games that are finished, oldest first, with one game in memory at a time."""
    finished = games.filter(status=Status.FINISHED).order_by("created_at")
    for game_id in finished.values_list("id", flat=True):
        yield record_of(Game.objects.get(id=game_id))


def record_of(game: Game) -> dict[str, Any]:
    if not game.over:
        raise WrongStatus("A game has no record until it is over.")
    return {
        "format": record.FORMAT,
        "id": game.id,
        "players": len(game.roster),
        "seats": game.roster,
        "rules": game.rules,
        "revision": game.revision,
        "kingdom": game.kingdom,
        "seed": game.seed,
        "position": game.position,
        **({"lead_in": game.lead_in} if game.lead_in else {}),
        "moves": [{"seat": move.seat, **move.as_made.to_json(), "by": move.by} for move in moves_not_undone(game)],
        "outcome": record.outcome_of(load_state(game)),
    }


def moves_not_undone(game: Game) -> list[Move]:
    return list(game.moves.filter(undone=False).order_by("number"))
