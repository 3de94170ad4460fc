"""`dominion analyse`: goes through records of games with the expert."""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from bots.analysis import analyse
from config.commands.json_files import reporting_errors_in
from config.commands.verify import read_records
from engine.names import title


def run(arguments: Namespace) -> None:
    for place, record in read_records(arguments.file):
        with reporting_errors_in(place):
            analysis = analyse(record)
        lines = [json.dumps({"status": "done"} | analysis)] if arguments.json else [place, *_lines(analysis), ""]
        print(*lines, sep="\n", flush=True)


def _lines(analysis: dict[str, Any]) -> Iterator[str]:
    """A line for each turn, followed by one for each verdict on a move of that turn."""
    yield "turn  seat  coins  chances to win, by seat"
    first_move = 0
    for number, turn in enumerate(analysis["turns"], 1):
        chances = " ".join(f"{chance:4.0%}" for chance in turn["win_chances"])
        changes = [f"{verb} {_cards(turn[verb])}" for verb in ("gained", "trashed") if turn[verb]]
        yield f"{number:4}{turn['seat']:6}{turn['coins']:7}  {chances}  {'; '.join(changes)}".rstrip()
        for verdict in analysis["verdicts"]:
            if first_move <= verdict["move"] < turn["move"]:
                yield _remark(verdict)
        first_move = turn["move"]
    if not analysis["complete"]:
        yield "The game is too long for every decision to be judged."


def _remark(verdict: dict[str, Any]) -> str:
    what = f"{verdict['label'].capitalize()} by seat {verdict['seat']} at move {verdict['move']}"
    return f"      {what}: {_move(verdict['made'])} costs {verdict['loss']:.0%}. Better: {_move(verdict['best'])}."


def _move(move: dict[str, Any]) -> str:
    if "choice" in move:
        return f"choose {_cards(move['choice']) or 'nothing'}"
    return f"{move['type'].replace('_', ' ')} {title(move.get('card', ''))}".rstrip()


def _cards(cards: list[str]) -> str:
    return ", ".join(map(title, cards))
