from typing import ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower

validate_username = RegexValidator(r"^[A-Za-z0-9_-]{3,30}\Z", "A user name is 3 to 30 ASCII letters, digits, _ or -.")


class PlayerManager(UserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.alias(folded=Lower("username")).get(folded=(username or "").lower())


class Player(AbstractUser):
    username = models.CharField(max_length=30, unique=True, validators=[validate_username])

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="player_name_unique_in_any_case",
                violation_error_message="That user name is taken.",
            )
        ]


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
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"
