"""Blocking and unblocking another player."""

from django.db import transaction

from engine import InvalidInput
from games.models import Block, Player, Seat
from games.models.game import SeatState
from games.models.tournament import EntrantState
from games.services.accounts import accounts
from games.services.common import access, quotas
from games.services.lobby import seats
from games.services.play import listing
from games.services.tournaments import entries


def block(player: Player, username: str) -> Block:
    """Block someone, and decline the invitations that they have sent already."""
    added = _add(player, accounts.named(username))
    lobbies = listing.games_of(player, running=True).filter(creator=added.blocked)
    for seat in Seat.objects.filter(game__in=lobbies.values("id"), player=player, state=SeatState.INVITED):
        seats.decline(seat.game_id, player)
    for entrant in player.entries.filter(state=EntrantState.INVITED, tournament__organiser=added.blocked):
        entries.decline(entrant.tournament_id, player)
    return added


@transaction.atomic
def _add(player: Player, other: Player) -> Block:
    if other == player:
        raise InvalidInput("name", "invalid", "You cannot block yourself.")
    player = access.lock_caller(player)
    if earlier := player.blocks.filter(blocked=other).first():
        return earlier
    quotas.check_blocks(player)
    return player.blocks.create(blocked=other)


def unblock(player: Player, username: str) -> None:
    player.blocks.filter(blocked=accounts.named(username)).delete()
