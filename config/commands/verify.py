from argparse import Namespace

from config.commands.files import blaming, read_documents
from engine import verify
from engine.names import plural

MAX_RECORD = 8_000_000


def run(arguments: Namespace) -> None:
    verified = 0
    for place, record in read_documents(arguments.file, MAX_RECORD):
        with blaming(place):
            verify(record)
        verified += 1
    print(f"{arguments.file}: {plural(verified, 'record')} verified.")
