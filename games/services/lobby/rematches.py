"""Playing again."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from games.models import Game, Player, Seat
from games.models.game import Status
from games.services.common import access
from games.services.common.access import Viewpoint
from games.services.common.errors import Forbidden
from games.services.lobby import creation, seats
from games.services.lobby.setups import Setup, Wanted


@transaction.atomic
def rematch(game_id: UUID, player: Player) -> Viewpoint:
    """The first to ask makes the new game and invites the others, who accept by asking too or by joining.

    Once that game has been cancelled or declined, the next to ask makes another.
    """
    old = access.visit(game_id, player, locked=True)
    if not old.takes_part:
        raise Forbidden("Only its players and its creator can ask for a game's rematch.")
    access.require_status(old.game, Status.SCORING, Status.FINISHED, to="ask for a rematch")
    made = [access.lock(game.id) for game in _rematches_of(old.game, player)]
    if (game := next((game for game in made if not _has_fallen_through(game)), None)) is not None:
        if game.status == Status.LOBBY and old.held:
            seats.take_seat(game, player)
        return Viewpoint(game, player)
    for declined in (game for game in made if game.status == Status.LOBBY):
        # All at once, as the order of locks asks.
        access.lock_players([*declined.people, *old.game.people])
        seats.close(declined, by=player)
    return Viewpoint(_open(old.game, player), player)


def standing_for(old: Game, player: Player) -> Game | None:
    """The game that asking for a rematch would lead to, unless that would make a new one."""
    return next((game for game in _rematches_of(old, player) if not _has_fallen_through(game)), None)


def _rematches_of(old: Game, player: Player) -> QuerySet[Game]:
    """The players share their rematches. An organiser has a part only in those that it has asked for."""
    made = old.rematches.exclude(status=Status.CANCELLED).defer("snapshot", "position").order_by("created_at", "id")
    return made if any(seat.player == player for seat in old.roster) else made.filter(creator=player)


def _has_fallen_through(game: Game) -> bool:
    seated = {seat.player_id for seat in game.roster}
    return game.status == Status.CANCELLED or not seated.issuperset(game.leavers)


def _open(old: Game, asker: Player) -> Game:
    fresh = access.lock_caller_and(asker, old.people)
    new_seats = [creation.seat_for(fresh[s.player_id], asker) if s.player_id else Seat(bot=s.bot) for s in old.roster]
    # An organiser's tag marks a fixture, and a game that its players add is none.
    organised = all(seat.player != old.creator for seat in old.roster)
    setup = Setup(
        seats=[Wanted("me" if seat.player == asker else seat.kind) for seat in new_seats],
        kingdom=old.kingdom,
        rules=old.rules,
        # A seed of the creator's has put the seats in this order already.
        seat_order="random" if old.random_order and not old.seed_given else "given",
        rated=old.rated,
        public=old.public,
        seconds_to_move=old.seconds_to_move,
        tag="" if organised and asker != old.creator else old.tag,
        seed=old.seed if old.seed_given else None,
        position=old.position,
    )
    return creation.open_game(asker, setup, new_seats, rematch_of=old)
