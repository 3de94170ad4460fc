"""Draws each bot's mean points and coins by turn. Matplotlib is an optional extra, and is imported only for this."""

from importlib import import_module
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from config.commands.errors import CommandFailed
from config.commands.json_files import reporting_errors_in
from config.commands.simulate.standings import Standings
from config.commands.simulate.transcripts import printable
from engine.names import plural

if TYPE_CHECKING:
    from matplotlib.figure import Figure

FORMATS = (".png", ".svg", ".pdf")
# A line ends at the last turn that this share of the bot's games reached. Means of fewer games would jump about.
LEAST_SHARE_OF_GAMES = 0.1
# Matplotlib has ten colours. Each further ten bots get another style of line.
COLOURS = 10
LINE_STYLES = ("solid", "dashed", "dotted", "dashdot")
NAMES_IN_A_COLUMN = 20
SIZE_IN_INCHES = (10, 4.5)


def check(path: Path) -> None:
    """Refuse a plot that could not be drawn."""
    if path.suffix.lower() not in FORMATS:
        raise CommandFailed(f"{path}: The name of a plot must end in one of {', '.join(FORMATS)}.")
    try:
        import_module("matplotlib.figure")
    except ImportError as error:
        advice = "Install dominion-server with the extra [plot], or in a clone run `uv sync --inexact --extra plot`."
        raise CommandFailed(f"--plot needs Matplotlib ({error}). {advice}") from None


def draw(standings: Standings, path: Path) -> None:
    with reporting_errors_in(path):
        figure_of(standings).savefig(path, bbox_inches="tight")


def figure_of(standings: Standings) -> "Figure":
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=SIZE_IN_INCHES, layout="constrained")
    figure.suptitle(f"Means of {plural(standings.games, 'game')}")
    points, coins = figure.subplots(1, 2)
    for axes, label in ((points, "points after the turn"), (coins, "coins in the turn")):
        axes.set(xlabel="turn", ylabel=label)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.grid(alpha=0.3)
    for player, totals in enumerate(standings.turn_totals):
        enough = LEAST_SHARE_OF_GAMES * standings.tallies[player].games
        turns = sorted(turn for turn, games in totals.games.items() if games >= enough)
        style = LINE_STYLES[player // COLOURS % len(LINE_STYLES)]
        for axes, sums in ((points, totals.points), (coins, totals.coins)):
            axes.plot(turns, [sums[turn] / totals.games[turn] for turn in turns], linestyle=style)
    # Matplotlib would read text between two dollar signs as a formula.
    names = [printable(tally.name).replace("$", r"\$") for tally in standings.tallies]
    columns = ceil(len(names) / NAMES_IN_A_COLUMN)
    # The legend lies outside the figure, which `draw` enlarges to hold it.
    figure.legend(points.get_lines(), names, loc="center left", bbox_to_anchor=(1, 0.5), ncols=columns)
    return figure
