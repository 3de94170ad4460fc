"""What one seat may see. This is the only way from a state to a player, a watcher or a bot."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from engine import scoring, table, turn
from engine.card import TREASURES
from engine.moves import Decision, Move
from engine.rules import Rules
from engine.state import Seat, State


class SeatView:
    """A seat's side of the table. `hand` is None for all but its owner."""

    __slots__ = ("_own", "_seat", "_state", "number", "owned")

    def __init__(self, state: State, seat: Seat, own: bool) -> None:
        self._state = state
        self._seat = seat
        self._own = own
        self.number = seat.number
        self.owned: Mapping[str, int] = MappingProxyType(seat.owned)

    @property
    def hand(self) -> list[str] | None:
        return self._seat.hand[:] if self._own else None

    @property
    def hand_count(self) -> int:
        return len(self._seat.hand)

    @property
    def deck_count(self) -> int:
        return len(self._seat.deck)

    @property
    def discard_count(self) -> int:
        return len(self._seat.discard)

    @property
    def discard_top(self) -> str | None:
        return self._seat.discard[-1] if self._seat.discard else None

    @property
    def in_play(self) -> list[str]:
        return list(self._seat.in_play)

    @property
    def set_aside(self) -> list[str]:
        return self._seat.set_aside + (self._seat.held if self._own else [])

    @property
    def score(self) -> int:
        return scoring.score_of(self._seat.owned)

    @property
    def turns(self) -> int:
        return self._seat.turns

    @property
    def resigned(self) -> bool:
        return self.number in self._state.resigned


class View:
    """A read-only window on a game, for `seat` or (with None) a watcher. It follows the game as that goes on."""

    __slots__ = ("_hand_of", "_state", "seat", "seats", "supply")

    def __init__(self, state: State, seat: int | None) -> None:
        self._state = state
        self._hand_of = None if seat is None else state.seats[seat]
        self.seat = seat
        self.seats = tuple(SeatView(state, other, other.number == seat) for other in state.seats)
        self.supply: Mapping[str, int] = MappingProxyType(state.supply)

    @property
    def me(self) -> SeatView:
        if self.seat is None:
            raise ValueError("A watcher has no seat.")
        return self.seats[self.seat]

    @property
    def hand(self) -> list[str]:
        """This seat's hand, in id order."""
        return [] if self._hand_of is None else self._hand_of.hand[:]

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def kingdom(self) -> tuple[str, ...]:
        return self._state.kingdom

    @property
    def piles_to_end(self) -> int:
        """How many empty piles end this game."""
        return turn.piles_to_end(self._state)

    @property
    def trash(self) -> list[str]:
        return sorted(self._state.trash)

    @property
    def active(self) -> int:
        """The seat whose turn it is. `phase`, `actions`, `buys` and `coins` are its."""
        return self._state.active.number

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def actions(self) -> int:
        return self._state.actions

    @property
    def buys(self) -> int:
        return self._state.buys

    @property
    def coins(self) -> int:
        return self._state.coins

    @property
    def waiting_on(self) -> int | None:
        return self._state.waiting_on

    @property
    def decision(self) -> Decision | None:
        """The pending decision, if it is this seat's."""
        return turn.pending_decision(self._state) if self.waiting_on == self.seat else None

    @property
    def question(self) -> Decision | None:
        """`decision`, but None for the kind `turn`, which is slow to list and which a bot can do without."""
        question = self._state.question
        return question if question is not None and question.seat == self.seat else None

    def cost(self, card: str) -> int:
        return table.cost_of(self._state, card)

    def legal_moves(self) -> Iterator[Move]:
        """Every distinct move that this seat can make now."""
        if (decision := self.decision) is None:
            return
        if decision.kind != "turn":
            yield from (Move.choose(*choice) for choice in decision.choices())
            return
        yield from map(Move.play, decision.playable)
        if any(card in TREASURES for card in decision.playable):
            yield Move.play_treasures()
        yield from map(Move.buy, decision.buyable)
        yield Move.end_turn()

    def rank_after(self, card: str | None = None) -> int | None:
        """This seat's rank if it gained `card` and ended its turn; None if the game would then go on."""
        state = self._state
        left = self.supply[card] if card is not None else 0
        provinces = state.supply["province"] - (card == "province")
        if provinces > 0 and table.empty_piles(state) + (left == 1) < turn.piles_to_end(state):
            return None
        me = state.seats[self.me.number]
        owned = me.owned if card is None else me.owned | {card: me.owned.get(card, 0) + 1}
        mine = scoring.standing(state, me, scoring.score_of(owned), me.turns + 1)
        rivals = [seat for seat in state.seats if seat is not me]
        return 1 + sum(scoring.standing(state, s, scoring.score_of(s.owned), s.turns) > mine for s in rivals)
