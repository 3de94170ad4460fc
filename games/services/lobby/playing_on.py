"""The set-up of a practice game that plays on from the middle of one that is over."""

from dataclasses import replace
from typing import NamedTuple

from engine import InvalidInput
from engine.record import Entry, Stretch
from games.models import Game, Move, Player
from games.models.game import Status
from games.services.common import access, quotas
from games.services.common.errors import NotFound
from games.services.lobby.setups import BranchPoint, Setup, WantedSeat
from games.services.play import history

# Takes the seat of each other person, unless the request names the seats.
STAND_IN = "expert"


class Source(NamedTuple):
    game: Game
    # Those before the point from which to play on, and the one that was made there.
    moves: list[Move]
    next_move: Move


def complete(setup: Setup, point: BranchPoint, player: Player) -> Setup:
    """Add the cards, rules and moves of the earlier game, and its seats if the request has none."""
    source = _find(point, player)
    game = source.game
    if setup.seats and len(setup.seats) != len(game.roster):
        raise InvalidInput("seats", "invalid", f"That game has {len(game.roster)} seats, so this one needs as many.")
    stretch = Stretch(game.seed, [Entry(move.seat, move.as_made) for move in source.moves])
    lead_in = [*(game.lead_in or ()), stretch.to_json()]
    if sum(len(part["moves"]) + 1 for part in lead_in) > quotas.MOVES_PER_GAME:
        raise InvalidInput("from.move", "max_value", f"At most {quotas.MOVES_PER_GAME:,} moves can come before a game.")
    seats = setup.seats or _usual_seats(source, player)
    with_cards = replace(setup, seats=seats, kingdom=game.kingdom, rules=game.rules, position=game.position)
    return replace(with_cards, lead_in=lead_in, revision=game.revision)


def _find(point: BranchPoint, player: Player) -> Source:
    try:
        game = access.viewpoint_of(point.game, player).game
    except NotFound as error:
        raise NotFound("There is no such game to play on from.") from error
    access.require_status(game, Status.SCORING, Status.FINISHED, to="play on from it")
    moves = history.moves_not_undone(game)
    if point.move >= len(moves):
        raise InvalidInput("from.move", "max_value", f"That game is over after {len(moves)} moves. Name fewer.")
    return Source(game, moves[: point.move], moves[point.move])


def _usual_seats(source: Source, player: Player) -> list[WantedSeat]:
    """The player keeps their seats, or else takes the one that is to move. Built-in bots keep theirs."""
    roster = source.game.roster
    own = [seat.number for seat in roster if seat.player == player] or [source.next_move.seat]
    return [WantedSeat("me") if seat.number in own else WantedSeat("bot", seat.bot or STAND_IN) for seat in roster]
