"""Turns situations into the network's inputs, for many at once.

Every array here has one column for each situation. The divisors only bring each input to a size of about 1. The trained
weights depend on the inputs and on their order, so any change here means training the network again.

No input belongs to one card. A deck, and the supply, come in as weighted sums of *card vectors*: a card's measured
traits, followed by a few numbers that training has learned for it.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.expert.hands import use_of
from bots.expert.queries import (
    ABSENT,
    CARD_INDEX,
    END_PILE_COUNT,
    FACTS,
    LEAD,
    MINE,
    PILES,
    SUPPLY,
    THEIRS,
    Facts,
    Query,
    list_changes,
)
from bots.expert.traits import traits_of
from bots.expert.trials import EFFECT_NAMES
from engine import CARDS
from engine.core.state import HAND_SIZE

Floats = NDArray[np.float32]

# Thresholds. The network gets an input for each, which says on which side of it a number lies: the cards left in the
# pile that ends the game, the gains that would end it on piles, and the lead in points.
END_PILE_STEPS = np.arange(1, 9, dtype=np.float32)[:, None]
GAIN_STEPS = np.array([1, 2, 3, 4, 6, 9], np.float32)[:, None]
LEAD_STEP = 1.5
LEAD_STEPS = np.arange(-12, 13, LEAD_STEP, dtype=np.float32)[:, None]
# A pile counts as having no more than this many cards.
FULL_PILE = 10
# A game of four may need this many empty piles.
MOST_PILES_TO_END = 4
CARDS_PER_GARDENS_POINT = 10
CURSE = CARD_INDEX["curse"]


class Totals(NamedTuple):
    """What `_strength` needs to know of a card or, summed up, of a deck. Next turn's bonuses are included."""

    size: Any
    treasure_coins: Any
    unplayable: Any
    repeats: Any
    terminals: Any
    spare_actions: Any
    # What terminals give, and what other cards give.
    terminal_cards: Any
    terminal_coins: Any
    other_cards: Any
    other_coins: Any
    sifted: Any
    buys: Any
    gains: Any
    trashes: Any
    points: Any
    junk_given: Any
    hand_reduced: Any
    varying_points: Any


class Table(NamedTuple):
    """The parts of situations. See `queries.Situation`."""

    mine: Floats
    theirs: Floats
    supply: Floats
    piles: Floats
    facts: Facts

    @staticmethod
    def of(columns: Floats) -> "Table":
        counts = (columns[MINE:THEIRS], columns[THEIRS:SUPPLY], columns[SUPPLY:PILES])
        return Table(*counts, columns[PILES:FACTS], Facts(*columns[FACTS:]))


class Encoded(NamedTuple):
    """The `weights` for each sum of card vectors, the `other` inputs, and whether each situation `ends` the game."""

    weights: list[Floats]
    other: Floats
    ends: NDArray[np.bool_]


def tabulate(queries: list[Query]) -> Floats:
    """A column for each option of each query: its situation, with the option's changes made."""
    rows = np.frombuffer(b"".join([situation.row for situation, _ in queries]), np.float32).reshape(len(queries), -1)
    columns = np.repeat(np.ascontiguousarray(rows.T), [len(options) for _, options in queries], axis=1)
    added, removed, points = list_changes(queries)
    cells, one = columns.reshape(-1), np.float32(1)
    removed_cells = np.array(removed, np.intp)
    np.add.at(cells, np.array(added, np.intp), one)
    np.subtract.at(cells, removed_cells, one)
    cells[removed_cells] = np.maximum(cells[removed_cells], 0)
    columns[LEAD] += points
    return columns


@cache
def trait_vectors() -> Floats:
    """The measured part of the card vectors, with a column for each card. Each trait is scaled by a fixed amount."""
    return np.array([_trait_vector(card) for card in CARD_INDEX], np.float32).T


