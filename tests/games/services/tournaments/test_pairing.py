from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.services.tournaments import pairing, swiss
from games.services.tournaments.results import MatchResult


@pytest.fixture(autouse=True)
def queue():
    """These tests need no database."""


def everyone_in(pairs):
    return sorted(entrant for pair in pairs for entrant in pair if entrant is not None)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 12, 31, 32])
def test_in_a_round_robin_all_meet_once_and_go_first_equally_often(count):
    entrants = list(range(1, count + 1))
    rounds = list(pairing.round_robin(entrants))
    assert all(everyone_in(pairs) == entrants for pairs in rounds)
    meetings = [pair for pairs in rounds for pair in pairs if pair[1]]
    assert sorted(tuple(sorted(pair)) for pair in meetings) == list(combinations(entrants, 2))
    firsts = Counter(first for first, _ in meetings)
    assert {firsts[entrant] for entrant in entrants} <= {(count - 1) // 2, count // 2}


@pytest.mark.parametrize("count", [*range(2, 20), 129, 255, 256])
def test_a_knockout_ends_in_time_and_gives_nobody_two_byes(count):
    rng, entrants, played = Random(count), list(range(1, count + 1)), []
    left = entrants
    for number in range(1, pairing.knockout_rounds(count) + 1):
        pairs = pairing.knockout(entrants, played)
        assert everyone_in(pairs) == sorted(left) != left[:1]
        results = [
            MatchResult(number, one, other, [rng.choice(["first", "second"])] * bool(other)) for one, other in pairs
        ]
        played, left = played + results, [match.winner for match in results]
    byes = [match.first for match in played if match.second is None]
    assert (len(left), len(byes)) == (1, len(set(byes)))


def test_the_best_seeds_of_a_knockout_meet_last():
    entrants, played, rounds = list(range(1, 9)), [], []
    for number in (1, 2, 3):
        rounds.append(pairing.knockout(entrants, played))
        played += [MatchResult(number, *pair, ["first"]) for pair in rounds[-1]]
    assert rounds == [[(1, 8), (2, 7), (3, 6), (4, 5)], [(1, 4), (2, 3)], [(1, 2)]]


def play_swiss(count, rounds, rng):
    """Yields the points before each round, with its pairs."""
    points, played = dict.fromkeys(range(1, count + 1), 0), []
    for number in range(rounds):
        pairs = swiss.pair(points, played, rounds - number)
        yield dict(points), pairs
        for one, other in pairs:
            played.append(MatchResult(number + 1, one, other, []))
            points[rng.choice([one, other or one])] += 1


@pytest.mark.parametrize("count", [2, 3, 5, 6, 7, 10, 14, 21])
def test_swiss_repeats_no_pair_and_no_bye_even_with_as_many_rounds_as_a_round_robin(count):
    for seed in range(4):
        rounds = [pairs for _, pairs in play_swiss(count, pairing.round_robin_rounds(count), Random(seed))]
        assert all(everyone_in(pairs) == list(range(1, count + 1)) for pairs in rounds)
        assert max(Counter(frozenset(pair) for pairs in rounds for pair in pairs).values()) == 1


def test_swiss_pairs_equal_scores_and_gives_the_bye_to_the_last():
    for points, pairs in play_swiss(256, 4, Random(0)):
        assert [points[one] for one, _ in pairs] == [points[other] for _, other in pairs]
    assert swiss.pair({1: 0.5, 2: 2, 3: 0, 4: 2, 5: 1}, [], 1) == [(2, 4), (1, 5), (3, None)]


def test_swiss_stops_when_those_who_are_left_have_met():
    assert swiss.pair({1: 1, 2: 0}, [MatchResult(1, 2, 1, ["second"])], 3) == swiss.pair({1: 1}, [], 3) == []


def test_who_has_begun_fewer_matches_goes_first():
    played = [MatchResult(1, 1, 2, []), MatchResult(1, 3, 4, []), MatchResult(1, 5, None, [])]
    assert pairing.share_first_turns([(1, 4), (5, 2), (3, None)], played) == [(4, 1), (5, 2), (3, None)]
