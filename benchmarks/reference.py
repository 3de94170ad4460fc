"""The strategies and the kingdom in tests/data/reference-win-rates.json, for the other benchmarks to play with."""

import json
from pathlib import Path

from bots import BotKind

_REFERENCE = json.loads((Path(__file__).parents[1] / "tests" / "data" / "reference-win-rates.json").read_text())
KINGDOM: list[str] = _REFERENCE["matchups"][0]["kingdom"]


def bot(name: str) -> BotKind:
    return next(BotKind.from_strategy(data) for data in _REFERENCE["strategies"] if data["name"] == name)
