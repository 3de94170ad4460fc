"""What players are told: their inbox, and the webhook deliveries and mails that pass it on."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import Game
from games.models.player import Player
from games.models.tournament import Tournament

# What the API shows as the `game` of an item about a tournament. Clients rely on that field always being a UUID.
NO_GAME = uuid.UUID(int=0)
LONGEST_REASON = 200


class Notice(models.TextChoices):
    """The types of inbox item."""

    INVITED = "invited"
    DECLINED = "declined"
    PLAYER_LEFT = "player_left"
    GAME_STARTED = "game_started"
    YOUR_MOVE = "your_move"
    DEADLINE_NEAR = "deadline_near"
    GAME_FINISHED = "game_finished"
    GAME_CANCELLED = "game_cancelled"
    TOURNAMENT_INVITED = "tournament_invited"
    TOURNAMENT_STARTED = "tournament_started"
    TOURNAMENT_ROUND = "tournament_round"
    TOURNAMENT_FINISHED = "tournament_finished"
    TOURNAMENT_CANCELLED = "tournament_cancelled"


class Inbox(models.Model):
    """The counter that numbers a player's inbox items.

    It has a table of its own, because as a column of `Player` it could be set back by saving an outdated copy.
    """

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    last_seq = models.PositiveBigIntegerField(default=0)

    class Meta:
        verbose_name_plural = "inboxes"

    def __str__(self) -> str:
        return f"Inbox of {self.player}"


class InboxItem(models.Model):
    """One piece of news for a player, about a game or a tournament. `by` is the player who caused it, if one did."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="inbox", db_index=False)
    seq = models.PositiveBigIntegerField()
    type = models.CharField(max_length=24, choices=Notice)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False, null=True, blank=True)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+", db_index=False, null=True, blank=True)
    round = models.PositiveSmallIntegerField(null=True, blank=True, help_text="The tournament's, at that time.")
    reason = models.CharField(max_length=LONGEST_REASON, blank=True, help_text="What `by` gave for leaving.")
    by = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False, null=True, blank=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "seq"], name="inbox_seq_unique")]

    def __str__(self) -> str:
        return f"{self.type} (item {self.seq})"

    def to_json(self) -> dict[str, object]:
        return {
            "seq": self.seq,
            "type": self.type,
            "player": self.player.name,
            "by": self.by.name if self.by else None,
            "game": str(self.game_id or NO_GAME),
            "tournament": str(self.tournament_id) if self.tournament_id else None,
            "round": self.round,
            "reason": self.reason or None,
            "at": self.at.isoformat().replace("+00:00", "Z"),
        }


class Webhook(models.Model):
    """A URL to which a player's inbox items are posted."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="webhooks")
    url = models.CharField(max_length=2000)
    secret = models.CharField(max_length=64, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    active = models.BooleanField(default=True)
    paused = models.BooleanField(default=False, help_text="Not active since the password changed.")
    failing_since = models.DateTimeField(null=True, blank=True)
    last_error = models.TextField(blank=True, help_text="Empty if the last try succeeded.")
    busy_until = models.DateTimeField(default=timezone.now, help_text="Until then, only one worker may post.")
    resting_until = models.DateTimeField(null=True, blank=True, help_text="The receiver has asked for a pause.")

    def __str__(self) -> str:
        return f"Webhook {self.pk}"


class Outgoing(models.Model):
    """Something to send, which is tried until it arrives or is given up. After that, `try_at` and `due_at` are null."""

    try_at = models.DateTimeField(null=True, blank=True, help_text="The earliest time for the next try.")
    due_at = models.DateTimeField(null=True, blank=True, help_text="When the sweep is next to queue a task for it.")
    failures = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True, help_text="Empty if the last try succeeded.")

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="%(class)s_due")]
        constraints = [
            models.CheckConstraint(
                condition=Q(try_at=None, due_at=None) | Q(try_at__isnull=False, due_at__isnull=False),
                name="%(class)s_is_due_until_done",
            )
        ]


class Delivery(Outgoing):
    """One inbox item on its way to one webhook."""

    message_id = models.UUIDField(default=uuid.uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    item = models.ForeignKey(InboxItem, models.CASCADE, related_name="+")

    class Meta(Outgoing.Meta):
        verbose_name_plural = "deliveries"
        indexes = [*Outgoing.Meta.indexes, models.Index(fields=["webhook", "try_at"], name="delivery_by_webhook")]

    def __str__(self) -> str:
        return f"Delivery {self.pk}"


class Letter(Outgoing):
    """A mail that has yet to be sent. Its text is written only on sending, so that no secret link is stored."""

    class Kind(models.TextChoices):
        NOTICE = "notice"
        CONFIRMATION = "confirmation"
        PASSWORD_RESET = "password_reset"

    kind = models.CharField(max_length=16, choices=Kind)
    address = models.EmailField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", null=True, blank=True)
    item = models.ForeignKey(InboxItem, models.CASCADE, related_name="+", null=True, blank=True)

    def __str__(self) -> str:
        return f"Letter {self.pk}"
