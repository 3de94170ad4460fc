"""Reads strategy files, which describe a bot without any code. docs/strategies.md has the formats.

- `json_format` reads the project's own format, with `expressions` for conditions that are written as text.
- `dominionsim` reads the XML of DominionSim, with `xml_tree` for the XML itself.
- Both give a `rules.Strategy`, whose conditions are made of `terms`. Those are plain data.
- `evaluation` works out whether a condition holds. `measures` has what it can count, and `groups` the kinds of card.
- `plan` says what a strategy's lists choose in a position.
"""

import json

from bots.strategy.json_format import read_json
from bots.strategy.rules import Strategy
from engine import InvalidInput


def read_strategy(data: object, default_name: str = "strategy", player: str | None = None) -> Strategy:
    """Check a strategy: parsed JSON, or the text or bytes of a DominionSim file, of which `player` names one bot.

    A fault is an `InvalidInput` that names its place.
    """
    if isinstance(data, bytes):
        # In a valid file, only names and descriptions can hold anything but ASCII.
        data = data.decode(json.detect_encoding(data), errors="replace")
    if isinstance(data, str) and is_xml(data):
        # Imported here, so that only a program that reads XML takes the time to load a parser.
        from bots.strategy.dominionsim import read_xml

        return read_xml(data, default_name, player)
    if player is not None:
        raise InvalidInput("", "invalid", "Only a DominionSim file has several bots to pick from.")
    return read_json(data, default_name)


def is_xml(text: str) -> bool:
    return text.removeprefix("\ufeff").lstrip().startswith("<")
