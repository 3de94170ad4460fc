"""Queries: what the expert asks its network. Each asks "how good would each of these ways to end my turn be?"

Code that needs the network is written as a generator, an `Evaluation`. It yields a `Query`, is sent a value for each
option, and in the end returns its result. `Network.run` drives hundreds of these side by side, and answers all their
queries in one pass, which is far quicker than one pass for each.
"""

from array import array
from collections.abc import Generator
from math import exp
from typing import Final, NamedTuple, TypeVar

from bots.expert.decks import Cards, cards_in_use, has_varying_points, opponents_of, points_added
from bots.expert.hands import mean_worth, next_turn_worth
from bots.expert.traits import traits_of
from engine import CARDS, Result, View
from engine.core.card import POINT_TOKENS
from engine.core.state import HAND_SIZE
from engine.flow.between_turns import END_PILES
from engine.view import SeatView

T = TypeVar("T")

# A *value* is the logit of the chance to win. An option that ends the game gets about this value if it wins, and about
# its negative if it loses.
CERTAIN: Final = 20.0


class Facts(NamedTuple):
    """What a situation holds beside counts of cards. "Next" is about the opponent who moves next."""

    # Over the best opponent, with half a point added or taken off for the tie-break.
    lead: float
    # By how much the best opponent leads the worst.
    spread: float
    opponents: float
    piles_to_end: float
    turns_taken: float
    loses_ties: float
    # How many cards are left to draw before the seat shuffles, and the worth of its next hand.
    draw_pile: float
    next_hand_worth: float
    # The worth of what cards have left waiting for the seat's next turn, and its tokens other than points.
    waiting_worth: float
    tokens: float
    next_draw_pile: float
    next_hand_size: float
    next_known_top_worth: float
    next_waiting_worth: float
    next_tokens: float


# A situation is one row of numbers, with these parts: three counts for each card (what the seat has, what its opponents
# have on average, and what the supply has), the size of each pile once more in a short list, and the facts.
CARD_INDEX: Final = {card: index for index, card in enumerate(sorted(CARDS))}
CARD_COUNT: Final = len(CARD_INDEX)
MINE: Final = 0
THEIRS: Final = CARD_COUNT
SUPPLY: Final = 2 * CARD_COUNT
PILES: Final = 3 * CARD_COUNT
MOST_PILES: Final = 20
FACTS: Final = PILES + MOST_PILES
LEAD: Final = FACTS + Facts._fields.index("lead")
# The piles that end the game by themselves come first in the short list.
END_PILE_COUNT: Final = len(END_PILES)
# The size of a pile that is not in the game. It is high, so that the pile never looks nearly empty.
ABSENT: Final = 99.0
_BLANK_ROW: Final = array("f", [0.0] * PILES + [ABSENT] * MOST_PILES)


class Option:
    """One way to end the turn: the cards `gained` from the supply, the cards `lost`, and point tokens `earned`."""

    def __init__(self, gained: Cards = (), lost: Cards = (), earned: int = 0) -> None:
        self.gained = gained
        self.lost = lost
        self.earned = earned


NO_CHANGE: Final = Option()


class Situation:
    """The game as the network sees it, if the seat ended its turn now."""

    def __init__(self, view: View) -> None:
        me, opponents = view.me, opponents_of(view)
        self._owned = dict(me.owned)
        self._points_vary = has_varying_points(self._owned)
        self._pile_places = {card: PILES + place for place, card in enumerate(END_PILES)}
        row = _BLANK_ROW[:]
        for card, copies in cards_in_use(me).items():
            row[MINE + CARD_INDEX[card]] = copies
        for opponent in opponents:
            for card, copies in cards_in_use(opponent).items():
                row[THEIRS + CARD_INDEX[card]] += copies / len(opponents)
        for card, left in view.supply.items():
            row[SUPPLY + CARD_INDEX[card]] = left
            row[self._pile_places.setdefault(card, PILES + len(self._pile_places))] = left
        row.extend(_facts(view, opponents))
        self.row = row.tobytes()

    def points_of(self, option: Option) -> int:
        return option.earned + points_added(self._owned, option.gained, option.lost, vary=self._points_vary)

    def changes(self, option: Option, column: int, added: list[int], removed: list[int], stride: int) -> None:
        """Note which cells of a table an option adds 1 to, and which it takes 1 from. See `features.tabulate`."""
        for card in option.gained:
            index = CARD_INDEX[card]
            added.append((MINE + index) * stride + column)
            if card in self._pile_places:
                removed.append((SUPPLY + index) * stride + column)
                removed.append(self._pile_places[card] * stride + column)
        for card in option.lost:
            removed.append((MINE + CARD_INDEX[card]) * stride + column)


