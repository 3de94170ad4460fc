"""The first layer of `Play`: what a card can find out about the game."""

from engine.core import costs, table
from engine.core.stack import NO_MOMENT, Cause
from engine.core.state import Moment, Seat, State
from engine.core.zones import HAND


class Queries:
    """Reads the game from the point of view of one seat, for one play of a card."""

    __slots__ = ("_cause", "_seat", "_stack_base", "_state", "card", "chosen")

    def __init__(self, state: State, cause: Cause, seat: Seat, chosen: tuple[str, ...], stack_base: int) -> None:
        self._state = state
        self._cause = cause
        # The seat whose cards this acts on. In an attack, that is not the seat that played the card.
        self._seat = seat
        # The card that is being carried out, and the answer to the question that came before this step.
        self.card = cause.card
        self.chosen = chosen
        # The height of the stack when this step began. New frames are inserted there, so that they run in the order in
        # which they were queued, and before all older frames.
        self._stack_base = stack_base

    # The seat's cards

    def cards(self, zone: str, only: str | None = None) -> list[str]:
        """The seat's cards in a zone, sorted by id. Here and elsewhere, `only` keeps the cards with that type or id."""
        cards = self._seat.zone(zone)
        return sorted(cards if only is None else [card for card in cards if self.is_a(card, only)])

    def count(self, zone: str) -> int:
        return len(self._seat.zone(zone))

    def has(self, type_or_id: str, zone: str = HAND) -> bool:
        return bool(self.cards(zone, type_or_id))

    def next_card(self) -> str | None:
        """The card that a draw would bring, or None. This shuffles if the deck is empty."""
        return self._seat.deck[-1] if table.shuffle_if_needed(self._state, self._seat) else None

    def tokens(self, kind: str) -> int:
        return self._seat.tokens.get(kind, 0)

    @property
    def owned(self) -> list[str]:
        """Each kind of card that the seat has, once."""
        return sorted(self._seat.owned)

    @property
    def this_is_in_play(self) -> bool:
        """Whether the very copy that was played is still in play."""
        return table.place_in_play(self._seat, self._cause.play_id) != table.NOWHERE

    # Cards and piles

    def types(self, card: str) -> tuple[str, ...]:
        return self._state.setup.types[card]

    def is_a(self, card: str, *types_or_ids: str) -> bool:
        """Whether the card has any of these types or ids."""
        return any(table.matches(self._state, card, wanted) for wanted in types_or_ids)

    def cost(self, card: str) -> int:
        return costs.cost_of(self._state, card)

    def piles(self, costing_up_to: int | None = None, only: str | None = None) -> list[str]:
        """The supply piles that are not empty."""
        cards = [card for card, left in self._state.supply.items() if left and table.matches(self._state, card, only)]
        return cards if costing_up_to is None else [card for card in cards if self.cost(card) <= costing_up_to]

    def piles_costing(self, cost: int) -> list[str]:
        return [card for card in self.piles(cost) if self.cost(card) == cost]

    @property
    def supply(self) -> list[str]:
        """Every supply pile, empty or not."""
        return list(self._state.supply)

    @property
    def empty_piles(self) -> int:
        return table.empty_piles(self._state)

    @property
    def tokens_off_piles(self) -> int:
        """How many of the tokens that this card put on piles at the start of the game have left them."""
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
        """How often the active seat has played such cards in this turn, counting repeats and the present play."""
        return len([card for card in self._state.played if self.is_a(card, *types_or_ids)])

    @property
    def named(self) -> list[str]:
        """The cards that have been named for any copy of this card in this turn."""
        return [named for card, named in self._state.modifiers.named if card == self.card]

    @property
    def gained_in_last_turn(self) -> tuple[str, ...]:
        """What the seat gained in its own latest turn. The card must be declared with `remembers_gains`."""
        return self._seat.gained

    @property
    def gained_in_buy_phase(self) -> tuple[str, ...]:
        """What the active seat has gained in this Buy phase. The card must be declared with `remembers_gains`."""
        return self._state.modifiers.gained_in_buy_phase

    # What an effect responds to

    @property
    def moment(self) -> Moment:
        """The moment that this trigger responds to."""
        return self._state.moments[self._cause.moment]

    @property
    def is_unaffected(self) -> bool:
        """Whether the seat is already protected from the Attack that is being played."""
        return self._seat.number in self.moment.unaffected

    @property
    def gained(self) -> str | None:
        """The gained card: the last that this play has gained, or else the one whose gain it responds to."""
        return None if self._cause.gain == NO_MOMENT else self._state.moments[self._cause.gain].card

    @property
    def gained_card_zone(self) -> str | None:
        """The zone that the gained card went to, or None if it has been moved since."""
        if self._cause.gain == NO_MOMENT:
            return None
        gain = self._state.moments[self._cause.gain]
        return gain.zone if table.place_of_gain(self._state, gain) != table.NOWHERE else None
