"""The `dominion` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from config.commands.errors import CommandFailed

QUEUES = ("games", "bots", "delivery")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    # All that follows `manage` is Django's to read, --help too.
    own, rest = (words[:1], words[1:]) if words[:1] == ["manage"] else (words, [])
    arguments = _parser().parse_args(own, argparse.Namespace(rest=rest))
    try:
        import_module(f"config.commands.{arguments.command}").run(arguments)
    except CommandFailed as failure:
        print(f"dominion: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="dominion", description="An unofficial server for the card game Dominion.")
    parser.add_argument("--version", action="version", version=version("dominion-server"))
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="migrate, then run the web server, workers and beat")
    serve.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    serve.add_argument("--port", type=_port, default=8000, help="0 takes any free one (default: %(default)s)")
    serve.add_argument("--no-worker", action="store_true", help="run the web server alone; needs REDIS_URL")
    serve.set_defaults(queues=QUEUES)

    worker = commands.add_parser("worker", help="run workers and beat; needs REDIS_URL")
    worker.add_argument("--queues", type=_queues, default=QUEUES, help=f"default: {','.join(QUEUES)}")
    worker.add_argument("--no-beat", action="store_true", help="leave starting the sweep to another process")
    worker.add_argument("--health-file", type=Path, help="touch this file whenever a task has succeeded")

    for command in (serve, worker):
        command.add_argument("--data-dir", help="where the database and the secret key are kept")

    commands.add_parser("manage", help="run one of Django's management commands")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _queues(text: str) -> list[str]:
    queues = list(dict.fromkeys(text.lower().replace(",", " ").split()))
    if not queues or not set(queues) <= set(QUEUES):
        raise argparse.ArgumentTypeError(f"name some of {', '.join(QUEUES)}, not {text!r}")
    return queues
