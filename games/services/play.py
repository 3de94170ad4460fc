"""Making moves."""

from uuid import UUID

from django.db import transaction

import engine
from engine.record import RESIGN, perform
from games.models import Game, Move, Player
from games.models.game import SeatState, Status
from games.models.history import Mover
from games.services import access, changes
from games.services.access import Viewpoint
from games.services.errors import Forbidden, StaleDecision, WrongStatus


@transaction.atomic
def make_move(game_id: UUID, player: Player, seat: int | None, decision: str, move: engine.Move) -> Viewpoint:
    """A person's move. Sending an accepted move again changes nothing, so a client may always retry."""
    viewpoint = access.visit(game_id, player, seat, locked=True)
    game = viewpoint.game
    if viewpoint.to_move and decision == game.decision:
        apply_move(game, _own_seat(viewpoint), move, Mover.PLAYER)
    elif not _was_accepted(viewpoint, decision, move):
        _own_seat(viewpoint)
        _require_active(game)
        raise StaleDecision("That decision is not yours to make now. Read the game for the current one.")
    return viewpoint


@transaction.atomic
def resign(game_id: UUID, player: Player, seat: int | None) -> Viewpoint:
    viewpoint = access.visit(game_id, player, seat, locked=True)
    game = viewpoint.game
    number = _own_seat(viewpoint)
    playing = [held for held in viewpoint.held if game.roster[held].state == SeatState.PLAYING]
    # Who holds two seats and ended the game by resigning one is repeating that, not resigning the other.
    repeated = not playing or (game.over and playing != viewpoint.held)
    if not repeated:
        _require_active(game)
        apply_move(game, number, RESIGN, Mover.PLAYER)
    return viewpoint


def apply_move(game: Game, seat: int, move: engine.Move, by: Mover) -> None:
    """The one way in which a game advances. The caller holds its lock, and knows that `seat` may move."""
    events: list[engine.Event] = []
    state = engine.Game.load(game.snapshot, events)
    resigning = move == RESIGN
    answered = "" if resigning else game.decision
    interrupted = state.decision if resigning else None
    perform(state, seat, move)

    if state.waiting_on not in (None, game.waiting_on) and all(event.type != "turn" for event in events):
        events.append(engine.Event("wait", state.waiting_on))
    if resigning:
        game.roster[seat].state = SeatState.RESIGNED
        game.roster[seat].save(update_fields=["state"])
    # A bystander's resignation must not spoil the move that another seat is about to send.
    changes.adopt(game, state, same_decision=resigning and state.decision == interrupted)
    game.move_count += 1
    at = changes.commit(game, events, has_worker=by == Mover.BOT and game.waiting_on == seat)
    Move.objects.create(
        game=game,
        number=game.move_count,
        seat=seat,
        decision=answered,
        type=move.type,
        card=move.card,
        choice=move.choice,
        by=by,
        at=at,
    )


def _was_accepted(viewpoint: Viewpoint, decision: str, move: engine.Move) -> bool:
    own = viewpoint.game.moves.filter(seat__in=viewpoint.held, undone=False)
    return any(earlier.as_made == move for earlier in own.filter(decision=decision))


def _own_seat(viewpoint: Viewpoint) -> int:
    if (seat := viewpoint.seat) is None:
        raise Forbidden("You are watching this game, and have no seat in it.")
    return seat


def _require_active(game: Game) -> None:
    if game.status != Status.ACTIVE:
        raise WrongStatus(f"The game takes no moves: its status is {game.status}.")
