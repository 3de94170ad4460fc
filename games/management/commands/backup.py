from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError, connection


class Command(BaseCommand):
    help = "Copies the SQLite database to a new file, as it is at one moment. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, file: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This is for SQLite. Back PostgreSQL up with pg_dump.")
        if not connection.introspection.table_names():
            raise CommandError(f"{connection.settings_dict['NAME']} is empty. Is DOMINION_DATA_DIR the server's?")
        try:
            file.touch(0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot make {file}: {error.strerror}.") from None
        try:
            connection.cursor().execute("VACUUM INTO %s", [str(file)])
        except DatabaseError as error:
            file.unlink()
            raise CommandError(f"The backup failed: {error}.") from None
        self.stdout.write(f"Wrote {file}.")
