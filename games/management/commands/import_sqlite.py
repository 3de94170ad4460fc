from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder

from games.models import Heartbeat, Player

SOURCE = "sqlite_source"
ROWS_AT_ONCE = 1000


class Command(BaseCommand):
    # dumpdata and loaddata would not do: they cut times to milliseconds, and moves are ordered by their exact time.
    help = "Copies a stopped server's SQLite database into the empty PostgreSQL database of DATABASE_URL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database that is to be filled.")
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        source = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
        connections.settings[SOURCE] = connections.configure_settings({"default": source})["default"]
        try:
            call_command("migrate", interactive=False, verbosity=0)
            if _migrations(SOURCE) != _migrations("default"):
                raise CommandError(f"{file} is not from this version. Run `dominion serve` on it once, and stop it.")
            if Player.objects.exists():
                raise CommandError("The PostgreSQL database has players already. Give an empty one.")
            self.stdout.write(f"Copied {_copy_everything()} rows.")
        except DatabaseError as error:
            raise CommandError(f"Nothing was copied: {str(error).splitlines()[0]}") from None


def _migrations(database: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[database]).applied_migrations())


@transaction.atomic
def _copy_everything() -> int:
    # Remove what migrating, or an idle server, has put into the new database.
    ContentType.objects.all().delete()
    Heartbeat.objects.all().delete()
    # Foreign keys are checked at the commit, so the tables can be copied in any order.
    models, copied = apps.get_models(include_auto_created=True), 0
    for model in models:
        rows = model._base_manager.using(SOURCE).iterator()
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            copied += len(model._base_manager.using("default").bulk_create(batch))
    for statement in connection.ops.sequence_reset_sql(no_style(), models):
        connection.cursor().execute(statement)
    return copied
