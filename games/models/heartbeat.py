from django.db import models
from django.db.models import Q


class Heartbeat(models.Model):
    """One row: when a web process was last known to reach the database, so that people could move."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="heartbeat_is_single")]

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
