"""Signs of life from the parts of the server."""

from datetime import datetime, timedelta

from django.db import models


class Heartbeat(models.Model):
    """When a part of the server was last known to work."""

    class Part(models.TextChoices):
        # A web process has written to the database, so people could move.
        WEB = "web"
        SWEEP = "sweep"

    part = models.CharField(primary_key=True, max_length=16, choices=Part)
    at = models.DateTimeField()
    downtime = models.DurationField[timedelta, timedelta](
        default=timedelta(), help_text="The length of all outages until then, added up."
    )
    filler = models.BinaryField(default=b"", help_text="Written after a failure, to see whether the disk has room.")

    def __str__(self) -> str:
        return f"{self.part} at {self.at}"

    @classmethod
    def last(cls, part: Part) -> datetime | None:
        return cls.objects.filter(part=part).values_list("at", flat=True).first()
