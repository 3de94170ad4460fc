"""What one seat may see of a game. Players, watchers and bots get at a game's state only through a `View`."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from engine.core import costs, memory, scoring, table
from engine.core.card import COSTS, REGISTRY, TOKENS
from engine.core.stack import NO_MOMENT
from engine.core.state import NEXT_TURN, Effect, Seat, State
from engine.core.triggers import TURN_START
from engine.core.zones import FACE_UP, MATS
from engine.flow import between_turns, turn
from engine.moves import Decision, Move
from engine.rules import Rules


class WaitingEffect(NamedTuple):
    """Something that a `card`, played by `owner`, is still going to do to `seat`.

    `when` is `next_turn` (at the start of the owner's next turn), `until_next_turn` or `this_turn`.
    """

    card: str
    owner: int
    seat: int
    when: str
    text: str


class Occasion(NamedTuple):
    """What a question responds to, such as "seat 1 has gained a Silver".

    `kind` is one of the kinds of moment in `engine.core.triggers`, `seat` is who it happened to, and `card` is the card
    that it is about. `used` lists the cards with which the deciding seat has already responded.
    """

    kind: str
    seat: int
    card: str | None
    used: tuple[str, ...]


class SeatView:
    """One player's side of the table, as the reader of a `View` sees it.

    `owned` counts all of that player's cards by id. `hand` is None unless the seat is the reader's own.
    """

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
    def deck(self) -> list[str] | None:
        """The cards left to draw before the next shuffle, sorted by id. None unless the seat is the reader's own.

        A player can know these by counting, since it has seen every card that has left its deck.
        """
        return sorted(self._seat.deck) if self._own else None

    @property
    def deck_top(self) -> list[str]:
        """The cards that the reader has seen going on top of this deck and that are still there, the top one first."""
        return memory.known_top(self._seat, to_owner=self._own)

    @property
    def deck_count(self) -> int:
        return len(self._seat.deck)

    @property
    def discard(self) -> list[str] | None:
        """The discard pile, sorted by id. None unless the seat is the reader's own."""
        return sorted(self._seat.discard) if self._own else None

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
        """The set-aside cards that the reader may see. Other seats see only those that lie face up."""
        return table.set_aside_cards(self._seat, face_down_too=self._own)

    @property
    def set_aside_count(self) -> int:
        return len(table.set_aside_cards(self._seat, face_down_too=True))

    @property
    def mats(self) -> dict[str, list[str] | None]:
        """The cards on each mat, sorted by id. A mat that the reader may not see is None."""
        return {
            mat: sorted(self._seat.extra_zones.get(mat, [])) if self._own or mat in FACE_UP else None for mat in MATS
        }

    @property
    def mat_counts(self) -> dict[str, int]:
        return {mat: len(self._seat.extra_zones.get(mat, [])) for mat in MATS}

    @property
    def tokens(self) -> dict[str, int]:
        return {kind: self._seat.tokens.get(kind, 0) for kind in TOKENS}

    @property
    def score(self) -> int:
        return scoring.score_of(self._seat)

    @property
    def turns(self) -> int:
        """How many turns the seat has finished, not counting extra turns."""
        return self._seat.turns

    @property
    def resigned(self) -> bool:
        return self.number in self._state.resigned


class View:
    """A game as `seat` sees it, or as a watcher does if `seat` is None. It is read-only, and always up to date."""

    __slots__ = ("_own_seat", "_state", "seat", "seats", "supply")

    def __init__(self, state: State, seat: int | None) -> None:
        self._state = state
        self._own_seat = None if seat is None else state.seats[seat]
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
        """This seat's hand, sorted by id."""
        return [] if self._own_seat is None else self._own_seat.hand[:]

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
    def last_trashed(self) -> str | None:
        """Of the cards in the trash, the one that came there last."""
        return self._state.trash[-1] if self._state.trash else None

    @property
    def active(self) -> int:
        """The seat whose turn it is. `phase`, `actions`, `buys` and `coins` are about that turn."""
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
        """Like `decision`, but None for the kind `turn`. It is much quicker, because it lists no playable cards."""
        question = self._state.question
        return question if question is not None and question.seat == self.seat else None

    @property
    def occasion(self) -> Occasion | None:
        """What the pending question responds to, if it comes from a Reaction or a waiting effect. Otherwise None."""
        state = self._state
        if state.question is None or (index := state.stack[-1].cause.moment) == NO_MOMENT:
            return None
        moment = state.moments[index]
        return Occasion(moment.kind, moment.seat, moment.card or None, moment.used)

    @property
    def effects(self) -> list[WaitingEffect]:
        """The effects that are waiting, the oldest first. That includes those due at the start of this turn."""
        state = self._state
        due = [effect for moment in state.moments if moment.kind == TURN_START for effect in moment.due]
        return [_describe(effect) for effect in [*due, *state.effects]]

    @property
    def pile_tokens(self) -> dict[str, dict[str, int]]:
        """The tokens on supply piles: by the card that they belong to, then by pile."""
        return table.pile_tokens(self._state)

    @property
    def tokens_off_piles(self) -> dict[str, int]:
        """For each card that starts with tokens on piles (Trade Route): how many have moved to its mat."""
        state = self._state
        return {card: table.tokens_off_piles(state, card) for card in state.kingdom if REGISTRY[card].starts_on_piles}

    def types(self, card: str) -> tuple[str, ...]:
        """A card's types in this game. The kingdom can add to the printed ones: Charlatan makes Curse a Treasure."""
        return self._state.setup.types[card]

    def cost(self, card: str) -> int:
        """What a card costs now, after any reductions."""
        return costs.cost_of(self._state, card)

    def price(self, card: str) -> int:
        """What buying the card would take. In the Action phase, that can be less than its cost (Peddler)."""
        return COSTS[card] if self._state.simple else costs.price_of(self._state, card)

    def may_buy(self, card: str) -> bool:
        """Whether the card is in the supply and nothing forbids buying it. This does not look at the coins."""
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
        my_turns = me.turns if state.extra else me.turns + 1
        mine = scoring.rank_key(state, me, scoring.score_of(me, card), my_turns)
        others = [seat for seat in state.seats if seat is not me]
        return 1 + sum([scoring.rank_key(state, seat, scoring.score_of(seat), seat.turns) > mine for seat in others])


def _describe(effect: Effect) -> WaitingEffect:
    listens_meanwhile = effect.lasts == NEXT_TURN and effect.trigger.moment != TURN_START
    when = "until_next_turn" if listens_meanwhile else effect.lasts
    _, arguments = effect.step
    return WaitingEffect(effect.card, effect.owner, effect.seat, when, effect.trigger.text(*arguments))