def _trait_vector(name: str) -> list[float]:
    card, traits = CARDS[name], traits_of(name)
    effects, late = traits.effects, traits.late_effects
    measured = [getattr(effects, effect) / (6 if effect == "gained_cost" else 2) for effect in EFFECT_NAMES]
    later_in_a_turn = [(late.cards - effects.cards) / 2, (late.actions - effects.actions) / 2]
    types = [
        kind in card.types for kind in ("action", "treasure", "victory", "curse", "attack", "reaction", "duration")
    ]
    printed = [card.cost / 6, (card.fixed_points or 0) / 6, card.fixed_points is None, card.kingdom]
    roles = [traits.is_terminal, traits.is_terminal * effects.cards / 2, effects.actions > 1.5, traits.repeats / 2]
    return [*measured, *later_in_a_turn, *types, *printed, *roles, traits.risky, use_of(name).worth / 4]


@cache
def _totals_matrix() -> Floats:
    return np.array([_totals_of(card) for card in CARD_INDEX], np.float32).T


def _totals_of(card: str) -> Totals:
    traits = traits_of(card)
    effects, terminal = traits.effects, traits.is_terminal
    actions = max(effects.actions, (effects.actions + traits.late_effects.actions) / 2) + effects.next_actions
    cards, coins = max(0.0, effects.cards + effects.next_cards), effects.coins + effects.next_coins + effects.discount
    return Totals(
        size=1,
        treasure_coins=coins * traits.is_treasure,
        unplayable=not traits.is_action and not traits.is_treasure,
        repeats=max(0, traits.repeats - 1),
        terminals=max(0.0, 1 - actions) * (traits.is_action and not traits.repeats),
        spare_actions=max(0.0, actions - 1),
        terminal_cards=cards * terminal,
        terminal_coins=coins * terminal,
        other_cards=cards * (not terminal),
        other_coins=coins * (traits.is_action and not terminal),
        sifted=effects.sifted,
        buys=effects.buys,
        gains=effects.gains + effects.gains_for_buys,
        trashes=effects.trashes,
        points=effects.points + effects.points_for_buys / 2,
        junk_given=effects.junk_given,
        hand_reduced=effects.hand_reduced,
        varying_points=CARDS[card].fixed_points is None,
    )


def encode(columns: Floats) -> Encoded:
    mine, theirs, supply, piles, facts = Table.of(columns)
    my_totals, their_totals = Totals(*(_totals_matrix() @ mine)), Totals(*(_totals_matrix() @ theirs))
    size, their_size = np.maximum(my_totals.size, 1), np.maximum(their_totals.size, 1)
    lead: Any = facts.lead

    provinces, colonies = piles[:END_PILE_COUNT]
    has_colonies = colonies != ABSENT
    end_pile = np.minimum(provinces, colonies)
    lowest = np.minimum(np.sort(piles.T, axis=1).T[:MOST_PILES_TO_END], FULL_PILE)
    # The fewest gains that would end the game on piles.
    gains_to_end = lowest[:-1].sum(0) + lowest[-1] * (facts.piles_to_end == MOST_PILES_TO_END)
    time_left = np.minimum(end_pile, gains_to_end / 2)
    my_strength, their_strength = _strength(my_totals), _strength(their_totals)
    # How near each side is to ending the game in one turn, by piles or by the pile of Provinces or Colonies.
    nearness = [
        np.tanh(gap)
        for strength in (my_strength, their_strength)
        for gap in ((gains_to_end - strength.gains_per_turn) / 3, end_pile - strength.provinces_per_turn)
    ]
    curses = np.minimum(supply[CURSE], FULL_PILE) / FULL_PILE
    # How soon a card that is gained now can be drawn.
    shuffles = [facts.draw_pile < HAND_SIZE, facts.draw_pile < 2 * HAND_SIZE, facts.draw_pile / size]

    rows: list[Any] = [
        my_strength.inputs,
        their_strength.inputs,
        end_pile <= END_PILE_STEPS,
        gains_to_end <= GAIN_STEPS,
        lowest[:-1] == 0,
        lowest[:-1] / FULL_PILE,
        np.clip((lead - LEAD_STEPS) / LEAD_STEP, -0.5, 0.5),
        [gains_to_end / 15, 2 / (1 + gains_to_end), 1 / (1 + time_left), *nearness],
        [provinces / 8, has_colonies, has_colonies * np.minimum(colonies, 12) / 8],
        [lead / 20, np.tanh(lead / 20), np.tanh(lead / (4 + 3 * time_left)), facts.spread / 15],
        [curses, curses * my_strength.junk_per_turn, curses * their_strength.junk_per_turn],
        [_next_point_progress(my_totals), _next_point_progress(their_totals)],
        [facts.opponents > 1, facts.opponents > 2, facts.loses_ties],
        [np.minimum(facts.turns_taken, 30) / 15, facts.turns_taken < 1, *shuffles],
        [facts.next_hand_worth / 8, facts.waiting_worth / 3, facts.tokens / 3],
        [facts.next_draw_pile / their_size, (facts.next_hand_size - HAND_SIZE) / 2],
        [facts.next_known_top_worth, facts.next_waiting_worth / 3, facts.next_tokens / 3],
    ]
    other = np.concatenate(rows, dtype=np.float32)
    # A square root, because a second copy of a card matters less than the first.
    weights = [
        np.sqrt(mine * np.float32(1 / 4)),
        mine * (4 / size),
        np.sqrt(theirs * np.float32(1 / 4)),
        np.sqrt(np.minimum(supply, FULL_PILE) * np.float32(1 / 100)),
    ]
    return Encoded(weights, other, (end_pile <= 0) | (gains_to_end <= 0))


