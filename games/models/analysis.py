"""The expert's analysis of a game."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import Game
from games.models.packed import PackedJSONField
from games.models.player import Player


class AnalysisStatus(models.TextChoices):
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"


class Analysis(models.Model):
    """It is made once, and then shown to everyone who may see the game."""

    game = models.OneToOneField(Game, models.PROTECT, related_name="+")
    status = models.CharField(max_length=16, choices=AnalysisStatus, default=AnalysisStatus.WAITING)
    asked_by = models.ForeignKey(Player, models.PROTECT, related_name="analyses")
    asked_at = models.DateTimeField(default=timezone.now)
    result = PackedJSONField(default=dict)

    due_at = models.DateTimeField(null=True, blank=True, help_text="When the sweep is next to queue a task for it.")
    busy_until = models.DateTimeField(default=timezone.now, help_text="Until then, other workers leave it alone.")
    failures = models.PositiveSmallIntegerField(default=0)
    fault = models.TextField(blank=True, help_text="Why the last try failed.")

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="analysis_due")]
        constraints = [
            models.CheckConstraint(
                condition=Q(status=AnalysisStatus.WAITING, due_at__isnull=False)
                | Q(status__in=[AnalysisStatus.DONE, AnalysisStatus.FAILED], due_at=None),
                name="analysis_is_due_while_waiting",
            )
        ]

    def __str__(self) -> str:
        return f"Analysis of {self.game_id}"
