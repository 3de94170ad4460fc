"""What has happened in a game. Rows are only ever added: a database trigger refuses to rewrite them."""

from typing import Any, NoReturn, TypeVar

from django.db import IntegrityError, models
from django.db.models import F, Q

import engine
from engine.moves import MOVE_TYPES
from engine.record import RESIGN
from games.models.game import Game
from games.models.packed import PackedJSONField

Row = TypeVar("Row", bound=models.Model)


def _refuse_deletion(*args: Any, **kwargs: Any) -> NoReturn:
    raise IntegrityError("A game's history is append-only.")


class HistoryQuerySet(models.QuerySet[Row]):
    # The trigger does not refuse deletions, because on SQLite that would also break `manage.py flush`.
    delete = _refuse_deletion


class Mover(models.TextChoices):
    """Who or what made a move for its seat. `ORDER` is one of the player's standing orders."""

    PLAYER = "player"
    ORDER = "order"
    BOT = "bot"
    TIMEOUT = "timeout"
    ADMIN = "admin"
    MOVE_LIMIT = "move_limit"
    ORGANISER = "organiser"


class Move(models.Model):
    """One move or resignation. A move that is taken back keeps its row, marked `undone`."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField()
    decision = models.CharField(max_length=32, blank=True, help_text="Empty for a resignation.")
    type = models.CharField(max_length=16, choices=[(name, name) for name in (*MOVE_TYPES, RESIGN.type)])
    card = models.CharField(max_length=40, blank=True)
    choice = models.JSONField(default=list, blank=True)
    by = models.CharField(max_length=16, choices=Mover)
    at = models.DateTimeField()
    undone = models.BooleanField(default=False)

    # What an undo needs.
    reversible = models.BooleanField(default=False, help_text="Whether it can be taken back while it is the last.")
    cursor = models.PositiveIntegerField(default=0, help_text="The number of the last event before it.")
    deadline = models.DateTimeField(null=True, blank=True, help_text="The seat's deadline when it was made.")

    objects = HistoryQuerySet.as_manager()
    delete = _refuse_deletion

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="move_number_unique"),
            models.UniqueConstraint(
                fields=["game", "decision"], condition=~Q(decision=""), name="move_once_a_decision"
            ),
            models.CheckConstraint(
                condition=Q(type=RESIGN.type, decision="") | Q(type__in=list(MOVE_TYPES)) & ~Q(decision=""),
                name="move_answers_a_decision",
            ),
            models.CheckConstraint(condition=Q(by__in=Mover.values), name="move_by_known"),
        ]

    def __str__(self) -> str:
        return f"Move {self.number}"

    @property
    def as_made(self) -> engine.Move:
        """The move as the engine takes it."""
        return engine.Move(self.type, self.card, tuple(self.choice))


class EventBatch(models.Model):
    """The events of one move or other change, secrets included, numbered from `first` to `last`."""

    pk = models.CompositePrimaryKey("game", "last")
    game = models.ForeignKey(Game, models.PROTECT, related_name="event_batches", db_index=False)
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField()
    events = PackedJSONField()

    objects = HistoryQuerySet.as_manager()
    delete = _refuse_deletion

    class Meta:
        verbose_name_plural = "event batches"
        constraints = [
            models.CheckConstraint(condition=Q(first__gte=1, last__gte=F("first")), name="event_batch_not_empty"),
        ]

    def __str__(self) -> str:
        return f"Events {self.first} to {self.last}"
