"""Turns a seat's `View` into a vector of whole numbers. Since it reads nothing else, it cannot show a hidden card.

The vector has the fields of the table, and then those of each seat: the observer's own first, and the others in turn
order. docs/research.md describes every field.
"""

from collections.abc import Iterable, Mapping
from typing import Final

import numpy as np
from numpy.typing import NDArray

from bots.environment.actions import CARD_IDS, OPTIONS, asks_for_depth, options_left
from engine import Decision, View, intents
from engine.core import triggers
from engine.core.card import COSTS, TOKENS
from engine.core.zones import MATS
from engine.rules import MAX_PLAYERS
from engine.view import SeatView

PHASES: Final = ("action", "treasure", "buy")
KINDS: Final = (
    "turn", "bury", "discard", "gain", "name", "option", "order", "pass", "play", "react", "return", "reveal",
    "set_aside", "take", "topdeck", "trash",
)  # fmt: skip
MOMENTS: Final = (
    triggers.TURN_START, triggers.ATTACK, triggers.PLAYED, triggers.BOUGHT, triggers.GAINED, triggers.TRASHED,
    triggers.TURN_END,
)  # fmt: skip
# The range of an entry, which has 16 bits.
LOWEST: Final = -32768
HIGHEST: Final = 32767


class Layout:
    """Gives each field the next free places in a vector."""

    def __init__(self) -> None:
        self.size = 0
        self.fields: dict[str, slice] = {}

    def number(self, name: str) -> int:
        """Add a field of one entry, and return its place."""
        return self.by_key(name, [name])[name]

    def by_key(self, name: str, keys: Iterable[str]) -> dict[str, int]:
        """Add a field with an entry for each key, and return their places."""
        places = {key: place for place, key in enumerate(keys, self.size)}
        self.fields[name] = slice(self.size, self.size + len(places))
        self.size += len(places)
        return places


_TABLE: Final = Layout()
EDITION: Final = _TABLE.number("edition")
PILES_TO_END: Final = _TABLE.number("piles_to_end")
LATER_SEAT_WINS_TIES: Final = _TABLE.number("later_seat_wins_ties")
PHASE: Final = _TABLE.by_key("phase", PHASES)
EXTRA_TURN: Final = _TABLE.number("extra_turn")
ACTIONS_LEFT: Final = _TABLE.number("actions")
BUYS: Final = _TABLE.number("buys")
COINS: Final = _TABLE.number("coins")
SUPPLY: Final = _TABLE.by_key("supply", CARD_IDS)
EMPTY: Final = _TABLE.by_key("empty", CARD_IDS)
DISCOUNT: Final = _TABLE.by_key("discount", CARD_IDS)
TRASH: Final = _TABLE.by_key("trash", CARD_IDS)
PILE_TOKENS: Final = {card: _TABLE.by_key(f"{card}_tokens", CARD_IDS) for card in ("embargo", "trade_route")}
HAND: Final = _TABLE.by_key("hand", CARD_IDS)
DECK: Final = _TABLE.by_key("deck", CARD_IDS)
DISCARD: Final = _TABLE.by_key("discard", CARD_IDS)
MOMENT: Final = _TABLE.by_key("moment", MOMENTS)
MOMENT_CARD: Final = _TABLE.by_key("moment_card", CARD_IDS)
KIND: Final = _TABLE.by_key("kind", KINDS)
INTENT: Final = _TABLE.by_key("intent", intents.ALL)
SOURCE: Final = _TABLE.by_key("source", CARD_IDS)
LEAST: Final = _TABLE.number("min")
MOST: Final = _TABLE.number("max")
ORDERED: Final = _TABLE.number("ordered")
OPTIONS_LEFT: Final = _TABLE.by_key("options", OPTIONS)
PICKED: Final = _TABLE.by_key("picked", OPTIONS)
PICK_COUNT: Final = _TABLE.number("pick_count")

# These places count from the start of a seat's part of the vector.
_SEAT: Final = Layout()
NUMBER: Final = _SEAT.number("number")
ACTIVE: Final = _SEAT.number("active")
DECIDING: Final = _SEAT.number("deciding")
TARGET: Final = _SEAT.number("target")
SCORE: Final = _SEAT.number("score")
TURNS: Final = _SEAT.number("turns")
HAND_COUNT: Final = _SEAT.number("hand_count")
DECK_COUNT: Final = _SEAT.number("deck_count")
DISCARD_COUNT: Final = _SEAT.number("discard_count")
SET_ASIDE_COUNT: Final = _SEAT.number("set_aside_count")
MAT_COUNTS: Final = _SEAT.by_key("mat_counts", sorted(MATS))
SEAT_TOKENS: Final = _SEAT.by_key("tokens", sorted(TOKENS))
OWNED: Final = _SEAT.by_key("owned", CARD_IDS)
IN_PLAY: Final = _SEAT.by_key("in_play", CARD_IDS)
SET_ASIDE: Final = _SEAT.by_key("set_aside", CARD_IDS)
ON_MATS: Final = _SEAT.by_key("on_mats", CARD_IDS)
DISCARD_TOP: Final = _SEAT.by_key("discard_top", CARD_IDS)
DECK_TOP: Final = _SEAT.by_key("deck_top", CARD_IDS)
EFFECTS: Final = _SEAT.by_key("effects", CARD_IDS)


