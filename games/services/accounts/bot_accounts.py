"""Accounts that a program runs, and whether that program is online."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Player
from games.models.player import ONLINE_FOR

# A busy bot waits on its inbox after every move. This keeps that from costing a write each time.
NOTED_EVERY = timedelta(seconds=5)


def note_waiting(player: Player) -> None:
    """Call this when a player waits on their inbox, and at least once a minute for as long as they do."""
    now = timezone.now()
    if player.bot and (player.waited_at is None or abs(now - player.waited_at) >= NOTED_EVERY):
        Player.objects.filter(id=player.id).update(waited_at=now)


def select(*, only_online: bool) -> QuerySet[Player]:
    accounts = Player.objects.filter(bot=True, is_active=True).select_related("standing")
    return accounts.filter(waited_at__gte=timezone.now() - ONLINE_FOR) if only_online else accounts