Query = tuple[Situation, list[Option]]
Evaluation = Generator[Query, list[float], T]


def list_changes(queries: list[Query]) -> tuple[list[int], list[int], list[int]]:
    """For a table with a column for each option: the cells to add 1 to, those to take 1 from, and each one's points."""
    stride = sum([len(options) for _, options in queries])
    added: list[int] = []
    removed: list[int] = []
    points: list[int] = []
    for situation, options in queries:
        for option in options:
            situation.changes(option, len(points), added, removed, stride)
            points.append(situation.points_of(option))
    return added, removed, points


def _facts(view: View, opponents: list[SeatView]) -> Facts:
    me, following = view.me, opponents[0]
    my_turns = me.turns + int(view.active == me.number and not view.extra)
    # Above 0 for an opponent who would win a tie after this turn.
    by_seat = view.rules.tie_break == "later_seat"
    tie_breaks = [opponent.number - me.number if by_seat else my_turns - opponent.turns for opponent in opponents]
    to_beat = [opponent.score + max(-1, min(1, tie_breaks[index])) / 2 for index, opponent in enumerate(opponents)]
    waiting = _waiting_worth(view)
    return Facts(
        me.score - max(to_beat),
        max(to_beat) - min(to_beat),
        len(opponents),
        view.piles_to_end,
        me.turns,
        float(tie_breaks[0] > 0),
        me.deck_count,
        _next_hand_worth(view),
        waiting[me.number],
        _other_tokens(me),
        following.deck_count,
        following.hand_count,
        mean_worth(following.deck_top) - 1 if following.deck_top else 0.0,
        waiting[following.number],
        _other_tokens(following),
    )


def _next_hand_worth(view: View) -> float:
    """The mean worth of the five cards that the seat draws in its clean-up, going by what it remembers of its deck."""
    me = view.me
    known = me.deck_top[:HAND_SIZE]
    deck = me.deck or []
    for card in known:
        deck.remove(card)
    from_deck = min(HAND_SIZE - len(known), len(deck))
    worth = len(known) * mean_worth(known) + from_deck * mean_worth(deck)
    if after_shuffle := HAND_SIZE - len(known) - from_deck:
        worth += after_shuffle * mean_worth((me.discard or []) + view.hand + me.in_play)
    return worth


def _waiting_worth(view: View) -> list[float]:
    """For each seat, what its Durations will add to its next turn."""
    worth = [0.0] * len(view.seats)
    for effect in view.effects:
        if effect.when == "next_turn":
            worth[effect.owner] += next_turn_worth(traits_of(effect.card).effects)
    return worth


def _other_tokens(seat: SeatView) -> int:
    tokens = seat.tokens
    return sum(tokens.values()) - tokens[POINT_TOKENS]


def win_chance(value: float) -> float:
    return 1 / (1 + exp(-value))


def share_of_win(result: Result, seat: int) -> float:
    """1 for a win, 0 for a loss, and an equal part for each of the seats that tie for first place."""
    return 1 / result.ranks.count(1) if result.ranks[seat] == 1 else 0.0


def is_certain_win(value: float) -> bool:
    return value >= CERTAIN / 2


def is_certain_loss(value: float) -> bool:
    return value < -CERTAIN / 2
