"""Taking a move back, where that can show nobody anything new."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils import timezone

import engine
from games.models import Game, Move, Player
from games.models.game import Status
from games.models.history import Mover
from games.services.common import access
from games.services.common.access import Viewpoint
from games.services.common.errors import CannotUndo
from games.services.play import commit, history


def offer(game: Game, latest: Sequence[Move]) -> None:
    """Note which move can be taken back, now that these are the game's latest."""
    # In practice, the bots' moves go back with the move before them.
    for move in reversed(latest):
        if not (game.practice and move.by == Mover.BOT):
            game.undoable, game.undoable_by = (move.decision, move.seat) if move.reversible else ("", None)
            return


@transaction.atomic
def take_back(game_id: UUID, player: Player, seat: int | None, decision: str) -> Viewpoint:
    viewpoint = access.visit(game_id, player, seat, locked=True)
    game = viewpoint.game
    viewpoint.own_seat()
    if viewpoint.undoable == decision:
        _rewind(game, decision)
    elif not game.moves.filter(seat__in=viewpoint.held, decision=decision, undone=True).exists():
        access.require_status(game, Status.ACTIVE, to="take a move back")
        raise CannotUndo(
            "Only the move that `undoable` names can be taken back: the game's last, "
            "if it is yours and can have shown you nothing hidden."
        )
    return viewpoint


def _rewind(game: Game, decision: str) -> None:
    moves = history.standing_moves(game)
    index = [move.decision for move in moves].index(decision)
    kept, withdrawn = moves[:index], moves[index]
    if withdrawn.deadline is not None and (withdrawn is not moves[-1] or game.waiting_on != withdrawn.seat):
        # Only in practice can an undo reach back into an earlier wait, whose deadline then holds again.
        if withdrawn.deadline <= timezone.now():
            raise CannotUndo("The time for that move has run out.")
        game.deadline = withdrawn.deadline
    game.moves.filter(number__gte=withdrawn.number).update(undone=True)
    commit.adopt(game, history.replay(game, kept))
    game.undoable, game.undoable_by = "", None
    offer(game, kept)
    commit.commit(game, [engine.Event("undo", withdrawn.seat, _events_standing(game, withdrawn.cursor))])


def _events_standing(game: Game, after: int) -> int:
    """How many events after that number have not been withdrawn. An `undo` is itself none of them."""
    batches = game.event_batches.filter(last__gt=after)
    events = [engine.Event.from_json(e) for b in batches for seq, e in enumerate(b.events, b.first) if seq > after]
    return sum(-(event.number or 0) if event.type == "undo" else 1 for event in events)
