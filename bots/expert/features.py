"""Turns questions into the network's input, all at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.expert.cards import COLUMN, TERMINALS, TRAITS
from bots.expert.questions import ABSENT, WIDTH, Question
from engine import CARDS

Floats = NDArray[np.float32]

POINTS = np.array([worth({}) if (worth := CARDS[card].points) else 0 for card in COLUMN], np.float32)
# For each card, a column of what it adds to a deck. The rows are unpacked in `_strength`.
SUMS = np.array(
    [
        (1, *traits, card in TERMINALS, traits.cards * (card in TERMINALS), max(0, traits.actions - 1), not any(traits))
        for card, traits in TRAITS.items()
    ],
    np.float32,
).T
PROVINCE_STEPS = np.arange(1, 9, dtype=np.float32)[:, None]
PILE_STEPS = (0, 1, 2, 3, 5)
LEAD_STEPS = np.arange(-12, 13, 1.5, dtype=np.float32)[:, None]


class Facts(NamedTuple):
    best_rival: Floats
    worst_rival: Floats
    rivals: Floats
    piles_to_end: Floats
    turns: Floats
    loses_ties: Floats
    deck: Floats
    next_deck: Floats
    next_hand: Floats


class Encoded(NamedTuple):
    """A column for each option. Where it `ends` the game, `lead` decides."""

    inputs: Floats
    ends: NDArray[np.bool_]
    lead: Floats


def encode(questions: Sequence[Question]) -> Encoded:
    table = _tabulate(questions)
    mine, theirs, supply = table[:WIDTH], table[WIDTH : 2 * WIDTH], table[2 * WIDTH : 3 * WIDTH]
    facts = Facts(*table[3 * WIDTH :])
    size, their_size = np.maximum(mine.sum(0), 1), np.maximum(theirs.sum(0), 1)
    score = POINTS @ mine + mine[COLUMN["gardens"]] * (size // 10)
    lead = score - facts.best_rival
    provinces = supply[COLUMN["province"]]
    # How many more piles must go, beyond those with at most so many cards.
    to_go = np.array([facts.piles_to_end - (supply <= step).sum(0, dtype=np.float32) for step in PILE_STEPS])
    pile_cards = sum(np.maximum(facts.piles_to_end - (supply <= n).sum(0, dtype=np.float32), 0) for n in range(8))
    room = np.minimum(provinces, pile_cards / 2)
    rows: list[Any] = [
        np.sqrt(mine) / 2,
        mine * (4 / size),
        np.sqrt(theirs) / 2,
        np.sqrt(supply * (supply != ABSENT)) / 5,
        _strength(mine),
        _strength(theirs),
        provinces <= PROVINCE_STEPS,
        np.clip(to_go, 0, 3) / 3,
        np.clip((lead - LEAD_STEPS) / 1.5, -0.5, 0.5),
        [pile_cards / 12, 2 / (1 + pile_cards), provinces / 8, 1 / (1 + room)],
        [lead / 15, np.tanh(lead / 20), np.tanh(lead / (4 + 3 * room)), (score - facts.worst_rival - lead) / 15],
        [size % 10 / 10 * mine[COLUMN["gardens"]] / 4, their_size % 10 / 10 * theirs[COLUMN["gardens"]] / 4],
        [facts.rivals > 1, facts.rivals > 2, facts.loses_ties, np.minimum(facts.turns, 30) / 15, facts.turns < 1],
        [facts.deck < 5, facts.deck < 10, facts.deck / size, facts.next_deck / their_size, facts.next_hand / 2 - 2.5],
    ]
    inputs = np.concatenate(rows, dtype=np.float32)
    return Encoded(np.clip(inputs, -6, 6, out=inputs), (provinces <= 0) | (to_go[0] <= 0), lead)


def _tabulate(questions: Sequence[Question]) -> Floats:
    """A column for each option: its question's situation, with the option carried out."""
    situations = np.array([situation for situation, _ in questions], np.float32).T
    table = np.repeat(situations, [len(options) for _, options in questions], axis=1)
    options = [option for _, options in questions for option in options]
    count = len(options)
    gained = np.array([COLUMN[card] * count + at for at, option in enumerate(options) for card in option[0]], np.intp)
    trashed = np.array([COLUMN[card] * count + at for at, option in enumerate(options) for card in option[1]], np.intp)
    cells, one = table.reshape(-1), np.float32(1)
    np.add.at(cells, gained, one)
    np.subtract.at(cells, np.concatenate([trashed, gained + 2 * WIDTH * count]), one)
    return np.maximum(table, 0, out=table, where=(np.arange(len(table)) < 3 * WIDTH)[:, None])


def _strength(deck: Floats) -> Floats:
    """Estimates of what a deck does in a turn, which spare the network most of its arithmetic."""
    size, cards, _, coins, buys, gains, trashes, harm, terminals, terminal_draw, villages, dead = SUMS @ deck
    size = np.maximum(size, 1)
    # The share of terminal Actions that find an Action left, given the share of the deck that a turn sees.
    seen = np.minimum(1, 5 / np.maximum(size - cards + terminal_draw / 2, 1))
    played = np.minimum(1, (1 + villages * seen) / (terminals * seen + 0.6))
    seen = np.minimum(1, 5 / np.maximum(size - cards + terminal_draw * (1 - played), 1))
    income = coins * seen
    return np.array(
        [
            *(size / 25, coins / 25, coins / size, 2 * cards / size, 2 * dead / size, 5 * terminals / size),
            *(np.tanh((terminals - villages - 1) / 2), np.minimum(villages, terminals) / 3, played, seen),
            *(income / 8, np.tanh(income / 2 - 2.5), np.tanh(income / 2 - 4), np.minimum(income / 8, 1 + buys * seen)),
            *(np.tanh(buys * seen), gains * seen, trashes * seen / 2, harm * seen, np.minimum(coins, 9) / 4 - 2),
        ]
    )
