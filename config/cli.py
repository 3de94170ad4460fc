"""The `dominion` command: its options, and the call to the subcommand's module in `config.commands`."""

import argparse
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from config.commands.errors import CommandFailed

QUEUES = ("games", "bots", "delivery")
DATA_DIR_HELP = "where the database and the secret key are kept"
MAX_PORT = 65535
# What a shell reports for a program that Ctrl-C has ended.
EXIT_CODE_INTERRUPTED = 130
# Numbers from 1 up, of at most twelve digits: 10000, and 10,000 or 10_000.
PLAIN_NUMBER = re.compile(r"0*[1-9][0-9]{0,11}")
NUMBER_WITH_SEPARATORS = re.compile(r"[1-9][0-9]{0,2}([,_][0-9]{3}){1,3}")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the subcommand, and return the exit code."""
    arguments = _parser().parse_args(argv)
    try:
        import_module(f"config.commands.{arguments.command}").run(arguments)
    except CommandFailed as failure:
        print(f"dominion: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return EXIT_CODE_INTERRUPTED
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="dominion", description="An unofficial server for the card game Dominion.")
    parser.add_argument("--version", action="version", version=version("dominion-server"))
    parser.add_argument("--data-dir", help=DATA_DIR_HELP)
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="migrate, then run the web server, workers and beat")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=_port, default=8000, help="0 takes any free one (default: %(default)s)")
    serve.add_argument("--no-worker", action="store_true", help="run the web server alone; needs REDIS_URL")
    serve.set_defaults(queues=QUEUES)

    worker = commands.add_parser("worker", help="run workers and beat; needs REDIS_URL")
    worker.add_argument("--queues", type=_queue_names, default=QUEUES, help=f"default: {','.join(QUEUES)}")
    worker.add_argument("--no-beat", action="store_true", help="leave starting the sweep to another process")
    worker.add_argument("--health-file", type=Path, help="touch this file whenever a task has succeeded")

    # These two also take --data-dir after their name. SUPPRESS keeps a value that was given before it.
    for command in (serve, worker):
        command.add_argument("--data-dir", default=argparse.SUPPRESS, help=DATA_DIR_HELP)

    simulate = commands.add_parser("simulate", help="play bots against each other, with no server")
    simulate.add_argument("bots", nargs="+", metavar="BOT", help="two or more of: a name, a strategy file, module:name")
    simulate.add_argument("--games", type=_positive_number, help="for each match (default: 1000, or 1 with --log)")
    simulate.add_argument("--only", type=_game_number, metavar="N", help="play only game N of --seed, counting from 0")
    simulate.add_argument(
        "--seats", type=int, choices=(2, 3, 4), help="more bots play a round robin (default: all of up to 4, or else 2)"
    )
    cards = simulate.add_mutually_exclusive_group()
    cards.add_argument("--preset", help="play this preset's kingdom")
    cards.add_argument("--kingdom", default="", help="up to ten cards, with commas or one a line")
    simulate.add_argument("--sets", default="base", help="the sets that fill the kingdom, with commas (default: base)")
    simulate.add_argument(
        "--colonies", action=argparse.BooleanOptionalAction, help="Platinum and Colony (default: by the kingdom)"
    )
    simulate.add_argument("--edition", type=int, choices=(1, 2), help="default: the preset's, or 1")
    simulate.add_argument("--seed", help="any text; the same seed gives the same result (default: a new one)")
    simulate.add_argument("--fixed-seats", action="store_true", help="seat the bots in the order given every time")
    simulate.add_argument("--jobs", type=_positive_number, help="processes to use (default: one for each core)")
    simulate.add_argument("--json", action="store_true", help="print JSON instead of a table")
    simulate.add_argument("--log", action="store_true", help="print each game's log")
    simulate.add_argument("--records", type=_path, metavar="FILE", help="save each game's record, one a line")
    simulate.add_argument(
        "--plot", type=_path, metavar="FILE", help="draw points and coins by turn: .png, .svg or .pdf"
    )

    verify = commands.add_parser("verify", help="replay records, and check their outcomes")
    analyse = commands.add_parser("analyse", help="go through records with the expert: chances to win, and mistakes")
    analyse.add_argument("--json", action="store_true", help="print a line of JSON for each record")
    for command in (verify, analyse):
        command.add_argument("file", type=Path, help="one record, a JSON array of them, or one a line")

    # Everything after `manage` is for Django, even --help. So that argparse takes none of it for an option of its own,
    # it is told that options start with a character that no argument can hold.
    manage = commands.add_parser("manage", help="run one of Django's commands", add_help=False, prefix_chars="\0")
    manage.add_argument("django_arguments", metavar="rest", nargs=argparse.REMAINDER)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > MAX_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {MAX_PORT}, not {text!r}")
    return int(text)


def _positive_number(text: str) -> int:
    number = text.strip()
    if not (PLAIN_NUMBER.fullmatch(number) or NUMBER_WITH_SEPARATORS.fullmatch(number)):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not {text!r}")
    return int(number.replace(",", ""))


def _path(text: str) -> Path:
    """A shell leaves the `~` in `--plot=~/plot.png` as it is."""
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no such home folder: {text!r}") from None


def _game_number(text: str) -> int:
    if text != "0" and not PLAIN_NUMBER.fullmatch(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 0 up, not {text!r}")
    return int(text)


def _queue_names(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    queues = list(dict.fromkeys(names))  # Without repeats.
    if not queues or not set(queues) <= set(QUEUES):
        raise argparse.ArgumentTypeError(f"name some of {', '.join(QUEUES)}, not {text!r}")
    return queues
