"""JSON files as people save them. Whatever is wrong with one becomes a line that names the file."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from config.commands.errors import CommandFailed
from engine import InvalidInput
from engine.formats.parsing import parse_json


@contextmanager
def blaming(place: object) -> Iterator[None]:
    try:
        yield
    except InvalidInput as error:
        raise CommandFailed(f"{place}: {error}") from None
    except UnicodeDecodeError as error:
        raise CommandFailed(f"{place}: The file is not whole {error.encoding} text.") from None
    except OSError as error:
        raise CommandFailed(f"{place}: {error.strerror}.") from None


def read_document(path: Path, limit: int) -> object:
    with blaming(path), _open(path) as file:
        return _parse(file.read(limit + 1), limit)


def read_documents(path: Path, limit: int) -> Iterator[tuple[str, object]]:
    """A file's one document, the entries of its array, or its documents of a line each, each with its place."""
    with blaming(path), _open(path) as file:
        head = file.read(limit + 1)
        if not _starts_with_a_whole_line(head):
            if not isinstance(document := _parse(head, limit), list):
                yield str(path), document
            elif not document:
                raise InvalidInput("", "min_length", "The array is empty.")
            else:
                yield from ((f"{path}, entry {index}", entry) for index, entry in enumerate(document))
            return
        lines = chain(io.StringIO(head + file.readline(limit + 1)), iter(lambda: file.readline(limit + 1), ""))
        for number, line in enumerate(lines, 1):
            if line.strip():
                yield f"{path}, line {number}", _parse(line.rstrip("\n"), limit, number)


def _starts_with_a_whole_line(text: str) -> bool:
    """In a single document, no line that ends an object is followed by one that starts an object."""
    first, _, rest = text.lstrip().partition("\n")
    return first.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _open(path: Path) -> io.TextIOWrapper:
    file = path.open("rb")
    # Bytes that are not text are let through for now, so that the fault can be given its line.
    return io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), errors="surrogateescape")


def _parse(text: str, limit: int, first_line: int = 1) -> object:
    if len(text) > limit:
        raise InvalidInput("", "too_large", f"The JSON from line {first_line} is longer than {limit:,} characters.")
    if stray := re.search("[\udc80-\udcff]", text):
        line = first_line + text.count("\n", 0, stray.start())
        raise InvalidInput("", "malformed", f"Line {line} is not Unicode text. Save the file as UTF-8.")
    return parse_json(text, first_line)
