"""Playing again."""

from uuid import UUID

from django.db import transaction

from games.models import Game, Player, Seat
from games.models.game import Status
from games.services import access, creation, lobby
from games.services.access import Viewpoint
from games.services.errors import Forbidden
from games.services.setups import Setup, Wanted


@transaction.atomic
def rematch(game_id: UUID, player: Player) -> Viewpoint:
    """The first to ask makes the new game and invites the others, who accept by asking too or by joining."""
    old = access.visit(game_id, player, locked=True)
    if not old.takes_part:
        raise Forbidden("Only its players and its creator can ask for a game's rematch.")
    access.require_status(old.game, Status.SCORING, Status.FINISHED, to="ask for a rematch")
    made = Game.objects.filter(rematch_of=old.game).values_list("id", flat=True).first()
    if made is None:
        return Viewpoint(_open(old.game, player), player)
    game = access.lock(made)
    if game.status == Status.LOBBY and old.held and player.id not in game.leavers:
        lobby.take_seat(game, player)
    return access.admit(game, player, as_guest=game.snapshot is None)


def _open(old: Game, asker: Player) -> Game:
    fresh = access.lock_caller_and(asker, old.people)
    seats = [creation.seat_for(fresh[s.player_id], asker) if s.player_id else Seat(bot=s.bot) for s in old.roster]
    setup = Setup(
        seats=[Wanted("me" if seat.player == asker else seat.kind) for seat in seats],
        kingdom=old.kingdom,
        rules=old.rules,
        # A seed of the creator's has put the seats in this order already.
        seat_order="random" if old.random_order and not old.seed_given else "given",
        rated=old.rated,
        public=old.public,
        seconds_to_move=old.seconds_to_move,
        tag=old.tag,
        seed=old.seed if old.seed_given else None,
        position=old.position,
    )
    # An organiser's game stays the organiser's.
    organised = fresh[old.creator_id].is_active and all(seat.player != old.creator for seat in seats)
    return creation.open_game(old.creator if organised else asker, setup, seats, rematch_of=old)
