"""What one seat may see. This is the only way from a state to a player, a watcher or a bot."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from engine.core import costs, scoring, table
from engine.core.card import COSTS, REGISTRY, TOKENS
from engine.core.stack import NO_MOMENT
from engine.core.state import NEXT_TURN, Effect, Seat, State
from engine.core.triggers import TURN_START
from engine.core.zones import FACE_UP, MATS
from engine.flow import between_turns, turn
from engine.formats.position import describe_pile_tokens, set_aside_by
from engine.moves import Decision, Move
from engine.rules import Rules


class WaitingEffect(NamedTuple):
    """What a `card` that `owner` has played is still to do to `seat`.

    `when` is `next_turn` (at the start of the owner's), `until_next_turn` or `this_turn`.
    """

    card: str
    owner: int
    seat: int
    when: str
    text: str


class Occasion(NamedTuple):
    """What a decision responds to: `seat` has met a moment of a `kind` with `card`.

    `used` are the cards with which the deciding seat has responded to it so far.
    """

    kind: str
    seat: int
    card: str | None
    used: tuple[str, ...]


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
        return set_aside_by(self._seat, face_down_too=self._own)

    @property
    def set_aside_count(self) -> int:
        return len(set_aside_by(self._seat, face_down_too=True))

    @property
    def mats(self) -> dict[str, list[str] | None]:
        """In id order. None for one that this reader may not see."""
        return {mat: sorted(self._seat.piles.get(mat, [])) if self._own or mat in FACE_UP else None for mat in MATS}

    @property
    def mat_counts(self) -> dict[str, int]:
        return {mat: len(self._seat.piles.get(mat, [])) for mat in MATS}

    @property
    def tokens(self) -> dict[str, int]:
        return {kind: self._seat.tokens.get(kind, 0) for kind in TOKENS}

    @property
    def score(self) -> int:
        return scoring.score_of(self._seat)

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
        return between_turns.piles_to_end(self._state)

    @property
    def trash(self) -> list[str]:
        return sorted(self._state.trash)

    @property
    def active(self) -> int:
        """The seat whose turn it is. `phase`, `actions`, `buys` and `coins` are its."""
        return self._state.active.number

    @property
    def extra(self) -> bool:
        """Whether this is an extra turn."""
        return self._state.extra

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

    @property
    def occasion(self) -> Occasion | None:
        """Of the pending question, if that is asked in a window or by one of its effects."""
        state = self._state
        if state.question is None or (index := state.stack[-1].cause.moment) == NO_MOMENT:
            return None
        moment = state.moments[index]
        return Occasion(moment.kind, moment.seat, moment.card or None, moment.used)

    @property
    def effects(self) -> list[WaitingEffect]:
        """The oldest first, with those that are due at the start of this turn."""
        state = self._state
        due = [effect for moment in state.moments if moment.kind == TURN_START for effect in moment.due]
        return [_describe(effect) for effect in [*due, *state.effects]]

    @property
    def pile_tokens(self) -> dict[str, dict[str, int]]:
        return describe_pile_tokens(self._state)

    @property
    def tokens_off_piles(self) -> dict[str, int]:
        """For each card that puts tokens on piles at the set-up, how many have left them for its mat."""
        state = self._state
        return {card: table.tokens_off_piles(state, card) for card in state.kingdom if REGISTRY[card].starts_on_piles}

    def types(self, card: str) -> tuple[str, ...]:
        """In this game, whose kingdom may add to the printed ones."""
        return self._state.setup.types[card]

    def cost(self, card: str) -> int:
        return costs.cost_of(self._state, card)

    def price(self, card: str) -> int:
        """What a buy would pay. In the `action` phase that can be less than the cost."""
        return COSTS[card] if self._state.simple else costs.price_of(self._state, card)

    def may_buy(self, card: str) -> bool:
        """Whether the active seat could buy the card, given the coins."""
        state = self._state
        return state.supply.get(card, 0) > 0 and (state.simple or costs.buy_ban(state, card) is None)

    def legal_moves(self) -> Iterator[Move]:
        """Every distinct move that this seat can make now."""
        if (decision := self.decision) is None:
            return
        if decision.kind != "turn":
            yield from (Move.choose(*choice) for choice in decision.choices())
            return
        yield from map(Move.play, decision.playable)
        if any("treasure" in self.types(card) for card in decision.playable):
            yield Move.play_treasures()
        yield from map(Move.buy, decision.buyable)
        yield Move.end_turn()

    def rank_after(self, card: str | None = None) -> int | None:
        """This seat's rank if it gained `card` and ended its turn; None if the game would then go on."""
        state = self._state
        takes_last = card is not None and state.supply.get(card) == 1
        ends = takes_last and card in between_turns.END_PILES
        for pile in between_turns.END_PILES:
            ends = ends or state.supply.get(pile) == 0
        if not ends and table.empty_piles(state) + takes_last < between_turns.piles_to_end(state):
            return None
        me = state.seats[self.me.number]
        mine = scoring.standing(state, me, scoring.score_of(me, card), me.turns + (not state.extra))
        rivals = [seat for seat in state.seats if seat is not me]
        return 1 + sum([scoring.standing(state, seat, scoring.score_of(seat), seat.turns) > mine for seat in rivals])


def _describe(effect: Effect) -> WaitingEffect:
    lasts_until = effect.lasts == NEXT_TURN and effect.trigger.moment != TURN_START
    text = effect.trigger.text(*effect.step[1])
    return WaitingEffect(
        effect.card, effect.owner, effect.seat, "until_next_turn" if lasts_until else effect.lasts, text
    )
