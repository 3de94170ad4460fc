"""Reads the strategy file that an argument names: JSON, or DominionSim's XML, where `#name` picks one of its bots."""

from pathlib import Path

from bots import BotKind
from bots.strategy import is_xml
from bots.strategy.rules import MAX_XML_CHARACTERS
from config.commands.json_files import open_as_text, parse_text

MAX_JSON_CHARACTERS = 100_000


def split_argument(argument: str) -> tuple[Path, str | None]:
    """The file, and the name of a bot in it if the argument gives one. Either may have a # of its own."""
    for position in [index for index, character in enumerate(argument) if character == "#"]:
        if (path := Path(argument[:position]).expanduser()).is_file():
            return path, argument[position + 1 :]
    return Path(argument).expanduser(), None


def read_strategy_file(path: Path, player: str | None) -> BotKind:
    with open_as_text(path) as file:
        # One character more than is allowed is enough to tell that the file is too long.
        text = file.read(MAX_XML_CHARACTERS + 1)
    data = text if is_xml(text) else parse_text(text, MAX_JSON_CHARACTERS)
    return BotKind.from_strategy(data, path.stem, player=player)
