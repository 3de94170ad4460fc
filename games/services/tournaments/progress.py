"""Takes a tournament forward, in a worker.

That is done in small steps. Each is one transaction under the tournament's lock, and works out from the database what
is next. So it does no harm if a worker is killed, or if several are at it at once.

A game does not lock its tournament when it ends. It stays due for a task itself, until a step here has counted it.
"""

import logging
import time
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from engine.record import RESIGN
from games.models import Game, Tournament
from games.models.game import Status
from games.models.history import Mover
from games.models.tournament import EntrantState, TournamentStatus
from games.services.common import access, game_time, log_context, task_queue
from games.services.common.errors import DATABASE_TROUBLE, DamagedGame
from games.services.lobby import seats
from games.services.play import moves
from games.services.tournaments import dealing, finding, rounds

logger = logging.getLogger(__name__)

# After this long, the rest is left to a new task, so that scoring and clocks get their turn on the worker.
SLICE_SECONDS = 0.5


def save_and_go_on(tournament: Tournament) -> None:
    """Save a locked tournament, and have a worker look at it once the transaction is committed."""
    _save(tournament, has_more_to_do=True)
    task_queue.after_commit(tournament)


def advance(tournament_id: UUID) -> None:
    ends_at = time.monotonic() + SLICE_SECONDS
    try:
        while _take_step(tournament_id):
            if time.monotonic() >= ends_at:
                task_queue.after_commit(Tournament(id=tournament_id))
                return
    except Tournament.DoesNotExist:
        logger.warning("A task names the tournament %s, which this database does not hold.", tournament_id)
    except DATABASE_TROUBLE as error:
        logger.warning("Work on tournament %s has to wait for the database: %s", tournament_id, error)
    except Exception as error:
        logger.exception("Work on tournament %s failed. The sweep will have it tried again.", tournament_id)
        row = Tournament.objects.filter(id=tournament_id)
        row.update(failures=F("failures") + 1, fault=log_context.describe(error), due_at=game_time.now())


@transaction.atomic
def _take_step(tournament_id: UUID) -> bool:
    """Do the first thing that needs doing. Return False if nothing does."""
    tournament = finding.lock(tournament_id)
    has_acted = _count_ended_games(tournament) or _stop_a_game(tournament)
    if not has_acted and tournament.status == TournamentStatus.RUNNING:
        has_acted = dealing.deal_some(tournament) or rounds.end_if_played(tournament)
    _save(tournament, has_more_to_do=has_acted)
    return has_acted


def _save(tournament: Tournament, *, has_more_to_do: bool) -> None:
    tournament.due_at = game_time.now() + task_queue.HEAD_START if has_more_to_do else None
    tournament.changed_at, tournament.failures, tournament.fault = timezone.now(), 0, ""
    tournament.save()


def _count_ended_games(tournament: Tournament) -> bool:
    games = tournament.games.filter(round=tournament.round, status__in=(Status.FINISHED, Status.CANCELLED))
    ended = list(games.filter(due_at__isnull=False).select_related("match_game__match").defer("snapshot"))
    for game in ended:
        rounds.count_game(tournament, game)
    Game.objects.filter(id__in=[game.id for game in ended]).update(due_at=None)
    return bool(ended)


def _stop_a_game(tournament: Tournament) -> bool:
    """End one game that must not go on, because the tournament is cancelled or an entrant has left."""
    games = tournament.games.filter(round=tournament.round, status__in=(Status.ACTIVE, Status.HALTED))
    if tournament.status != TournamentStatus.CANCELLED:
        left = EntrantState.LEFT
        games = games.filter(Q(match_game__match__first__state=left) | Q(match_game__match__second__state=left))
    if (game_id := games.values_list("id", flat=True).first()) is None:
        return False
    game = access.lock_game(game_id)
    if game.status == Status.ACTIVE and tournament.status != TournamentStatus.CANCELLED:
        _resign_the_leaver(game)
    # One that cannot be resigned is cancelled instead. Rather than being dealt anew, it then goes to who has stayed.
    if game.status in (Status.ACTIVE, Status.HALTED):
        seats.mark_cancelled(game)
    return True


def _resign_the_leaver(game: Game) -> None:
    states = [entrant.state for entrant in game.match_game.turn_order]
    try:
        moves.apply_move(game, states.index(EntrantState.LEFT), RESIGN, Mover.PLAYER)
    except DamagedGame as error:
        logger.error("Game %s cannot be resigned. %s", game.id, log_context.describe(error))
