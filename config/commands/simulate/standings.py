"""Adds up the results of a simulation, for each match and for each bot."""

from collections.abc import Sequence

from bots.simulation import Report
from bots.tally import Tally
from config.commands.simulate.turn_totals import TurnTotals


class Standings:
    """The results so far. A bot is known by its place on the command line, since two may have the same name."""

    def __init__(self, names: Sequence[str]) -> None:
        self.matches: dict[tuple[int, ...], Report] = {}
        self.tallies = [Tally(name) for name in names]
        self.turn_totals = [TurnTotals() for _ in names]
        # For a bot and an opponent: the bot's results in the games that both took part in.
        self.against: dict[tuple[int, int], Tally] = {}

    def add(self, players: tuple[int, ...], report: Report, turn_totals: Sequence[TurnTotals]) -> None:
        """Add some games between these bots."""
        self.matches[players] = self.matches[players] + report if players in self.matches else report
        for player, tally, totals in zip(players, report.players, turn_totals, strict=True):
            self.tallies[player] += tally
            self.turn_totals[player].add(totals)
            for opponent in set(players) - {player}:
                self.against[player, opponent] = tally + self.against.get((player, opponent), Tally(tally.name))

    @property
    def is_round_robin(self) -> bool:
        return len(self.matches) > 1

    @property
    def games(self) -> int:
        return sum(report.games for report in self.matches.values())

    @property
    def cpu_seconds(self) -> float:
        return sum(report.cpu_seconds for report in self.matches.values())

    def rank_of(self, player: int) -> int:
        """1 for the highest win rate. Bots with the same rate share a rank."""
        return 1 + sum(other.win_rate > self.tallies[player].win_rate for other in self.tallies)

    def best_first(self) -> list[int]:
        return sorted(range(len(self.tallies)), key=self.rank_of)
