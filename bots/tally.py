"""What a simulation counts for each player, and the confidence intervals of those figures."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

from engine import Result

# A 95% interval reaches this many standard errors to each side.
Z_95 = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """One player's totals. `wins` are outright wins, and `shared` are first places that were tied.

    All totals are integers, so they add up to exactly the same in whichever order the games are played.
    """

    name: str
    games: int = 0
    wins: int = 0
    shared: int = 0
    score: int = 0
    score_squared: int = 0
    turns: int = 0

    def count(self, result: Result, seat: int) -> None:
        self.games += 1
        if result.ranks[seat] == 1:
            if result.ranks.count(1) == 1:
                self.wins += 1
            else:
                self.shared += 1
        self.score += result.scores[seat]
        self.score_squared += result.scores[seat] ** 2
        self.turns += result.turns[seat]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.name,
            self.games + other.games,
            self.wins + other.wins,
            self.shared + other.shared,
            self.score + other.score,
            self.score_squared + other.score_squared,
            self.turns + other.turns,
        )

    @property
    def win_rate(self) -> float:
        """The share of games won. A shared first place counts as half a win."""
        return (self.wins + self.shared / 2) / self.games

    @property
    def mean_score(self) -> float:
        return self.score / self.games

    @property
    def mean_turns(self) -> float:
        return self.turns / self.games

    @property
    def score_margin(self) -> float:
        """Half the width of the 95% interval of `mean_score`."""
        variance = (self.score_squared - self.score**2 / self.games) / max(1, self.games - 1)
        return Z_95 * sqrt(max(0, variance) / self.games)


def wilson_interval(successes: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of successes. Unlike the usual formula, it holds near 0% and 100% too."""
    centre = (successes + Z_95**2 / 2) / (trials + Z_95**2)
    margin = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4) / (trials + Z_95**2)
    return max(0, centre - margin), min(1, centre + margin)
