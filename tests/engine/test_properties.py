from itertools import islice
from random import Random

import pytest

from tests.support import invariants


@pytest.mark.parametrize("batch", range(4))
def test_no_card_is_made_or_lost_and_every_game_ends(batch):
    rng = Random(batch)
    for _ in range(25):
        game = invariants.random_game(rng)
        cards = invariants.all_cards(game)
        for _ in invariants.walk(game, rng):
            assert invariants.all_cards(game) == cards
            invariants.check_table(game)
        assert game.result is not None


@pytest.mark.parametrize("check", invariants.THOROUGH_CHECKS)
def test_at_any_decision(check):
    rng = Random(check.__name__)
    for _ in range(50):
        for game in invariants.walk(invariants.random_game(rng), rng):
            if game.decision is None or rng.random() < (0.02 if game.decision.kind == "turn" else 0.2):
                check(game, rng)


def test_a_copy_shares_nothing_that_can_change():
    rng = Random(0)
    for _ in range(30):
        for game in islice(invariants.walk(invariants.random_game(rng), rng), 60):
            assert changeable_parts(game).keys().isdisjoint(changeable_parts(game.copy()))


def changeable_parts(game):
    """By their `id`."""
    state = game._state
    values = [getattr(owner, name) for owner in (state, *state.seats) for name in dir(owner) if name[0] != "_"]
    values += [inner for value in values if isinstance(value, dict) for inner in value.values()]
    parts = [value for value in values if isinstance(value, list | dict | set | type(state.active))]
    return {id(part): part for part in parts + state.moments}
