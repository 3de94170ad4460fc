"""`dominion verify`: replays records of games, and checks that their moves lead to the outcomes that they state."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from config.commands.json_files import read_documents, reporting_errors_in
from engine import verify
from engine.names import plural
from engine.verification import refuse_other_json

MAX_RECORD_CHARACTERS = 8_000_000


def run(arguments: Namespace) -> None:
    verified = 0
    for place, record in read_records(arguments.file):
        with reporting_errors_in(place):
            verify(record)
        verified += 1
    print(f"{arguments.file}: {plural(verified, 'record')} verified.")


def read_records(path: Path) -> Iterator[tuple[str, object]]:
    """Each record with its place."""
    for place, document in read_documents(path, MAX_RECORD_CHARACTERS):
        with reporting_errors_in(place):
            refuse_other_json(document)
        yield place, document
