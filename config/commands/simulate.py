"""`dominion simulate`: plays bots against each other, with no server, and prints how each has done."""

import json
import os
import re
import secrets
import sys
from argparse import Namespace
from concurrent.futures.process import BrokenProcessPool

from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from bots import simulate
from bots.simulation import Report
from bots.tally import wilson_interval
from config.commands.bot_loading import find_bot
from config.commands.errors import CommandFailed
from engine import PRESETS, IllegalMove, InvalidInput, Rules
from engine.names import look_up

# Few, because the seed is printed for people to type.
NEW_SEED_BYTES = 4
LIST_SEPARATOR = re.compile(r"[,;\t\r\n]")
BYTE_ORDER_MARK = "\ufeff"


def run(arguments: Namespace) -> None:
    seed = secrets.token_hex(NEW_SEED_BYTES) if arguments.seed is None else arguments.seed
    try:
        report = _simulate(arguments, seed)
    except InvalidInput as error:
        raise CommandFailed(error.detail) from None
    except IllegalMove as refusal:
        # The simulation has added a note that says which bot made which move.
        raise CommandFailed(f"{' '.join(refusal.__notes__)} It is refused as {refusal.code}: {refusal}") from None
    except BrokenProcessPool:
        raise CommandFailed("A process that was playing games has died. Try --jobs 1 to see why.") from None
    if arguments.json:
        print(json.dumps(_as_json(report, seed)))
    else:
        _print_table(report, seed)


def _simulate(arguments: Namespace, seed: str) -> Report:
    kinds = [find_bot(argument) for argument in arguments.bots]
    preset = None if arguments.preset is None else PRESETS[look_up(arguments.preset, PRESETS, "preset")]
    edition = arguments.edition or (preset.edition if preset else 1)
    # auto_refresh would start a thread, which is not safe in a process that is about to fork.
    bar = Progress(
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        disable=not sys.stderr.isatty(),
        redirect_stdout=False,
        redirect_stderr=False,
    )
    with bar:
        task = bar.add_task("Playing", total=arguments.games)
        return simulate(
            kinds,
            arguments.games,
            seed=seed,
            kingdom=preset.kingdom if preset else _names_in(arguments.kingdom),
            sets=_names_in(arguments.sets),
            rules=Rules(edition=edition, colonies=arguments.colonies),
            fixed_seats=arguments.fixed_seats,
            jobs=arguments.jobs or _usable_cores(),
            progress=lambda done: bar.update(task, completed=done, refresh=True),
        )


def _usable_cores() -> int:
    # Only Linux can say which cores this process is confined to. From Python 3.13 on, this is `os.process_cpu_count`.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _names_in(text: str) -> list[str]:
    """Split a list of names, as it is typed or as it is pasted from a file or a spreadsheet."""
    names = [part.strip(f' "{BYTE_ORDER_MARK}') for part in LIST_SEPARATOR.split(text)]
    return [name for name in names if name]


def _as_json(report: Report, seed: str) -> dict[str, object]:
    fields = ("name", "wins", "shared", "mean_score", "mean_turns")
    players = [{field: getattr(tally, field) for field in fields} for tally in report.players]
    return {"games": report.games, "players": players, "cpu_seconds": round(report.cpu_seconds, 4), "seed": seed}


def _print_table(report: Report, seed: str) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("bot", overflow="fold")
    for heading in ("sole wins", "95% interval", "shared", "score", "turns"):
        table.add_column(heading, justify="right", no_wrap=True)
    for tally in report.players:
        low, high = wilson_interval(tally.wins, tally.games)
        table.add_row(
            # The name comes from a file, so neither rich's markup nor control characters in it may take effect.
            Text(tally.name if tally.name.isprintable() else repr(tally.name)),
            f"{tally.wins / tally.games:.1%}",
            f"{low:.1%} - {high:.1%}",
            f"{tally.shared / tally.games:.1%}",
            f"{tally.mean_score:.1f} +/- {tally.score_margin:.1f}",
            f"{tally.mean_turns:.1f}",
        )
    Console().print(table)
    print(f"{report.games:,} games in {report.cpu_seconds:.1f} CPU-seconds, with --seed {seed}")
