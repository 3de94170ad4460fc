"""Swiss pairing: entrants with equal points meet, as far as that repeats no pair.

A round is a *perfect matching* in the graph of the pairs that are still allowed: a set of pairs in which everyone
occurs once. rustworkx finds the best one.
"""

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from random import Random

import rustworkx

from games.services.tournaments.pairing import Pair
from games.services.tournaments.results import MatchResult

# With an odd number of entrants, this stands in for one more. Whoever meets it has the bye.
BYE = 0
# How many times a schedule for the remaining rounds is looked for, before there is taken to be none.
TRIES = 20

# Two ids, the lower one first.
Meeting = tuple[int, int]


def pair(points: dict[int, float], played: list[MatchResult], rounds_left: int) -> list[Pair]:
    """The next round for the entrants with these points, leaders first. It is empty if any would repeat a pair."""
    if len(points) < 2:
        return []
    scores = {entrant: round(2 * total) for entrant, total in points.items()}
    if len(scores) % 2:
        scores[BYE] = min(scores.values()) - 1
    everyone, allowed = list(scores), _allowed_meetings(list(scores), played)

    def mismatch(meeting: Meeting) -> int:
        # Squared, so that two small differences are better than one great one.
        return (scores[meeting[0]] - scores[meeting[1]]) ** 2

    best = _cheapest_round(everyone, allowed, mismatch)
    # In a small tournament with many rounds, the best round now may leave no way to pair a later one.
    if best and not _can_go_on(everyone, allowed - best, rounds_left - 1):
        rounds = _schedule(everyone, allowed, rounds_left)
        best = min(rounds, key=lambda round: sum(map(mismatch, round)), default=best)
    ranked = sorted(best, key=lambda meeting: (BYE in meeting, -scores[meeting[0]] - scores[meeting[1]], meeting))
    return [(other, None) if one == BYE else (one, other) for one, other in ranked]


def _allowed_meetings(everyone: list[int], played: list[MatchResult]) -> set[Meeting]:
    """Nobody meets twice, and nobody gets another bye while someone has had fewer."""
    met = {tuple(sorted((match.first, match.second))) for match in played if match.second is not None}
    byes = Counter(match.first for match in played if match.second is None)
    fewest = min(byes[entrant] for entrant in everyone if entrant != BYE)
    met |= {(BYE, entrant) for entrant, count in byes.items() if count > fewest}
    return {meeting for meeting in combinations(sorted(everyone), 2) if meeting not in met}


def _cheapest_round(everyone: list[int], allowed: set[Meeting], cost: Callable[[Meeting], int]) -> set[Meeting]:
    """The perfect matching with the least total cost, or an empty set if there is none."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    node_of = {entrant: graph.add_node(entrant) for entrant in everyone}
    costs = {meeting: cost(meeting) for meeting in sorted(allowed)}
    # rustworkx looks for the greatest total weight.
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(node_of[one], node_of[other], ceiling - cost) for (one, other), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    found = {(min(graph[one], graph[other]), max(graph[one], graph[other])) for one, other in matching}
    return found if 2 * len(found) == len(everyone) else set()


def _can_go_on(everyone: list[int], allowed: set[Meeting], rounds: int) -> bool:
    # By Dirac's theorem, there is a perfect matching for as long as everyone may still meet half of the field.
    partners = Counter(entrant for meeting in allowed for entrant in meeting)
    is_certain = min(partners[entrant] for entrant in everyone) - (rounds - 1) >= len(everyone) / 2
    return not rounds or is_certain or bool(_schedule(everyone, allowed, rounds))


def _schedule(everyone: list[int], allowed: set[Meeting], rounds: int) -> list[set[Meeting]]:
    """That many rounds without a repeat, found by trial and error. It is empty if none were found."""
    rng = Random(0)
    for _ in range(TRIES):
        found: list[set[Meeting]] = []
        while next_round := _cheapest_round(everyone, allowed.difference(*found), lambda _: rng.randrange(100)):
            found.append(next_round)
            if len(found) == rounds:
                return found
    return []
