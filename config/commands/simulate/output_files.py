"""The files that a simulation writes. Their names are checked before any game is played."""

from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

from config.commands.errors import CommandFailed
from config.commands.json_files import reporting_errors_in

# How a file of records starts.
RECORDS_START = b'{"format":'


def check_output_files(records: Path | None, plot: Path | None) -> None:
    """Refuse a file that cannot be written, or whose content would be lost by mistake. This changes no file."""
    for path in filter(None, (records, plot)):
        with reporting_errors_in(path):
            _try_writing(path)
    if records and plot and records.resolve() == plot.resolve():
        raise CommandFailed(f"{plot}: The records and the plot need a file each.")
    # In `--records mine.json normal easy`, the file may well be a strategy that was meant to play.
    if records and records.is_file() and records.stat().st_size:
        with reporting_errors_in(records), records.open("rb") as file:
            if file.read(len(RECORDS_START)) != RECORDS_START:
                raise CommandFailed(
                    f"{records}: This file holds something other than records. Name another, or delete it."
                )


def _try_writing(path: Path) -> None:
    if not path.exists():
        path.touch()
        path.resolve().unlink()
    elif not path.is_fifo():  # A pipe's reader would take the closing for the end of the data.
        path.open("a").close()


class RecordsFile:
    """Takes records as lines. A file that exists is left alone until there is a record to replace it with."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._file: TextIO | None = None

    def write(self, records: Sequence[str]) -> None:
        if self._path is None or not records:
            return
        with reporting_errors_in(self._path):
            self._file = self._file or self._path.open("w", encoding="utf-8")
            self._file.writelines(f"{record}\n" for record in records)
            self._file.flush()

    def close(self) -> None:
        if self._path is not None and self._file is not None:
            with reporting_errors_in(self._path):
                self._file.close()
