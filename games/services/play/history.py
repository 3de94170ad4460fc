"""Reading what has happened in a game, as far as the caller may know it."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import QuerySet

import engine
from engine import record
from engine.rules import stored_rules
from games.models import Game, Move, Player
from games.models.game import Status
from games.services.common.access import Viewpoint, load_state
from games.services.common.errors import WrongStatus
from games.services.play import listing
from games.services.play.narration import narrate, seat_names

EVENTS_A_PAGE = 1000


def moves_seen(viewpoint: Viewpoint) -> QuerySet[Move]:
    moves = Move.objects.filter(game=viewpoint.game)
    return moves if viewpoint.game.over else moves.filter(seat__in=viewpoint.own_seats)


def events_seen(viewpoint: Viewpoint, after: int) -> list[dict[str, Any]]:
    """The next page of events after that number."""
    game = viewpoint.game
    return events_between(game, after, min(game.cursor, after + EVENTS_A_PAGE), viewpoint.seat)


def events_between(
    game: Game, after: int, until: int, reader: int | None, *, face_up: bool = False
) -> list[dict[str, Any]]:
    """As `reader` saw them, or with `face_up` each as its own seat did."""
    if until <= after:
        return []
    names = seat_names(game)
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
    # The sentence is made from what is shown and from words that are public, so it cannot give away more.
    return shown | {"text": narrate(shown, names, event.words)}


def position(viewpoint: Viewpoint, after_moves: int | None) -> dict[str, Any]:
    """Every zone face up, now or after that many of the record's moves."""
    game = viewpoint.game
    if not game.over and not (game.practice and game.creator == viewpoint.player):
        raise WrongStatus("The position is secret until the game is over, except in a practice game of yours.")
    if after_moves is None:
        return load_state(game).position()
    moves = moves_not_undone(game)
    if after_moves > len(moves):
        raise engine.InvalidInput("move", "max_value", f"The game has only {len(moves)} moves.")
    return replay(game, moves[:after_moves]).position()


def turns_of(game: Game) -> list[dict[str, Any]]:
    """The scores at the deal, at the end of each turn, and at the end of the game."""
    if not game.over:
        raise WrongStatus("A game's turns are listed once it is over.")
    events: list[engine.Event] = []
    state, moves = replay(game, [], events), moves_not_undone(game)
    table = state.view(None)
    turns = [{"seat": None, "move": 0, "scores": [seat.score for seat in table.seats]}]
    for number, move in enumerate(moves, 1):
        active = table.active
        events.clear()
        record.perform(state, move.seat, move.as_made)
        if any(event.type == "turn" for event in events) or number == len(moves):
            turns.append({"seat": active, "move": number, "scores": [seat.score for seat in table.seats]})
    return turns


def replay(game: Game, moves: Sequence[Move], events: list[engine.Event] | None = None) -> engine.Game:
    """The game dealt from its seed, after those moves."""
    state = engine.Game.start(
        len(game.roster),
        seed=game.seed,
        kingdom=game.kingdom,
        rules=stored_rules(game.rules),
        revision=game.revision,
        position=game.position,
        events=events,
    )
    for move in moves:
        record.perform(state, move.seat, move.as_made)
    return state


def records_of(player: Player) -> Iterator[dict[str, Any]]:
    """The records of a player's finished games, oldest first, with one game in memory at a time."""
    finished = listing.games_of(player).filter(status=Status.FINISHED).order_by("created_at")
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
        "moves": [{"seat": move.seat, **move.as_made.to_json(), "by": move.by} for move in moves_not_undone(game)],
        "outcome": record.outcome_of(load_state(game)),
    }


def moves_not_undone(game: Game) -> list[Move]:
    return list(game.moves.filter(undone=False).order_by("number"))
