"""How the matches of a tournament stand, as plain values."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.models import MatchGame, Tournament
from games.models.tournament import Outcome


def points_of(outcomes: Sequence[str]) -> tuple[float, float]:
    """What the first and the second entrant of a match have scored: 1 for a win, and a half for a shared one."""
    halves = outcomes.count(Outcome.SHARED) / 2
    return outcomes.count(Outcome.FIRST) + halves, outcomes.count(Outcome.SECOND) + halves


class MatchResult(NamedTuple):
    """`first` and `second` are entrants' ids. A game that is not yet decided has an empty outcome."""

    round: int
    first: int
    second: int | None
    outcomes: Sequence[str]

    @property
    def winner(self) -> int | None:
        """Who goes on in a knockout, or None while that is open. If both have left, it is the first."""
        if not all(self.outcomes):
            return None
        first_points, second_points = points_of(self.outcomes)
        return self.second if second_points > first_points else self.first


def of(tournament: Tournament) -> list[MatchResult]:
    """The matches of the rounds that have begun, in order."""
    outcomes = defaultdict(list)
    for match, outcome in MatchGame.objects.filter(match__tournament=tournament).values_list("match", "outcome"):
        outcomes[match].append(outcome)
    matches = tournament.matches.filter(round__lte=tournament.round).values_list("id", "round", "first", "second")
    return [MatchResult(round, first, second, outcomes[id]) for id, round, first, second in matches]