def size_for(players: int) -> int:
    """The length of the vector. It is also where the part of one more seat would start."""
    return _TABLE.size + players * _SEAT.size


# Where each field lies in the vector. "seat_0.score" is the observer's own score, and "seat_1.score" the next seat's.
FIELDS: Final[Mapping[str, slice]] = _TABLE.fields | {
    f"seat_{seat}.{name}": slice(size_for(seat) + field.start, size_for(seat) + field.stop)
    for seat in range(MAX_PLAYERS)
    for name, field in _SEAT.fields.items()
}


class Vector:
    """An observation that is being written. Single entries are quicker to set through a `memoryview`."""

    def __init__(self, size: int) -> None:
        self.array = np.zeros(size, np.int16)
        self._entries = self.array.data

    def put(self, place: int, number: int) -> None:
        if number:
            self._entries[place] = number if number < HIGHEST else HIGHEST

    def count(self, places: dict[str, int], keys: Iterable[str], start: int = 0) -> None:
        for key in keys:
            self._entries[start + places[key]] += 1

    def put_counts(self, places: dict[str, int], counts: Mapping[str, int], start: int = 0) -> None:
        for key, number in counts.items():
            self.put(start + places[key], number)


def encode(view: View, picks: list[str]) -> NDArray[np.int16]:
    """The observation of the view's seat. `picks` count only if that seat is the one that is answering a question."""
    players = len(view.seats)
    vector = Vector(size_for(players))
    _add_rules_and_turn(vector, view)
    _add_piles(vector, view)
    starts = [size_for((seat.number - view.me.number) % players) for seat in view.seats]
    for seat in view.seats:
        _add_seat(vector, seat, starts[seat.number])
    vector.put(starts[view.active] + ACTIVE, 1)
    for effect in view.effects:
        vector.count(EFFECTS, [effect.card], starts[effect.seat])
    if (deciding := view.waiting_on) is not None:
        vector.put(starts[deciding] + DECIDING, 1)
    if (question := view.question) is not None:
        _add_question(vector, question, picks)
        if question.target is not None:
            vector.put(starts[question.target] + TARGET, 1)
    elif deciding == view.seat:
        vector.put(KIND["turn"], 1)
    return vector.array


def _add_rules_and_turn(vector: Vector, view: View) -> None:
    vector.put(EDITION, view.rules.edition)
    vector.put(PILES_TO_END, view.piles_to_end)
    vector.put(LATER_SEAT_WINS_TIES, view.rules.tie_break == "later_seat")
    vector.put(PHASE[view.phase], 1)
    vector.put(EXTRA_TURN, view.extra)
    vector.put(ACTIONS_LEFT, view.actions)
    vector.put(BUYS, view.buys)
    vector.put(COINS, view.coins)
    if (occasion := view.occasion) is not None:
        vector.put(MOMENT[occasion.kind], 1)
        if occasion.card is not None:
            vector.put(MOMENT_CARD[occasion.card], 1)


def _add_piles(vector: Vector, view: View) -> None:
    for card, left in view.supply.items():
        if left:
            vector.put(SUPPLY[card], left)
        else:
            vector.put(EMPTY[card], 1)
        if discount := COSTS[card] - view.cost(card):
            vector.put(DISCOUNT[card], discount)
    for card, tokens in view.pile_tokens.items():
        vector.put_counts(PILE_TOKENS[card], tokens)
    vector.count(TRASH, view.trash)
    vector.count(HAND, view.hand)
    vector.count(DECK, view.me.deck or [])
    vector.count(DISCARD, view.me.discard or [])


def _add_seat(vector: Vector, seat: SeatView, start: int) -> None:
    vector.put(start + NUMBER, seat.number)
    vector.put(start + SCORE, seat.score)
    vector.put(start + TURNS, seat.turns)
    vector.put(start + HAND_COUNT, seat.hand_count)
    vector.put(start + DECK_COUNT, seat.deck_count)
    vector.put(start + DISCARD_COUNT, seat.discard_count)
    vector.put_counts(SEAT_TOKENS, seat.tokens, start)
    vector.put_counts(OWNED, seat.owned, start)
    vector.count(IN_PLAY, seat.in_play, start)
    if set_aside_count := seat.set_aside_count:
        vector.put(start + SET_ASIDE_COUNT, set_aside_count)
        vector.count(SET_ASIDE, seat.set_aside, start)
    if any((mat_counts := seat.mat_counts).values()):
        vector.put_counts(MAT_COUNTS, mat_counts, start)
        for cards in seat.mats.values():
            vector.count(ON_MATS, cards or [], start)
    if (top := seat.discard_top) is not None:
        vector.put(start + DISCARD_TOP[top], 1)
    if known := seat.deck_top:
        vector.put(start + DECK_TOP[known[0]], 1)


def _add_question(vector: Vector, question: Decision, picks: list[str]) -> None:
    vector.put(KIND[question.kind], 1)
    if question.intent is not None:
        vector.put(INTENT[question.intent], 1)
    if question.source is not None:
        vector.put(SOURCE[question.source], 1)
    vector.put(LEAST, question.min)
    vector.put(MOST, question.max)
    vector.put(ORDERED, question.ordered)
    vector.put(PICK_COUNT, len(picks))
    if not asks_for_depth(question):
        vector.count(OPTIONS_LEFT, options_left(question, picks))
        vector.count(PICKED, picks)
