"""Accounts, with their ratings, their tokens, and whom they have blocked."""

from datetime import timedelta
from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from bots import BOTS
from engine.names import to_id

# A bot account counts as online for this long after it has waited on its inbox.
ONLINE_FOR = timedelta(minutes=2)

validate_username = RegexValidator(r"^[A-Za-z0-9_-]{3,30}\Z", "A user name is 3 to 30 ASCII letters, digits, _ or -.")


def validate_not_a_bot(username: str) -> None:
    if to_id(username) in BOTS:
        raise ValidationError(f"{username} is the name of a bot.", "bot_name")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.named(username or "").get()

    def named(self, username: str) -> models.QuerySet["Player"]:
        """The player with this name in any letter case, unless the account is deleted."""
        # PostgreSQL refuses to even look for text with a NUL in it.
        if "\x00" in username:
            return self.none()
        return self.alias(folded=Lower("username")).filter(folded=username.lower(), deleted_at=None)


class Player(AbstractUser):
    username = models.CharField(max_length=30, unique=True, validators=[validate_username, validate_not_a_bot])
    confirmed_email = models.EmailField(blank=True, help_text="Mail goes out only while `email` is this address.")
    muted = models.JSONField(default=list, blank=True, help_text="The types of inbox item that are not mailed.")
    orders = models.JSONField(default=dict, blank=True, help_text="The standing orders that differ from the default.")
    known_addresses = models.JSONField(default=list, blank=True, help_text="Digests of where it has signed in from.")
    bot = models.BooleanField(default=False, help_text="Whether its owner says that a program runs it.")
    waited_at = models.DateTimeField(null=True, blank=True, help_text="When a bot account last waited on its inbox.")
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        indexes = [
            models.Index(Lower("confirmed_email"), name="player_by_address"),
            models.Index(fields=["username"], condition=models.Q(bot=True), name="player_bots"),
        ]
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="player_name_unique_in_any_case",
                violation_error_message="That user name is taken.",
            )
        ]

    @property
    def name(self) -> str:
        """The name that other players see."""
        return "[deleted]" if self.deleted_at else self.username

    @property
    def email_confirmed(self) -> bool:
        return bool(self.email) and self.email == self.confirmed_email

    @property
    def online(self) -> bool:
        """Only ever true for a bot account. Nobody is told when a person is online."""
        return self.bot and self.waited_at is not None and timezone.now() - self.waited_at <= ONLINE_FOR


class Block(models.Model):
    """`player` wants no invitations from `blocked`, nor to have them join what `player` has made."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "blocked"], name="block_unique")]

    def __str__(self) -> str:
        return f"{self.player} has blocked {self.blocked}"


class Standing(models.Model):
    """A player's rating and record, from their first finished game on. Only scoring writes it."""

    # openskill gives a newcomer a skill (`mu`) of 25. Times this, that is the 1500 which players know from chess.
    POINTS_PER_SKILL = 60

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="standing")
    mu = models.FloatField(default=25.0)
    sigma = models.FloatField(default=25 / 3)
    rated_games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0, help_text="Shared first places.")
    losses = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-mu", "player"], condition=models.Q(rated_games__gt=0), name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.player}: {self.rating}"

    @property
    def rating(self) -> int:
        return round(self.mu * self.POINTS_PER_SKILL)

    @property
    def deviation(self) -> int:
        return round(self.sigma * self.POINTS_PER_SKILL)

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


class Token(models.Model):
    """A bearer token, of which only the SHA-256 is kept. It is random, so a slow hash would add nothing."""

    class Scope(models.TextChoices):
        READ = "read"
        PLAY = "play"
        ACCOUNT = "account"

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=64, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    scopes = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"
