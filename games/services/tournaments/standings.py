"""A tournament's table."""

from collections import defaultdict
from dataclasses import dataclass, field

from games.models import Entrant, Tournament
from games.models.tournament import Format, Outcome
from games.services.tournaments import results
from games.services.tournaments.results import MatchResult


@dataclass
class Line:
    """One entrant's line. `played`, `wins`, `draws` and `losses` count games, so a bye adds only to `points`."""

    entrant: Entrant
    rank: int = 1
    played: int = 0
    wins: int = 0
    draws: int = 0
    points: float = 0
    # The points of each opponent, times those scored against that opponent, added up.
    sonneborn_berger: float = 0
    # In a knockout, the round that it has lost.
    out_in_round: int | None = None
    points_against: dict[int, float] = field(default_factory=lambda: defaultdict(float))

    @property
    def losses(self) -> int:
        return self.played - self.wins - self.draws


def of(tournament: Tournament, played: list[MatchResult] | None = None) -> list[Line]:
    """The lines, best first. Entrants who are level in everything share a rank."""
    lines = {entrant.id: Line(entrant) for entrant in tournament.competitors}
    for match in results.of(tournament) if played is None else played:
        if match.second is not None:
            _add_match(match, lines[match.first], lines[match.second])
        elif tournament.format == Format.SWISS:
            lines[match.first].points += tournament.games_per_match
    for line in lines.values():
        line.sonneborn_berger = sum(scored * lines[other].points for other, scored in line.points_against.items())

    # An entrant's merit is compared item by item, and more is better.
    merits: dict[int, tuple[float, ...]]
    if tournament.format == Format.KNOCKOUT:
        merits = {id: (line.out_in_round or tournament.round + 1,) for id, line in lines.items()}
    else:
        merits = {id: (line.points, _among_equals(line, lines), line.sonneborn_berger) for id, line in lines.items()}
    for id, line in lines.items():
        line.rank = 1 + sum(merit > merits[id] for merit in merits.values())
    return sorted(lines.values(), key=lambda line: (line.rank, -line.points, line.entrant.number))


def _add_match(match: MatchResult, first: Line, second: Line) -> None:
    decided = [outcome for outcome in match.outcomes if outcome]
    first_points, second_points = results.points_of(decided)
    sides = [(first, second, Outcome.FIRST, first_points), (second, first, Outcome.SECOND, second_points)]
    for line, opponent, win, points in sides:
        line.played += len(decided)
        line.wins += decided.count(win)
        line.draws += decided.count(Outcome.SHARED)
        line.points += points
        line.points_against[opponent.entrant.id] += points
        if match.winner == opponent.entrant.id:
            line.out_in_round = match.round


def _among_equals(line: Line, lines: dict[int, Line]) -> float:
    """What an entrant has scored against those with as many points."""
    return sum(scored for other, scored in line.points_against.items() if lines[other].points == line.points)
