"""Who plays whom in a round robin and in a knockout. Entrants are given by their ids, in the order of entry."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, log2

from games.services.tournaments.results import MatchResult

# The entrant who goes first in the first game, and the other. For a bye, that is None.
Pair = tuple[int, int | None]


def round_robin_rounds(entrants: int) -> int:
    """With an odd number of entrants, each sits one round out."""
    return entrants if entrants % 2 else entrants - 1


def round_robin(entrants: list[int]) -> Iterator[list[Pair]]:
    """The pairs of each round.

    Those whose places in the list add up to the round's number meet, counting around a circle with as many places as
    there are rounds. That leaves one over, who gets a bye or, with an even number of entrants, plays the last one.
    """
    places = round_robin_rounds(len(entrants))
    for number in range(places):
        meeting = [(one, (number - one) % places) for one in range(places)]
        (left_over,) = [one for one, other in meeting if one == other]
        meeting = [(one, other) for one, other in meeting if one < other]
        if places < len(entrants):
            meeting.append((left_over, places))
        # By this rule, everyone goes first against half of the others.
        ordered = [(one, other) if (one + other) % 2 else (other, one) for one, other in meeting]
        pairs: list[Pair] = [(entrants[one], entrants[other]) for one, other in ordered]
        yield pairs if places < len(entrants) else [*pairs, (entrants[left_over], None)]


def knockout_rounds(entrants: int) -> int:
    return ceil(log2(entrants))


def knockout(entrants: list[int], played: list[MatchResult]) -> list[Pair]:
    """The next round. The first meets the last, the second the last but one, and so on.

    A match's winner takes the place of its better seed, so the best seeds meet late. An odd number of entrants leaves a
    bye, which goes to the first who has not had one.
    """
    if played:
        entrants = [match.winner for match in played if match.round == played[-1].round and match.winner]
    had_a_bye = {match.first for match in played if match.second is None}
    resting = min(entrants, key=lambda entrant: entrant in had_a_bye) if len(entrants) % 2 else None
    playing = [entrant for entrant in entrants if entrant != resting]
    half = len(playing) // 2
    pairs: list[Pair] = list(zip(playing[:half], reversed(playing[half:]), strict=True))
    if resting is not None:
        pairs.insert(min(entrants.index(resting), half), (resting, None))
    return pairs


def share_first_turns(pairs: list[Pair], played: list[MatchResult]) -> list[Pair]:
    """Turn each pair so that the entrant who has less often begun a match goes first."""
    begun = Counter(match.first for match in played if match.second is not None)
    return [(other, one) if other is not None and begun[other] < begun[one] else (one, other) for one, other in pairs]
