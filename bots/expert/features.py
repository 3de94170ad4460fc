"""Turns queries into the network's inputs, for many options at once.

Every array here has one column for each option. The divisors only bring each input to a size of about 1. The trained
weights depend on the inputs and on their order, so any change here means training the network again.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.expert.cards import CARD_INDEX, TERMINALS, TRAITS
from bots.expert.queries import ABSENT, CARD_COUNT, Query
from engine import CARDS
from engine.core.state import HAND_SIZE

Floats = NDArray[np.float32]

# Each card's points. Gardens counts 0 here, and is added separately.
POINTS = np.array([worth({}) if (worth := CARDS[card].points) else 0 for card in CARD_INDEX], np.float32)
# A column for each card, so that multiplying it with a deck's counts gives the deck's totals. `_strength` names the
# rows.
TRAIT_MATRIX = np.array(
    [
        (1, *traits, card in TERMINALS, traits.cards * (card in TERMINALS), max(0, traits.actions - 1), not any(traits))
        for card, traits in TRAITS.items()
    ],
    np.float32,
).T
# Thresholds. The network gets an input for each, which says on which side of it a number lies: the Provinces left, the
# cards in a pile, and the lead in points.
PROVINCE_STEPS = np.arange(1, 9, dtype=np.float32)[:, None]
PILE_STEPS = (0, 1, 2, 3, 5)
LEAD_STEP = 1.5
LEAD_STEPS = np.arange(-12, 13, LEAD_STEP, dtype=np.float32)[:, None]
# A pile counts as having no more than this many cards when the distance to the end is worked out.
FULL_PILE = 8
CARDS_PER_GARDENS_POINT = 10
# Inputs are cut off at this size, so that a made-up position cannot give wild values.
LARGEST_INPUT = 6


class Facts(NamedTuple):
    """The end of a `queries.situation`."""

    best_opponent_score: Floats
    worst_opponent_score: Floats
    opponents: Floats
    piles_to_end: Floats
    turns_taken: Floats
    loses_ties: Floats
    # How many cards the seat has left to draw before it shuffles.
    draw_pile: Floats
    next_seat_draw_pile: Floats
    next_seat_hand: Floats


class Encoded(NamedTuple):
    """The network's `inputs` for each option, whether that option `ends` the game, and the seat's `lead` after it."""

    inputs: Floats
    ends: NDArray[np.bool_]
    lead: Floats


def encode(queries: Sequence[Query]) -> Encoded:
    table = _tabulate(queries)
    mine, theirs, supply = (
        table[:CARD_COUNT],
        table[CARD_COUNT : 2 * CARD_COUNT],
        table[2 * CARD_COUNT : 3 * CARD_COUNT],
    )
    facts = Facts(*table[3 * CARD_COUNT :])
    size, their_size = np.maximum(mine.sum(0), 1), np.maximum(theirs.sum(0), 1)
    my_gardens, their_gardens = mine[CARD_INDEX["gardens"]], theirs[CARD_INDEX["gardens"]]
    score = POINTS @ mine + my_gardens * (size // CARDS_PER_GARDENS_POINT)
    lead = score - facts.best_opponent_score
    provinces = supply[CARD_INDEX["province"]]

    def piles_missing(cards: int) -> Any:
        """How many more piles the end needs, if all those with at most that many cards were empty."""
        return facts.piles_to_end - (supply <= cards).sum(0, dtype=np.float32)

    piles_to_go = np.array([piles_missing(step) for step in PILE_STEPS])
    # The fewest gains that would end the game on piles.
    gains_to_end = sum(np.maximum(piles_missing(cards), 0) for cards in range(FULL_PILE))
    time_left = np.minimum(provinces, gains_to_end / 2)

    my_cards = np.sqrt(mine) / 2
    my_cards_as_shares = mine * (4 / size)
    their_cards = np.sqrt(theirs) / 2
    pile_sizes = np.sqrt(supply * (supply != ABSENT)) / 5
    provinces_by_step = provinces <= PROVINCE_STEPS
    low_piles_by_step = np.clip(piles_to_go, 0, 3) / 3
    lead_by_step = np.clip((lead - LEAD_STEPS) / LEAD_STEP, -0.5, 0.5)
    nearness_of_the_end = [gains_to_end / 12, 2 / (1 + gains_to_end), provinces / 8, 1 / (1 + time_left)]
    lead_on_several_scales = [lead / 15, np.tanh(lead / 20), np.tanh(lead / (4 + 3 * time_left))]
    gap_between_opponents = (score - facts.worst_opponent_score - lead) / 15
    gardens_progress = [_gardens_progress(size, my_gardens), _gardens_progress(their_size, their_gardens)]
    has_three_seats, has_four_seats = facts.opponents > 1, facts.opponents > 2
    game_length = np.minimum(facts.turns_taken, 30) / 15
    is_first_turn = facts.turns_taken < 1
    # How soon a card that is gained now can be drawn.
    shuffles_for_next_hand = facts.draw_pile < HAND_SIZE
    shuffles_within_two_hands = facts.draw_pile < 2 * HAND_SIZE
    shares_left_to_draw = [facts.draw_pile / size, facts.next_seat_draw_pile / their_size]
    next_seats_extra_cards = facts.next_seat_hand / 2 - HAND_SIZE / 2

    rows: list[Any] = [
        my_cards,
        my_cards_as_shares,
        their_cards,
        pile_sizes,
        _strength(mine),
        _strength(theirs),
        provinces_by_step,
        low_piles_by_step,
        lead_by_step,
        nearness_of_the_end,
        [*lead_on_several_scales, gap_between_opponents],
        gardens_progress,
        [has_three_seats, has_four_seats, facts.loses_ties, game_length, is_first_turn],
        [shuffles_for_next_hand, shuffles_within_two_hands, *shares_left_to_draw, next_seats_extra_cards],
    ]
    inputs = np.concatenate(rows, dtype=np.float32)
    np.clip(inputs, -LARGEST_INPUT, LARGEST_INPUT, out=inputs)
    ends_the_game = (provinces <= 0) | (piles_to_go[0] <= 0)
    return Encoded(inputs, ends_the_game, lead)


def _gardens_progress(size: Floats, gardens: Floats) -> Any:
    """How near a deck is to the next point from each of its Gardens, weighted by how many it has."""
    return size % CARDS_PER_GARDENS_POINT / CARDS_PER_GARDENS_POINT * gardens / 4


def _tabulate(queries: Sequence[Query]) -> Floats:
    """A column for each option: the situation of its query, after the option's cards are gained and trashed."""
    situations = np.array([situation for situation, _ in queries], np.float32).T
    table = np.repeat(situations, [len(options) for _, options in queries], axis=1)
    options = [option for _, options in queries for option in options]
    count = len(options)
    # Indexes into the flattened table, of the seat's count of each card that an option gains or trashes.
    gained = np.array(
        [CARD_INDEX[card] * count + column for column, option in enumerate(options) for card in option[0]], np.intp
    )
    trashed = np.array(
        [CARD_INDEX[card] * count + column for column, option in enumerate(options) for card in option[1]], np.intp
    )
    cells, one = table.reshape(-1), np.float32(1)
    np.add.at(cells, gained, one)
    taken_from_supply = gained + 2 * CARD_COUNT * count
    np.subtract.at(cells, np.concatenate([trashed, taken_from_supply]), one)
    # No count of cards may fall below 0. The facts after them, such as scores, may.
    return np.maximum(table, 0, out=table, where=(np.arange(len(table)) < 3 * CARD_COUNT)[:, None])