def _next_point_progress(deck: Totals) -> Any:
    """How near a deck is to its next ten cards, weighted by how many of its cards may score for that (Gardens)."""
    return np.minimum(deck.varying_points, 8) * (deck.size % CARDS_PER_GARDENS_POINT) / 40


class Strength(NamedTuple):
    inputs: list[Any]
    gains_per_turn: Floats
    provinces_per_turn: Floats
    junk_per_turn: Floats


def _strength(deck: Totals) -> Strength:
    """Estimates of what a deck does in a turn, so that the network need not learn this arithmetic itself."""
    size = np.maximum(deck.size, 1)
    actions = deck.terminals + deck.spare_actions + deck.other_cards / 2
    # A card such as Throne Room adds a share of what the deck's Actions do, and works as a village too.
    repeated = 1 + np.minimum(deck.repeats, actions) / (actions + 2)
    villages = (deck.spare_actions + deck.repeats / 2) * repeated
    free_draw = deck.other_cards * repeated + deck.sifted * deck.unplayable / size
    terminal_draw = deck.terminal_cards * repeated
    # `seen` is the share of the deck that a turn draws, and `played` the share of the drawn terminals that there is an
    # Action for. Each depends on the other, so `seen` is first estimated as if half of them were played.
    seen = np.minimum(1, HAND_SIZE / np.maximum(size - free_draw - terminal_draw / 2, 1))
    played = np.minimum(1, (1 + villages * seen) / (deck.terminals * seen + 0.6))
    seen = np.minimum(1, HAND_SIZE / np.maximum(size - free_draw - terminal_draw * played, 1))
    coins = deck.treasure_coins + (deck.other_coins + deck.terminal_coins * played) * repeated
    income = coins * seen
    buys = 1 + deck.buys * seen * repeated
    provinces_per_turn = np.minimum(income / 8, buys)
    gains_per_turn = np.minimum(buys, 1 + income / 3) + deck.gains * seen
    junk_per_turn = deck.junk_given * seen * played

    totals = [size / 25, coins / 25]
    densities = [coins / size, 2 * (free_draw + terminal_draw) / size, 2 * deck.unplayable / size]
    balance = [5 * deck.terminals / size, np.tanh((deck.terminals - villages - 1) / 2), played, seen]
    pairs = [np.minimum(villages, deck.terminals) / 3, np.minimum(villages, deck.terminal_cards / 3) / 2]
    reaches = [np.tanh(income / 2 - price / 2) for price in (5, 8, 11)]
    can_ever_afford_a_province = np.minimum(coins, 9) / 4 - 2
    per_turn = [income / 8, provinces_per_turn, np.tanh(buys - 1), gains_per_turn / 2, junk_per_turn]
    per_turn += [effect * seen * played for effect in (deck.trashes / 2, deck.points, deck.hand_reduced / 2)]
    inputs = [*totals, *densities, *balance, *pairs, *reaches, can_ever_afford_a_province, *per_turn]
    return Strength(inputs, gains_per_turn, provinces_per_turn, junk_per_turn)
