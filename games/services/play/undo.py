"""Taking a move back. Outside practice games, that is only allowed if the move showed nobody a hidden card."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction

import engine
from games.models import Game, Move, Player
from games.models.game import Status
from games.models.history import Mover
from games.services.common import access, game_time
from games.services.common.access import Viewpoint
from games.services.common.errors import CannotUndo
from games.services.play import commit, history


def mark_undoable(game: Game, latest: Sequence[Move]) -> None:
    """Note on the game which move can be taken back, given its latest moves."""
    # In a practice game, the bots' moves are taken back together with the player's move before them.
    for move in reversed(latest):
        if not (game.practice and move.by == Mover.BOT):
            game.undoable, game.undoable_by = (move.decision, move.seat) if move.reversible else ("", None)
            return


@transaction.atomic
def take_back(game_id: UUID, player: Player, seat: int | None, decision: str) -> Viewpoint:
    viewpoint = access.viewpoint_of(game_id, player, seat, locked=True)
    game = viewpoint.game
    viewpoint.require_seat()
    if viewpoint.undoable == decision:
        _rewind(game, decision)
    elif not game.moves.filter(seat__in=viewpoint.own_seats, decision=decision, undone=True).exists():
        access.require_status(game, Status.ACTIVE, to="take a move back")
        raise CannotUndo(
            "Only the move that `undoable` names can be taken back: the game's last, "
            "if it is yours and can have shown you nothing hidden."
        )
    return viewpoint


def _rewind(game: Game, decision: str) -> None:
    moves = history.moves_not_undone(game)
    index = [move.decision for move in moves].index(decision)
    kept, withdrawn = moves[:index], moves[index]
    clock_is_unchanged = withdrawn is moves[-1] and game.waiting_on == withdrawn.seat
    if withdrawn.deadline is not None and not clock_is_unchanged:
        # Only in a practice game can an undo reach back to an earlier turn. That turn's deadline then holds again.
        if withdrawn.deadline <= game_time.now():
            raise CannotUndo("The time for that move has run out.")
        game.deadline = withdrawn.deadline
    game.moves.filter(number__gte=withdrawn.number).update(undone=True)
    commit.copy_state(game, history.replay(game, kept))
    game.undoable, game.undoable_by = "", None
    mark_undoable(game, kept)
    commit.save_change(game, [engine.Event("undo", withdrawn.seat, _count_events_to_withdraw(game, withdrawn.cursor))])


def _count_events_to_withdraw(game: Game, after: int) -> int:
    """How many events after that number still count: not `undo` events, nor those that they have withdrawn."""
    count = 0
    for batch in game.event_batches.filter(last__gt=after):
        for seq, stored in enumerate(batch.events, batch.first):
            if seq > after:
                event = engine.Event.from_json(stored)
                count += -(event.number or 0) if event.type == "undo" else 1
    return count
