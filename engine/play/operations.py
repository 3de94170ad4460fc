"""The second layer of `Play`: what a card can do at once, because no other card responds to it."""

from collections.abc import Sequence

from engine.core import memory, reports, table
from engine.core.state import TurnModifiers
from engine.core.zones import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, SUPPLY, TRASH
from engine.play.queries import Queries


class Operations(Queries):
    """Changes the game at once, and reports each change as an event."""

    __slots__ = ()

    def plus(self, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> None:
        """Draw cards, and add Actions, Buys and coins. Outside its own turn, a seat gets only the cards."""
        state = self._state
        if cards > 0:
            table.take_from_deck(state, "draw", self._seat, cards, HAND, self.card)
        if (actions or buys or coins) and self._seat is state.active:
            state.actions += actions
            state.buys += buys
            state.coins += coins
            if state.events is not None:
                reports.announce(state, "bonus", self._seat, self.card)
                reports.add_amounts(state, coins, actions, buys)

    def take_tokens(self, kind: str, count: int) -> None:
        if count:
            self._seat.tokens[kind] = self.tokens(kind) + count
            reports.tokens(self._state, self._seat, kind, count, self.card)

    def put_tokens_on(self, pile: str, count: int) -> None:
        """Put this card's tokens on a supply pile. A negative count takes them off."""
        piles = self._state.pile_tokens.setdefault(self.card, {})
        piles[pile] = piles.get(pile, 0) + count
        if not piles[pile]:
            del piles[pile]
        reports.tokens(self._state, self._seat, self.card, count, self.card, pile)

    # From zone to zone

    def discard(self, cards: Sequence[str], origin: str) -> None:
        self._move("discard", cards, origin, DISCARD)

    def topdeck(self, cards: Sequence[str], origin: str, *, revealed: bool = False) -> None:
        """Put cards onto the deck, the first on top. If they are `revealed`, the other seats see them."""
        self._move("topdeck", cards, origin, DECK, cards if revealed else None)

    def put_in_hand(self, cards: Sequence[str], origin: str, *, revealed: bool = False) -> None:
        self._move("draw", cards, origin, HAND, cards if revealed else None)

    def set_aside(self, cards: Sequence[str], origin: str, to: str) -> None:
        self._move("set_aside", cards, origin, to)

    def set_this_aside(self, to: str) -> None:
        """Set aside the copy that was played, if it is still in play."""
        if (place := table.place_in_play(self._seat, self._cause.play_id)) != table.NOWHERE:
            table.remove(self._seat, IN_PLAY, self.card, place)
            table.put(self._seat, to, self.card)
            reports.cards(self._state, "set_aside", self._seat, (self.card,), IN_PLAY, to, self.card)

    def take_oldest(self, zone: str) -> None:
        """Put the card that has been in a zone longest into the hand."""
        self.put_in_hand(self._seat.zone(zone)[:1], zone)

    def put_in_deck(self, card: str, origin: str, under: int) -> None:
        """Put a card into the deck, with `under` cards above it."""
        table.remove(self._seat, origin, card)
        self._seat.deck.insert(len(self._seat.deck) - under, card)
        memory.note_added(self._seat, 1, depth=under, public=False)
        reports.cards(self._state, "bury", self._seat, (card,), origin, DECK, self.card)

    def return_to_supply(self, cards: Sequence[str], origin: str) -> None:
        for card in cards:
            table.remove(self._seat, origin, card)
            table.change_owned(self._seat, card, -1)
            self._state.supply[card] += 1
        reports.cards(self._state, "return", self._seat, cards, origin, SUPPLY, self.card)

    def take_from_trash(self, card: str) -> None:
        """Put a card from the trash into the hand, if it is still there. This does not count as gaining it."""
        if card in self._state.trash:
            self._state.trash.remove(card)
            table.put(self._seat, HAND, card)
            table.change_owned(self._seat, card, 1)
            reports.cards(self._state, "draw", self._seat, (card,), TRASH, HAND, self.card)

    # From the deck

    def discard_deck(self) -> None:
        table.discard_deck(self._state, self._seat, self.card)

    def discard_top(self) -> list[str]:
        return self._take("discard", 1, DISCARD)

    def set_top_aside(self, to: str) -> None:
        self._take("set_aside", 1, to)

    def reveal_top(self, count: int) -> list[str]:
        """Turn cards of the deck face up, into SET_ASIDE."""
        return self._take("reveal", count, SET_ASIDE)

    def look_at_top(self, count: int) -> list[str]:
        """Move cards from the top of the deck into HELD, where only their owner sees them."""
        return self._take("look", count, HELD)

    def look_at_bottom(self) -> None:
        """Move the deck's bottom card into HELD."""
        if self.next_card() is not None:
            self._seat.held.append(self._seat.deck.pop(0))
            memory.note_removed(self._seat, 1, depth=len(self._seat.deck))
            self._state.disclosed = True
            reports.cards(self._state, "look", self._seat, self._seat.held[-1:], DECK, HELD, self.card)

    def draw_and_hold(self) -> None:
        """Draw a card, but keep it in HELD until `finish_draw` (Library). The other seats see an ordinary draw."""
        if card := self.next_card():
            self._seat.held.append(self._seat.deck.pop())
            memory.note_removed(self._seat, 1)
            self._state.disclosed = True
            reports.cards(self._state, "draw", self._seat, (card,), DECK, HAND, self.card)

    def finish_draw(self, set_aside: Sequence[str]) -> None:
        """Move the held cards to the hand, with no further event, and then set aside those that are named."""
        self._seat.hand += self._seat.held
        self._seat.held.clear()
        self.set_aside(set_aside, HAND, SET_ASIDE)

    # Showing and picking

    def reveal(self, cards: Sequence[str], origin: str) -> None:
        reports.cards(self._state, "reveal", self._seat, cards, origin, None, self.card, cards)

    def look_through(self, zone: str) -> None:
        self._state.disclosed = True
        reports.cards(self._state, "look", self._seat, self.cards(zone), zone, None, self.card)

    def pick(self, cards: tuple[str, ...]) -> None:
        """Remember cards of the hand in secret, for `take_picked` in a later step.

        They cannot be passed to that step as arguments, because a sample of the game would then keep them.
        """
        self._seat.picked = cards

    def take_picked(self) -> tuple[str, ...]:
        picked, self._seat.picked = self._seat.picked, ()
        return picked

    def pass_to(self, other: "Operations", card: str) -> None:
        """Pass a card from this seat's hand to another seat's hand."""
        table.remove(self._seat, HAND, card)
        table.change_owned(self._seat, card, -1)
        table.put(other._seat, HAND, card)
        table.change_owned(other._seat, card, 1)
        reports.cards(self._state, "pass", self._seat, (card,), HAND, None, self.card, (card,))
        reports.cards(self._state, "receive", other._seat, (card,), None, HAND, self.card, (card,))

    # Changing this turn

    def make_unaffected(self) -> None:
        """Protect the seat from the Attack that is being played."""
        self.moment.unaffected += (self._seat.number,)

    def lower_costs(self, reduction: int, only_type: str | None = None) -> None:
        modifiers = self._state.modifiers
        self._set_modifiers(modifiers._replace(discounts=(*modifiers.discounts, (only_type, reduction))))

    def forbid_buying(self, card: str) -> None:
        modifiers = self._state.modifiers
        self._set_modifiers(modifiers._replace(cannot_buy=(*modifiers.cannot_buy, card)))

    def note_as_named(self, card: str) -> None:
        """Remember for this turn that a card was named. See `named`."""
        modifiers = self._state.modifiers
        self._set_modifiers(modifiers._replace(named=(*modifiers.named, (self.card, card))))

    def set_next_hand_size(self, size: int) -> None:
        self._set_modifiers(self._state.modifiers._replace(next_hand_size=size))

    def skip_this_clean_up(self) -> None:
        """Keep this card in play through this turn's clean-up."""
        modifiers = self._state.modifiers
        self._set_modifiers(modifiers._replace(kept_in_play=(*modifiers.kept_in_play, self._cause.play_id)))

    def take_extra_turn(self) -> None:
        self._state.extra_turns += (self._seat.number,)
        self._state.simple = False

    def _set_modifiers(self, modifiers: TurnModifiers) -> None:
        self._state.modifiers = modifiers
        self._state.simple = False

    def _take(self, kind: str, count: int, to: str) -> list[str]:
        """Move cards from the top of the deck to a zone other than the hand, and return them."""
        if self.next_card() is None:
            return []
        before = self.count(to)
        table.take_from_deck(self._state, kind, self._seat, count, to, self.card)
        return self._seat.zone(to)[before:]

    def _move(self, kind: str, cards: Sequence[str], origin: str, to: str, shown: Sequence[str] | None = None) -> None:
        table.move(self._state, kind, self._seat, cards, origin, to, self.card, shown)
