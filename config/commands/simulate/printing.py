"""Prints the results of a simulation, as tables or as JSON."""

import json
import sys

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from bots.tally import Tally, wilson_interval
from config.commands.simulate.standings import Standings
from config.commands.simulate.transcripts import printable

FIGURES = ("sole wins", "95% interval", "shared", "score", "turns")
JSON_FIELDS = ("name", "wins", "shared", "mean_score", "mean_turns")


def print_json(standings: Standings, seed: str) -> None:
    players = [_as_json(tally) for tally in standings.tallies]
    results = {
        "games": standings.games,
        "players": players,
        "cpu_seconds": round(standings.cpu_seconds, 4),
        "seed": seed,
    }
    if standings.is_round_robin:
        for player, tally in enumerate(standings.tallies):
            players[player] |= {"games": tally.games, "win_rate": tally.win_rate, "rank": standings.rank_of(player)}
        results["matches"] = [
            {"bots": bots, "games": report.games, "players": [_as_json(tally) for tally in report.players]}
            for bots, report in standings.matches.items()
        ]
    print(json.dumps(results))


def _as_json(tally: Tally) -> dict[str, object]:
    return {field: getattr(tally, field) for field in JSON_FIELDS}


def print_tables(standings: Standings, seed: str) -> None:
    if standings.is_round_robin:
        # These tables grow with the number of bots. Long lines are better than figures that are cut to fit.
        console = Console(width=sys.maxsize)
        console.print(_ranking(standings))
        console.print("\nWin rate of each row's bot against each column's:")
        console.print(_cross_table(standings))
    else:
        table = _table(*FIGURES)
        for tally in standings.tallies:
            table.add_row(_name(tally), *_figures(tally))
        Console().print(table)
    games = f"{standings.games:,} game{'' if standings.games == 1 else 's'}"
    print(f"{games} in {standings.cpu_seconds:.1f} CPU-seconds, with --seed {seed}")


def _ranking(standings: Standings) -> Table:
    table = _table("rank", "win rate", *FIGURES)
    for player in standings.best_first():
        tally = standings.tallies[player]
        table.add_row(_name(tally), str(standings.rank_of(player)), f"{tally.win_rate:.1%}", *_figures(tally))
    return table


def _cross_table(standings: Standings) -> Table:
    """The bots are numbered, so that long names do not make the columns wide."""
    order = standings.best_first()
    table = _table(*(f"({number})" for number in range(1, len(order) + 1)))
    for number, player in enumerate(order, 1):
        rates = ["" if other == player else f"{standings.against[player, other].win_rate:.1%}" for other in order]
        table.add_row(Text(f"({number}) ") + _name(standings.tallies[player]), *rates)
    return table


def _table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    table.add_column("bot", overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def _name(tally: Tally) -> Text:
    # As `Text`, so that rich does not look for markup in it.
    return Text(printable(tally.name))


def _figures(tally: Tally) -> list[str]:
    low, high = wilson_interval(tally.wins, tally.games)
    return [
        f"{tally.wins / tally.games:.1%}",
        f"{low:.1%} - {high:.1%}",
        f"{tally.shared / tally.games:.1%}",
        f"{tally.mean_score:.1f} +/- {tally.score_margin:.1f}",
        f"{tally.mean_turns:.1f}",
    ]
