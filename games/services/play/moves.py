"""Making moves."""

from uuid import UUID

from django.db import transaction
from django.db.models import Count

import engine
from engine.record import RESIGN, perform
from games.models import Game, Move, Player, statements
from games.models.game import SeatState, Status
from games.models.history import Mover
from games.services.accounts import standing_orders
from games.services.common import access, quotas
from games.services.common.access import Viewpoint
from games.services.common.errors import StaleDecision
from games.services.play import commit, undo


@transaction.atomic
def make_move(game_id: UUID, player: Player, seat: int | None, decision: str, move: engine.Move) -> Viewpoint:
    """A person's move. Sending an accepted move again changes nothing, so a client may always retry."""
    viewpoint = access.visit(game_id, player, seat, locked=True)
    game = viewpoint.game
    if viewpoint.to_move and decision == game.decision:
        return Viewpoint(game, player, seat, apply_move(game, viewpoint.own_seat(), move, Mover.PLAYER))
    if not _was_accepted(viewpoint, decision, move):
        viewpoint.own_seat()
        access.require_status(game, Status.ACTIVE, to="move")
        raise StaleDecision("That decision is not yours to make now. Read the game for the current one.")
    return viewpoint


@transaction.atomic
def resign(game_id: UUID, player: Player, seat: int | None) -> Viewpoint:
    viewpoint = access.visit(game_id, player, seat, locked=True)
    game = viewpoint.game
    number = viewpoint.own_seat()
    if not _repeats_resignation(viewpoint):
        access.require_status(game, Status.ACTIVE, to="resign")
        apply_move(game, number, RESIGN, Mover.PLAYER)
    return viewpoint


def _repeats_resignation(viewpoint: Viewpoint) -> bool:
    """A caller who holds several seats, and names none, does not mean to resign one more by asking again."""
    game = viewpoint.game
    gone = [held for held in viewpoint.held if game.roster[held].state in (SeatState.RESIGNED, SeatState.TIMED_OUT)]
    if not gone or gone == viewpoint.held or game.over:
        return bool(gone)
    last = game.moves.filter(seat__in=viewpoint.held, by=Mover.PLAYER).order_by("number").last()
    return last is not None and last.as_made == RESIGN


def resign_everywhere(game: Game, player: Player) -> None:
    """Resign each seat that a player still has in a locked game."""
    for seat in game.roster:
        if game.status == Status.ACTIVE and seat.player == player and seat.state == SeatState.PLAYING:
            apply_move(game, seat.number, RESIGN, Mover.PLAYER)


def apply_move(game: Game, seat: int, move: engine.Move, by: Mover) -> engine.Game:
    """The one way in which a game advances. The caller holds its lock, and knows that `seat` may move."""
    events: list[engine.Event] = []
    state = access.state_of(game, events)
    waited_on, asked = game.waiting_on, state.decision if move == RESIGN else None
    made = [_perform(game, state, events, seat, move, by)]
    while answer := standing_orders.answer(game, state):
        made.append(_perform(game, state, events, *answer, Mover.ORDER))
    if game.move_count >= quotas.MOVES_A_GAME and state.waiting_on is not None:
        events.append(engine.Event("move_limit"))
        made += [_perform(game, state, events, loser, RESIGN, Mover.MOVE_LIMIT) for loser in _busiest_first(game)[:-1]]

    # A bystander's resignation must not spoil the move that another seat is about to send.
    commit.adopt(game, state, same_decision=asked is not None and state.decision == asked)
    undo.offer(game, made)
    # A seat whose standing orders have answered was never waited on, and the attacker's clock runs on.
    new_turns = [event.seat for event in events if event.type == "turn"]
    if new_turns or game.waiting_on != waited_on:
        commit.begin_wait(game)
        if game.waiting_on not in (None, *new_turns[-1:]):
            events.append(engine.Event("wait", game.waiting_on))
    commit.commit(game, events, has_worker=by == Mover.BOT and game.waiting_on == seat)
    for row in made:
        statements.insert(row)
    return state


def _busiest_first(game: Game) -> list[int]:
    """The seats that still play, by how many moves they have made. So nobody gains by dragging a game to its limit."""
    made = dict(game.moves.values_list("seat").annotate(Count("id")))
    playing = [seat.number for seat in game.roster if seat.state == SeatState.PLAYING]
    return sorted(playing, key=lambda seat: made.get(seat, 0), reverse=True)


def _perform(
    game: Game, state: engine.Game, events: list[engine.Event], seat: int, move: engine.Move, by: Mover
) -> Move:
    """Let the engine carry out a move, adding to `events`, and return the move's row for the history."""
    before = len(events)
    perform(state, seat, move)
    if move == RESIGN:
        game.roster[seat].state = SeatState.TIMED_OUT if by == Mover.TIMEOUT else SeatState.RESIGNED
        game.roster[seat].save(update_fields=["state"])
    if by == Mover.TIMEOUT:
        events[before] = engine.Event("timeout", seat)
    own_choice = by == Mover.PLAYER and move != RESIGN
    game.move_count += 1
    return Move(
        game_id=game.id,
        number=game.move_count,
        seat=seat,
        decision="" if move == RESIGN else commit.new_decision_id() if by == Mover.ORDER else game.decision,
        type=move.type,
        card=move.card,
        choice=move.choice,
        by=by,
        at=commit.tick(game),
        reversible=own_choice and (game.practice or not state.disclosed),
        cursor=game.cursor + before,
        deadline=game.deadline,
    )


def _was_accepted(viewpoint: Viewpoint, decision: str, move: engine.Move) -> bool:
    own = viewpoint.game.moves.filter(seat__in=viewpoint.held, undone=False)
    return any(earlier.as_made == move for earlier in own.filter(decision=decision))
