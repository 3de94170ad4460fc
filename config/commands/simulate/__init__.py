"""`dominion simulate`: plays bots against each other, with no server, and prints how each has done.

- `schedule` works out from the arguments who plays whom, and splits the games into batches.
- `batches` plays one batch, perhaps in another process. `transcripts` and `turn_totals` keep what is wanted of a game.
- `standings` adds up the results, and `printing` prints them. `chart` draws the plot.
- `output_files` checks and writes the files that the user has named.
"""

import os
import secrets
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager

from rich.console import Console
from rich.progress import Progress

from bots.simulation import in_processes
from config.commands.bot_loading import find_bot
from config.commands.errors import CommandFailed
from config.commands.simulate import chart, printing
from config.commands.simulate.batches import Batch, play_batch
from config.commands.simulate.output_files import RecordsFile, check_output_files
from config.commands.simulate.schedule import batches_for, replay_command
from config.commands.simulate.standings import Standings
from engine import InvalidInput

# Few, because the seed is printed for people to type.
NEW_SEED_BYTES = 4


def run(arguments: Namespace) -> None:
    if arguments.only is not None and arguments.seed is None:
        raise CommandFailed("--only needs the --seed of the simulation that the game is from.")
    seed = secrets.token_hex(NEW_SEED_BYTES) if arguments.seed is None else arguments.seed
    try:
        _simulate(arguments, seed)
    except InvalidInput as error:
        raise CommandFailed(error.detail) from None
    except BrokenProcessPool:
        raise CommandFailed(
            f"A process that was playing games has died. Try --seed {seed} --jobs 1 to see why."
        ) from None
    except BrokenPipeError:
        # The reader has had enough, as in `--log | head`. Python would complain when it flushes the output at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None


def _simulate(arguments: Namespace, seed: str) -> None:
    if arguments.plot:
        chart.check(arguments.plot)
    check_output_files(arguments.records, arguments.plot)
    kinds = [find_bot(argument) for argument in arguments.bots]
    standings = Standings([kind.name for kind in kinds])
    _play(batches_for(kinds, arguments, seed), standings, arguments, seed)
    if arguments.json:
        printing.print_json(standings, seed)
    else:
        printing.print_tables(standings, seed)
    if arguments.plot:
        chart.draw(standings, arguments.plot)


def _play(batches: list[Batch], standings: Standings, arguments: Namespace, seed: str) -> None:
    """Play the batches, and add their results to the standings. Logs and records are written as they come."""
    with (
        _progress_bar(sum(len(batch.numbers) for batch in batches), hidden=arguments.log) as advance,
        closing(RecordsFile(arguments.records)) as records,
        closing(in_processes(play_batch, batches, arguments.jobs or _usable_cores())) as outcomes,
    ):
        for batch, outcome in zip(batches, outcomes, strict=True):
            records.write(outcome.records)
            for log in outcome.logs:
                # With --json, the standard output holds nothing but JSON.
                print(log, end="\n\n", file=sys.stderr if arguments.json else sys.stdout, flush=True)
            if failure := outcome.failure:
                command = replay_command(arguments, seed, batch.players, failure.number)
                game = f"In the game with the seed {batch.match.seed_of(failure.number)}"
                raise CommandFailed(f"{game} (to replay it: `{command}`): {failure.message}")
            standings.add(batch.players, outcome.report, outcome.turn_totals)
            advance(outcome.report.games)


@contextmanager
def _progress_bar(games: int, *, hidden: bool) -> Iterator[Callable[[int], None]]:
    """Show a bar on a terminal. Yields the function that adds a number of finished games to it."""
    # auto_refresh would start a thread, which is not safe in a process that is about to fork.
    with Progress(
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,
        disable=hidden or not sys.stderr.isatty(),
        redirect_stdout=False,
        redirect_stderr=False,
    ) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda done: bar.update(task, advance=done, refresh=True)


def _usable_cores() -> int:
    # Only Linux can say which cores this process is confined to. From Python 3.13 on, this is `os.process_cpu_count`.
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
