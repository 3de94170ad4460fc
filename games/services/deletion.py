"""Closing an account. Its row stays, without anything personal, so that other people's games stay whole."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.models import Letter, Player
from games.models.game import Status
from games.services import access, faults, listing, lobby, play
from games.services.errors import Unreadable


def delete_account(player: Player) -> None:
    # First while the token still works, so that a request which dies half-way can be sent again.
    _withdraw_from_games(player)
    _erase(player)
    # Again for a game that was joined in between. From here on none can be.
    _withdraw_from_games(player)


def _withdraw_from_games(player: Player) -> None:
    """One transaction a game, to keep to the order of locks. A halted game resigns the seat when it is resumed."""
    running = listing.games_of(player, running=True).filter(status__in=[Status.LOBBY, Status.ACTIVE])
    for game_id in list(running.values_list("id", flat=True)):
        try:
            _withdraw(game_id, player)
        except Unreadable as error:
            # A snapshot that cannot be read must not keep anyone from leaving.
            faults.halt(game_id, error)


@transaction.atomic
def _withdraw(game_id: UUID, player: Player) -> None:
    game = access.lock(game_id)
    if game.status != Status.LOBBY:
        play.resign_everywhere(game, player)
    elif game.creator == player:
        lobby.close(game)
    else:
        for seat in game.roster:
            if seat.player == player:
                lobby.vacate(game, seat)


@transaction.atomic
def _erase(player: Player) -> None:
    (player,) = access.lock_players([player])
    for rows in (player.tokens, player.webhooks, player.inbox):
        rows.all().delete()
    Letter.objects.filter(player=player).delete()
    # No real name has brackets, so this one takes none away.
    player.username = f"[deleted {player.id}]"
    player.email = player.confirmed_email = ""
    player.orders, player.muted = {}, []
    player.is_active = player.is_staff = player.is_superuser = False
    player.deleted_at = timezone.now()
    player.set_unusable_password()
    player.save()
