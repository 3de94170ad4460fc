"""Making moves and resigning. People, bots, timeouts and admins all go through `apply_move`."""

from uuid import UUID

from django.db import transaction
from django.db.models import Count

import engine
from engine.record import RESIGN, perform
from games.models import Game, Move, Player
from games.models.game import SeatState, Status
from games.models.history import Mover
from games.services.accounts import standing_orders
from games.services.common import access, quotas
from games.services.common.access import Viewpoint
from games.services.common.errors import StaleDecision
from games.services.play import clocks, commit, halting, undo


def make_move(game_id: UUID, player: Player, seat: int | None, decision: str, move: engine.Move) -> Viewpoint:
    """A person's move. Sending an accepted move again changes nothing, so a client may always retry."""
    with halting.counting_errors(game_id), transaction.atomic():
        viewpoint = access.viewpoint_of(game_id, player, seat, locked=True)
        game = viewpoint.game
        if viewpoint.to_move and decision == game.decision:
            state = apply_move(game, viewpoint.require_seat(), move, Mover.PLAYER)
            return Viewpoint(game, player, seat, state)
        if _was_accepted(viewpoint, decision, move):
            return viewpoint
        viewpoint.require_seat()
        access.require_status(game, Status.ACTIVE, to="move")
        raise StaleDecision("That decision is not yours to make now. Read the game for the current one.")


@transaction.atomic
def resign(game_id: UUID, player: Player, seat: int | None) -> Viewpoint:
    viewpoint = access.viewpoint_of(game_id, player, seat, locked=True)
    game = viewpoint.game
    number = viewpoint.require_seat()
    if not _repeats_resignation(viewpoint):
        access.require_status(game, Status.ACTIVE, to="resign")
        apply_move(game, number, RESIGN, Mover.PLAYER)
    return viewpoint


def _repeats_resignation(viewpoint: Viewpoint) -> bool:
    """Whether this request only repeats a resignation, and so must change nothing."""
    game, own = viewpoint.game, viewpoint.own_seats
    have_left = [number for number in own if game.roster[number].state in (SeatState.RESIGNED, SeatState.TIMED_OUT)]
    if not have_left:
        return False
    if have_left == own or game.over:
        return True
    # The caller has several seats and has named none. Unless it has moved since, it is retrying its last request.
    last = game.moves.filter(seat__in=own, by=Mover.PLAYER).order_by("number").last()
    return last is not None and last.as_made == RESIGN


def resign_everywhere(game: Game, player: Player) -> None:
    """Resign each seat that a player still has in a locked game."""
    for seat in game.roster:
        if game.status == Status.ACTIVE and seat.player == player and seat.state == SeatState.PLAYING:
            apply_move(game, seat.number, RESIGN, Mover.PLAYER)


def apply_move(game: Game, seat: int, move: engine.Move, by: Mover) -> engine.Game:
    """Make a move and any that standing orders then make, store them, and return the engine's new state.

    The caller has locked the game, and has checked that `seat` may move.
    """
    events: list[engine.Event] = []
    state = access.load_state(game, events)
    waited_on = game.waiting_on
    decision_before_resignation = state.decision if move == RESIGN else None

    rows = [_perform(game, state, events, seat, move, by)]
    while answer := standing_orders.answer(game, state):
        rows.append(_perform(game, state, events, *answer, Mover.ORDER))
    if game.move_count >= quotas.MOVES_PER_GAME and state.waiting_on is not None:
        events.append(engine.Event("move_limit"))
        for loser in _losers_at_move_limit(game):
            rows.append(_perform(game, state, events, loser, RESIGN, Mover.MOVE_LIMIT))

    # When a seat resigns during another's decision, that keeps its id, so that a move already on its way is accepted.
    same_decision = decision_before_resignation is not None and state.decision == decision_before_resignation
    commit.copy_state(game, state, same_decision=same_decision)
    undo.mark_undoable(game, rows)
    _restart_wait(game, waited_on, events)
    commit.save_change(game, events, worker_goes_on=by == Mover.BOT and game.waiting_on == seat)
    Move.objects.bulk_create(rows)
    return state


def _restart_wait(game: Game, waited_on_before: int | None, events: list[engine.Event]) -> None:
    """Start a new clock if a turn has begun or another seat is now waited on.

    A seat whose standing orders have answered for it was never waited on, so the attacker's clock simply runs on.
    """
    seat_of_new_turn = next((event.seat for event in reversed(events) if event.type == "turn"), None)
    if seat_of_new_turn is None and game.waiting_on == waited_on_before:
        return
    if waited_on_before is not None:
        clocks.spend_bank(game.roster[waited_on_before])
    commit.start_waiting(game)
    # A `turn` event already says whom the game waits on, unless another seat has to decide something first.
    if game.waiting_on not in (None, seat_of_new_turn):
        events.append(engine.Event("wait", game.waiting_on))


def _losers_at_move_limit(game: Game) -> list[int]:
    """All seats that still play but the one with the fewest moves, so that nobody gains by dragging a game out."""
    moves_made = dict(game.moves.values_list("seat").annotate(Count("id")))
    playing = [seat.number for seat in game.roster if seat.state == SeatState.PLAYING]
    return sorted(playing, key=lambda seat: moves_made.get(seat, 0), reverse=True)[:-1]


def _perform(
    game: Game, state: engine.Game, events: list[engine.Event], seat: int, move: engine.Move, by: Mover
) -> Move:
    """Let the engine carry out a move, adding to `events`, and return the move's row, which is not yet saved."""
    events_before = len(events)
    perform(state, seat, move)
    if move == RESIGN:
        game.roster[seat].state = SeatState.TIMED_OUT if by == Mover.TIMEOUT else SeatState.RESIGNED
        game.roster[seat].save(update_fields=["state"])
    if by == Mover.TIMEOUT:
        # The engine knows no clocks, and has reported a resignation.
        events[events_before] = engine.Event("timeout", seat)
    elif by == Mover.ORGANISER:
        events[events_before] = engine.Event("forfeit", seat)
    is_players_own_move = by == Mover.PLAYER and move != RESIGN
    game.move_count += 1
    return Move(
        game_id=game.id,
        number=game.move_count,
        seat=seat,
        decision=_decision_answered(game, move, by),
        type=move.type,
        card=move.card,
        choice=move.choice,
        by=by,
        at=commit.stamp_change(game),
        reversible=is_players_own_move and (game.practice or not state.disclosed),
        cursor=game.cursor + events_before,
        deadline=game.deadline,
    )


def _decision_answered(game: Game, move: engine.Move, by: Mover) -> str:
    if move == RESIGN:
        return ""
    # A decision that a standing order answers was never stored, so it has no id yet.
    return commit.new_decision_id() if by == Mover.ORDER else game.decision


def _was_accepted(viewpoint: Viewpoint, decision: str, move: engine.Move) -> bool:
    own = viewpoint.game.moves.filter(seat__in=viewpoint.own_seats, undone=False)
    return any(earlier.as_made == move for earlier in own.filter(decision=decision))
