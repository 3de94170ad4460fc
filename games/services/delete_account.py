"""Deleting an account. Its row stays, without anything personal, so that other people's games stay whole."""

from django.db import transaction
from django.utils import timezone

from games.models import Block, Letter, Player
from games.services.common import access
from games.services.withdrawal import withdraw


def delete_account(player: Player) -> None:
    # Leave the games while the token still works, so that a request which fails half-way can be sent again.
    withdraw(player, resigning=True)
    _erase(player)
    # The player may have joined a game in the meantime. Now that the account is erased, that can no longer happen.
    withdraw(player, resigning=True)


@transaction.atomic
def _erase(player: Player) -> None:
    (player,) = access.lock_players([player])
    for rows in (player.tokens, player.webhooks, player.inbox, player.blocks):
        rows.all().delete()
    Letter.objects.filter(player=player).delete()
    Block.objects.filter(blocked=player).delete()
    # A real user name cannot have brackets, so this one is free, and the old one becomes free too.
    player.username = f"[deleted {player.id}]"
    player.email = player.confirmed_email = ""
    player.orders, player.muted, player.known_addresses = {}, [], []
    player.is_active = player.bot = player.is_staff = player.is_superuser = False
    player.deleted_at = timezone.now()
    player.set_unusable_password()
    player.save()
