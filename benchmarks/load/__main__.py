"""The server under load, on loopback. Needs Linux, and without --embedded also PostgreSQL and redis-server."""

import resource
from argparse import ArgumentParser

from benchmarks.load import abuse, moves, outage, storage, streams, tournaments, waiters
from benchmarks.load.harness import installation, report


def queries(server):
    report(
        "queries for a move after which the same seat goes on; for a read", "{}; {}".format(*server.inside("queries"))
    )


PARTS = [
    moves.cpu,
    queries,
    moves.late,
    moves.bot_turn,
    moves.thinking,
    moves.throughput,
    abuse.refusals,
    abuse.outsize_games,
    waiters.waiters,
    streams.streams,
    tournaments.pairing,
    outage.outage,
    storage.disk,
    storage.growth,
]


def main():
    parts = {part.__name__: part for part in PARTS}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--embedded", action="store_true", help="SQLite, with the workers in the web process")
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    for name in given.parts or parts:
        with installation(given.embedded) as server:
            parts[name](server)


main()
