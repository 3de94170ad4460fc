"""Finds the bot that an entry of the environment's `opponents` names."""

import json
from os import PathLike
from pathlib import Path

from bots import BOTS, BotKind
from bots.strategy import is_xml
from engine import InvalidInput
from engine.formats.parsing import parse_json
from engine.names import look_up, to_id

# A kind of bot, the name of a built-in one, or the path of a strategy file.
Opponent = BotKind | str | PathLike[str]


def kind_of(opponent: Opponent) -> BotKind:
    if isinstance(opponent, BotKind):
        return opponent
    path = Path(opponent).expanduser()
    # A word with no folder and no extension is more likely a bot's name, misspelled, than a missing file.
    if isinstance(opponent, str) and (to_id(opponent) in BOTS or (path.stem == opponent and not path.exists())):
        return BOTS[look_up(opponent, BOTS, "bot", "opponents")]
    content = path.read_bytes()
    try:
        text = content.decode(json.detect_encoding(content), errors="replace")
        return BotKind.from_strategy(text if is_xml(text) else parse_json(text), path.stem)
    except InvalidInput as error:
        raise InvalidInput("opponents", error.code, f"{path}: {error}") from None
