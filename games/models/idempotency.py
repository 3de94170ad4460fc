"""The `Idempotency-Key` headers that players have sent."""

from django.db import models
from django.utils import timezone

from games.models.game import Game
from games.models.player import Player
from games.models.tournament import Tournament


class IdempotencyKey(models.Model):
    """Remembers the game or the tournament that a request made or changed. `key` and `request` are SHA-256 digests."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    request = models.CharField(max_length=64)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False, null=True, blank=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False, null=True, blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="idempotency_key_unique")]

    def __str__(self) -> str:
        return self.key
