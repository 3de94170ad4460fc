from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game, Rules
from engine.rules import RULE_CHOICES
from tests.support import invariants


@st.composite
def walks(draw):
    """A random game, as the sequence of its decisions, and a generator for the checks to use."""
    rng = Random(draw(st.integers(0, 2**32)))
    players = draw(st.integers(2, 4))
    game = Game.start(
        players,
        seed=draw(st.text(max_size=8)),
        kingdom=draw(st.lists(st.sampled_from(invariants.KINGDOM_CARDS), max_size=10, unique=True)),
        rules=Rules(**{option: draw(st.sampled_from(choices)) for option, choices in RULE_CHOICES.items()}),
        position=invariants.busy_position(rng, players) if draw(st.booleans()) else None,
    )
    return invariants.walk(game, rng), rng


@given(walks())
def test_no_card_is_made_or_lost_and_every_game_ends(case):
    walk, _ = case
    game = next(walk)
    cards = invariants.all_cards(game)
    for _ in walk:
        assert invariants.all_cards(game) == cards
        invariants.check_table(game)
    assert game.result is not None


@pytest.mark.parametrize("check", [invariants.check_moves, invariants.check_saving, invariants.check_secrecy])
@settings(max_examples=40)
@given(walks())
def test_at_any_decision(check, case):
    walk, rng = case
    for game in walk:
        if game.decision is None or rng.random() < (0.1 if game.decision.kind == "turn" else 0.5):
            check(game, rng)


@settings(max_examples=10)
@given(walks())
def test_a_copy_shares_nothing_that_can_change(case):
    walk, _ = case
    for game in walk:
        assert changeable_parts(game._state).isdisjoint(changeable_parts(game.copy()._state))


def changeable_parts(state):
    values = [getattr(owner, name) for owner in (state, *state.seats) for name in dir(owner) if name[0] != "_"]
    return {id(value) for value in values if isinstance(value, list | dict | set | type(state.active))}