def _strength(deck: Floats) -> Floats:
    """Estimates of what a deck does in a turn, so that the network need not learn this arithmetic itself."""
    size, cards, _, coins, buys, gains, trashes, harm, terminals, terminal_draw, villages, unplayable = (
        TRAIT_MATRIX @ deck
    )
    size = np.maximum(size, 1)
    # `seen` is the share of the deck that a turn draws, and `played` the share of the drawn terminals that there is an
    # Action for. Each depends on the other, so `seen` is first estimated as if half of them were played.
    seen = np.minimum(1, HAND_SIZE / np.maximum(size - cards + terminal_draw / 2, 1))
    played = np.minimum(1, (1 + villages * seen) / (terminals * seen + 0.6))
    seen = np.minimum(1, HAND_SIZE / np.maximum(size - cards + terminal_draw * (1 - played), 1))
    income = coins * seen
    totals = size / 25, coins / 25
    densities = coins / size, 2 * cards / size, 2 * unplayable / size, 5 * terminals / size
    too_many_terminals = np.tanh((terminals - villages - 1) / 2)
    village_terminal_pairs = np.minimum(villages, terminals) / 3
    reaches_five_coins, reaches_eight_coins = np.tanh(income / 2 - 2.5), np.tanh(income / 2 - 4)
    provinces_per_turn = np.minimum(income / 8, 1 + buys * seen)
    other_effects_per_turn = np.tanh(buys * seen), gains * seen, trashes * seen / 2, harm * seen
    can_ever_afford_a_province = np.minimum(coins, 9) / 4 - 2
    return np.array(
        [
            *totals,
            *densities,
            too_many_terminals,
            village_terminal_pairs,
            played,
            seen,
            income / 8,
            reaches_five_coins,
            reaches_eight_coins,
            provinces_per_turn,
            *other_effects_per_turn,
            can_ever_afford_a_province,
        ]
    )
