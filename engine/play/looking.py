"""What a card can find out."""

from engine.core import costs, table
from engine.core.stack import NO_MOMENT, Cause
from engine.core.state import Moment, Seat, State
from engine.core.zones import HAND


class Looking:
    __slots__ = ("_cause", "_floor", "_seat", "_state", "card", "chosen")

    def __init__(self, state: State, cause: Cause, seat: Seat, chosen: tuple[str, ...], floor: int) -> None:
        self._state = state
        self._cause = cause
        self._seat = seat
        self.card = cause.card
        self.chosen = chosen
        # Frames go into the stack here, below those that were queued before them and above all that is older.
        self._floor = floor

    # The seat's cards

    def cards(self, zone: str, only: str | None = None) -> list[str]:
        """The seat's cards in a zone, in id order. Here and elsewhere, `only` is a type or an id."""
        cards = self._seat.zone(zone)
        return sorted(cards if only is None else [card for card in cards if self.is_a(card, only)])

    def count(self, zone: str) -> int:
        return len(self._seat.zone(zone))

    def has(self, type_or_id: str, zone: str = HAND) -> bool:
        return bool(self.cards(zone, type_or_id))

    def next_card(self) -> str | None:
        """The card that a draw would bring, after a shuffle if it needs one."""
        return self._seat.deck[-1] if table.restock(self._state, self._seat) else None

    def tokens(self, kind: str) -> int:
        return self._seat.tokens.get(kind, 0)

    @property
    def owned(self) -> list[str]:
        """Each kind of card that the seat has, once."""
        return sorted(self._seat.owned)

    @property
    def this_is_in_play(self) -> bool:
        """Whether the very copy that was played still is."""
        return table.place_in_play(self._seat, self._cause.play_id) >= 0

    # Cards and piles

    def types(self, card: str) -> tuple[str, ...]:
        return self._state.setup.types[card]

    def is_a(self, card: str, *types_or_ids: str) -> bool:
        """Whether it is any of these."""
        return any(table.matches(self._state, card, wanted) for wanted in types_or_ids)

    def cost(self, card: str) -> int:
        return costs.cost_of(self._state, card)

    def piles(self, costing_up_to: int | None = None, only: str | None = None) -> list[str]:
        """Those that are not empty."""
        cards = [card for card, left in self._state.supply.items() if left and table.matches(self._state, card, only)]
        return cards if costing_up_to is None else [card for card in cards if self.cost(card) <= costing_up_to]

    def piles_costing(self, cost: int) -> list[str]:
        return [card for card in self.piles(cost) if self.cost(card) == cost]

    @property
    def supply(self) -> list[str]:
        """Every pile, also the empty ones."""
        return list(self._state.supply)

    @property
    def empty_piles(self) -> int:
        return table.empty_piles(self._state)

    @property
    def tokens_off_piles(self) -> int:
        """How many of the tokens that this card puts on piles at the set-up have left them."""
        return table.tokens_off_piles(self._state, self.card)

    @property
    def trashed(self) -> tuple[str, ...]:
        """The trash, oldest first."""
        return tuple(self._state.trash)

    # The game and the turn

    @property
    def edition(self) -> int:
        return self._state.rules.edition

    @property
    def revision(self) -> int:
        return self._state.revision

    @property
    def is_own_turn(self) -> bool:
        return self._seat is self._state.active

    @property
    def is_extra_turn(self) -> bool:
        return self._state.extra

    @property
    def has_extra_turn_coming(self) -> bool:
        return self._seat.number in self._state.extra_turns

    def times_played(self, *types_or_ids: str) -> int:
        """How often the active seat has played any of these in this turn, with repeats and the present play."""
        return len([card for card in self._state.played if self.is_a(card, *types_or_ids)])

    @property
    def named(self) -> list[str]:
        """The cards that have been named for any copy of this card in this turn."""
        return [named for card, named in self._state.notes.named if card == self.card]

    @property
    def gained_in_last_turn(self) -> tuple[str, ...]:
        """By the seat, in its own. This and the next need a card with `remembers_gains`."""
        return self._seat.gained

    @property
    def gained_in_buy_phase(self) -> tuple[str, ...]:
        return self._state.notes.gained_in_buy_phase

    # What an effect responds to

    @property
    def moment(self) -> Moment:
        return self._state.moments[self._cause.moment]

    @property
    def is_safe(self) -> bool:
        """Whether the seat is safe already from the Attack that is being played."""
        return self._seat.number in self.moment.safe

    @property
    def gained(self) -> str | None:
        """The card that this play has last gained, or else the one whose gain it responds to."""
        return None if self._cause.gain == NO_MOMENT else self._state.moments[self._cause.gain].card

    @property
    def gained_lies_in(self) -> str | None:
        """The zone that it was gained to, until anything moves it."""
        if self._cause.gain == NO_MOMENT:
            return None
        gain = self._state.moments[self._cause.gain]
        return gain.zone if table.place_of_gain(self._state, gain) >= 0 else None
