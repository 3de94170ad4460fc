"""Rematches: a new game with the same seats and options as one that is over."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from engine.rules import REVISION
from games.models import Game, Player, Seat
from games.models.game import Status
from games.services.common import access
from games.services.common.access import Viewpoint
from games.services.common.errors import Forbidden
from games.services.lobby import creation, seats
from games.services.lobby.setups import Setup, WantedSeat


@transaction.atomic
def rematch(game_id: UUID, player: Player) -> Viewpoint:
    """The first to ask makes the new game and invites the others, who accept by asking too or by joining.

    Once that game has been cancelled or declined, the next to ask makes another.
    """
    old = access.viewpoint_of(game_id, player, locked=True)
    if not old.takes_part:
        raise Forbidden("Only its players and its creator can ask for a game's rematch.")
    if old.game.is_opened_record:
        raise Forbidden("A game that was opened from a record has no rematch. Play on `from` its move 0 instead.")
    access.require_status(old.game, Status.SCORING, Status.FINISHED, to="ask for a rematch")
    rematches = [access.lock_game(game.id) for game in _rematches_of(old.game, player)]
    if (game := next((game for game in rematches if not _has_fallen_through(game)), None)) is not None:
        if game.status == Status.LOBBY and old.own_seats:
            seats.take_seat(game, player)
        return Viewpoint(game, player)
    for declined in (game for game in rematches if game.status == Status.LOBBY):
        # The players of both games are locked in one call, as `access` requires.
        access.lock_players([*declined.people, *old.game.people])
        seats.mark_cancelled(declined, by=player)
    return Viewpoint(_create_rematch(old.game, player), player)


def current_rematch(old: Game, player: Player) -> Game | None:
    """The game that asking for a rematch would lead to, unless that would make a new one."""
    return next((game for game in _rematches_of(old, player) if not _has_fallen_through(game)), None)


def _rematches_of(old: Game, player: Player) -> QuerySet[Game]:
    """Those in which `player` has a part: all if it had a seat, and otherwise only those that it has asked for."""
    rematches = (
        old.rematches.exclude(status=Status.CANCELLED)
        .defer("snapshot", "position", "lead_in")
        .order_by("created_at", "id")
    )
    return rematches if any(seat.player == player for seat in old.roster) else rematches.filter(creator=player)


def _has_fallen_through(game: Game) -> bool:
    """Whether it was cancelled, or someone has left its lobby and not come back."""
    seated = {seat.player_id for seat in game.roster}
    return game.status == Status.CANCELLED or not seated.issuperset(game.leavers)


def _create_rematch(old: Game, asker: Player) -> Game:
    locked = access.lock_caller_and(asker, old.people)
    new_seats = [
        creation.seat_for(locked[seat.player_id], asker) if seat.player_id else Seat(bot=seat.bot)
        for seat in old.roster
    ]
    # A creator without a seat is an organiser, whose tag marks the games that it has set. A rematch that the players
    # add by themselves is not one of those.
    has_organiser = all(seat.player != old.creator for seat in old.roster)
    setup = Setup(
        seats=[WantedSeat("me" if seat.player == asker else seat.kind) for seat in new_seats],
        kingdom=old.kingdom,
        rules=old.rules,
        # With a given seed, the seats have been shuffled once already. To shuffle again would change the game.
        seat_order="random" if (old.random_order or old.tournament_id) and not old.seed_given else "given",
        rated=old.rated,
        public=old.public,
        seconds_to_move=old.seconds_to_move,
        time_bank=old.time_bank,
        tag="" if has_organiser and asker != old.creator else old.tag,
        seed=old.seed if old.seed_given else None,
        position=old.position,
        lead_in=old.lead_in,
        revision=old.revision if old.lead_in else REVISION,
    )
    return creation.open_game(asker, setup, new_seats, rematch_of=old)
