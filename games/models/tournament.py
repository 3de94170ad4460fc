"""Tournaments. A round pairs the entrants in *matches*, and a match is one or more games between the same two."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from games.models.game import Game
from games.models.player import Player

LONGEST_NAME = 100


class Format(models.TextChoices):
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"
    KNOCKOUT = "knockout"


class TournamentStatus(models.TextChoices):
    SIGNUP = "signup"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNFINISHED = (TournamentStatus.SIGNUP, TournamentStatus.RUNNING)


class EntrantState(models.TextChoices):
    INVITED = "invited"
    PLAYING = "playing"
    # Left after the start, and so is still in the standings.
    LEFT = "left"
    # Declined, left before the start, or had not accepted by then.
    ABSENT = "absent"


class Outcome(models.TextChoices):
    """Which of a match's two entrants has won a game. It is `NOBODY` if both had left before it."""

    FIRST = "first"
    SECOND = "second"
    SHARED = "shared"
    NOBODY = "nobody"


class Tournament(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=LONGEST_NAME)
    organiser = models.ForeignKey(Player, models.PROTECT, related_name="tournaments")
    status = models.CharField(max_length=16, choices=TournamentStatus, default=TournamentStatus.SIGNUP)
    format = models.CharField(max_length=16, choices=Format)
    games_per_match = models.PositiveSmallIntegerField()
    public = models.BooleanField()
    invite_code = models.CharField(max_length=32, blank=True)
    game_options = models.JSONField(blank=True, help_text="For every game, as the organiser gave them.")
    same_kingdoms = models.BooleanField()
    kingdom_seed = models.CharField(max_length=64, help_text="Picks the kingdoms. It has no part in any shuffle.")
    rounds = models.PositiveSmallIntegerField(null=True, blank=True, help_text="How many there are to be.")
    round = models.PositiveSmallIntegerField(default=0, help_text="The one being played, or 0 before the start.")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    due_at = models.DateTimeField(null=True, blank=True, help_text="When the sweep is next to queue a task for it.")
    failures = models.PositiveIntegerField(default=0, help_text="Failed tasks since the last change.")
    fault = models.TextField(blank=True, help_text="Why the last task failed.")

    class Meta:
        indexes = [
            models.Index(fields=["-created_at"], condition=Q(public=True), name="tournament_public"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(status__in=TournamentStatus.values), name="tournament_status_known"),
            models.CheckConstraint(condition=Q(format__in=Format.values), name="tournament_format_known"),
        ]

    def __str__(self) -> str:
        return self.name

    @cached_property
    def roster(self) -> list["Entrant"]:
        """All entrants, the absent too, with their players. They are read once, and then kept with this object."""
        return list(self.entrants.select_related("player"))

    @property
    def competitors(self) -> list["Entrant"]:
        """The entrants who are in the standings."""
        return [entrant for entrant in self.roster if entrant.state in (EntrantState.PLAYING, EntrantState.LEFT)]

    def entrant_of(self, player: Player | None) -> "Entrant | None":
        return next((entrant for entrant in self.roster if player and entrant.player_id == player.id), None)


class Entrant(models.Model):
    """A player or a built-in bot in a tournament. `number` is the order of entry, which is also the seeding."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants", db_index=False)
    number = models.PositiveIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries", null=True, blank=True)
    bot = models.CharField(max_length=30, blank=True)
    state = models.CharField(max_length=16, choices=EntrantState)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="entrant_number_unique"),
            models.UniqueConstraint(fields=["tournament", "player"], name="entrant_player_unique"),
            models.CheckConstraint(
                condition=Q(player__isnull=False, bot="") | Q(player=None) & ~Q(bot=""), name="entrant_is_player_or_bot"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} in {self.tournament}"

    @property
    def kind(self) -> str:
        return "bot" if self.bot else "player"

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.bot

    @property
    def is_program(self) -> bool:
        return self.player.bot if self.player else True


class Match(models.Model):
    """Two entrants in one round. `first` goes first in the odd-numbered games. Without a `second`, it is a bye."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    second = models.ForeignKey(Entrant, models.CASCADE, related_name="+", null=True, blank=True)

    class Meta:
        verbose_name_plural = "matches"
        ordering = ["round", "number"]
        constraints = [models.UniqueConstraint(fields=["tournament", "round", "number"], name="match_number_unique")]

    def __str__(self) -> str:
        return f"Match {self.number} of round {self.round}"

    @property
    def entrants(self) -> list[Entrant]:
        return [self.first, self.second] if self.second else [self.first]


class MatchGame(models.Model):
    """One of the games that a match is to have, numbered from 1. They are added when the match's round begins.

    With neither a `game` nor an `outcome`, it has yet to be dealt, or dealt anew. With an `outcome` but no `game`, it
    was decided without play, because an entrant had left.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveSmallIntegerField()
    game = models.OneToOneField(Game, models.PROTECT, related_name="match_game", null=True, blank=True)
    outcome = models.CharField(max_length=16, choices=Outcome, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="match_game_number_unique")]

    def __str__(self) -> str:
        return f"Game {self.number} of {self.match}"

    @property
    def turn_order(self) -> list[Entrant]:
        return self.match.entrants if self.number % 2 else self.match.entrants[::-1]
