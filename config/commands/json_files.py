"""Reads the JSON files that commands are given: strategies and records of games.

A file may be in any Unicode encoding, and have any line ends. Whatever is wrong with it becomes a `CommandFailed` that
names the file. No more than `max_characters` is parsed at once, so a huge file cannot use up the memory.
"""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from config.commands.errors import CommandFailed
from engine import InvalidInput
from engine.formats.parsing import parse_json

# The first character of a JSON text shows its encoding, and takes at most this many bytes.
BYTES_THAT_SHOW_THE_ENCODING = 4
# What Python's "surrogateescape" puts in place of a byte that it cannot decode.
UNDECODED_BYTE = re.compile("[\udc80-\udcff]")


@contextmanager
def reporting_errors_in(place: str | Path) -> Iterator[None]:
    """Turn bad input, or a failure to read, into a `CommandFailed` whose message starts with `place`."""
    try:
        yield
    except InvalidInput as error:
        raise CommandFailed(f"{place}: {error}") from None
    except UnicodeDecodeError as error:
        raise CommandFailed(f"{place}: The file is not whole {error.encoding} text.") from None
    except OSError as error:
        raise CommandFailed(f"{place}: {error.strerror}.") from None


def read_documents(path: Path, max_characters: int) -> Iterator[tuple[str, object]]:
    """Read a file that holds one document, an array of documents, or one document a line.

    Each comes with its place, such as "games.jsonl, line 3", for use in messages.
    """
    with reporting_errors_in(path), open_as_text(path) as file:
        beginning = file.read(max_characters + 1)
        if _has_one_document_a_line(beginning):
            for number, line in enumerate(_all_lines(beginning, file, max_characters), start=1):
                if line.strip():
                    yield f"{path}, line {number}", parse_text(line.rstrip("\n"), max_characters, first_line=number)
            return
        document = parse_text(beginning, max_characters)
        if document == []:
            raise InvalidInput("", "min_length", "The array is empty.")
        if isinstance(document, list):
            for index, entry in enumerate(document):
                yield f"{path}, entry {index}", entry
        else:
            yield str(path), document


def _has_one_document_a_line(text: str) -> bool:
    """Within a single document there would be a comma between the end of one object and the start of the next."""
    first_line, _, rest = text.lstrip().partition("\n")
    return first_line.rstrip().endswith("}") and rest.lstrip().startswith("{")


def _all_lines(beginning: str, file: io.TextIOWrapper, max_characters: int) -> Iterator[str]:
    """The lines of a file whose `beginning` has already been read. It may be a pipe, which cannot be rewound."""
    rest_of_the_line = file.readline(max_characters + 1)
    yield from io.StringIO(beginning + rest_of_the_line)
    while line := file.readline(max_characters + 1):
        yield line


def open_as_text(path: Path) -> io.TextIOWrapper:
    file = path.open("rb")
    encoding = json.detect_encoding(file.peek(BYTES_THAT_SHOW_THE_ENCODING))
    # Bytes that cannot be decoded are let through for now, so that `parse_text` can say which line they are in.
    return io.TextIOWrapper(file, encoding, errors="surrogateescape")


def parse_text(text: str, max_characters: int, first_line: int = 1) -> object:
    if len(text) > max_characters:
        detail = f"The JSON from line {first_line} is longer than {max_characters:,} characters."
        raise InvalidInput("", "too_large", detail)
    if undecoded := UNDECODED_BYTE.search(text):
        line = first_line + text.count("\n", 0, undecoded.start())
        raise InvalidInput("", "malformed", f"Line {line} is not Unicode text. Save the file as UTF-8.")
    return parse_json(text, first_line)
