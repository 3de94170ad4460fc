"""What a card can do at once, with nothing to respond to it."""

from collections.abc import Sequence

from engine.core import reports, table
from engine.core.state import Notes
from engine.core.zones import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, SUPPLY, TRASH
from engine.play.looking import Looking


class Handling(Looking):
    __slots__ = ()

    def plus(self, *, cards: int = 0, actions: int = 0, buys: int = 0, coins: int = 0) -> None:
        """Out of its own turn, a seat gets only the cards."""
        state = self._state
        if cards > 0:
            table.take(state, "draw", self._seat, cards, HAND, self.card)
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
        """Tokens of this card's own kind. A negative count takes them off."""
        piles = self._state.pile_tokens.setdefault(self.card, {})
        piles[pile] = piles.get(pile, 0) + count
        if not piles[pile]:
            del piles[pile]
        reports.tokens(self._state, self._seat, self.card, count, self.card, pile)

    # From zone to zone

    def discard(self, cards: Sequence[str], origin: str) -> None:
        self._move("discard", cards, origin, DISCARD)

    def topdeck(self, cards: Sequence[str], origin: str, *, revealed: bool = False) -> None:
        self._move("topdeck", cards, origin, DECK, cards if revealed else None)

    def put_in_hand(self, cards: Sequence[str], origin: str, *, revealed: bool = False) -> None:
        self._move("draw", cards, origin, HAND, cards if revealed else None)

    def set_aside(self, cards: Sequence[str], origin: str, to: str) -> None:
        self._move("set_aside", cards, origin, to)

    def set_this_aside(self, to: str) -> None:
        """If it is still in play."""
        if (place := table.place_in_play(self._seat, self._cause.play_id)) >= 0:
            table.remove(self._seat, IN_PLAY, self.card, place)
            table.put(self._seat, to, self.card)
            reports.cards(self._state, "set_aside", self._seat, (self.card,), IN_PLAY, to, self.card)

    def take_oldest(self, zone: str) -> None:
        """Into the hand, the card that has waited there longest."""
        self.put_in_hand(self._seat.zone(zone)[:1], zone)

    def put_in_deck(self, card: str, origin: str, under: int) -> None:
        """Under that many cards."""
        table.remove(self._seat, origin, card)
        self._seat.deck.insert(len(self._seat.deck) - under, card)
        reports.cards(self._state, "bury", self._seat, (card,), origin, DECK, self.card)

    def return_to_supply(self, cards: Sequence[str], origin: str) -> None:
        for card in cards:
            table.remove(self._seat, origin, card)
            table.own(self._seat, card, -1)
            self._state.supply[card] += 1
        reports.cards(self._state, "return", self._seat, cards, origin, SUPPLY, self.card)

    def take_from_trash(self, card: str) -> None:
        """Into the hand, if it is still there. This is not a gain."""
        if card in self._state.trash:
            self._state.trash.remove(card)
            table.put(self._seat, HAND, card)
            table.own(self._seat, card, 1)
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
        """Show cards of the deck to their owner alone, in HELD."""
        return self._take("look", count, HELD)

    def look_at_bottom(self) -> None:
        if self.next_card() is not None:
            self._seat.held.append(self._seat.deck.pop(0))
            self._state.disclosed = True
            reports.cards(self._state, "look", self._seat, self._seat.held[-1:], DECK, HELD, self.card)

    def draw_and_hold(self) -> None:
        """Draw a card, which waits in HELD until `finish_draw`. To the others it is a draw like any other."""
        if card := self.next_card():
            self._seat.held.append(self._seat.deck.pop())
            self._state.disclosed = True
            reports.cards(self._state, "draw", self._seat, (card,), DECK, HAND, self.card)

    def finish_draw(self, set_aside: Sequence[str]) -> None:
        """The held cards join the hand without an event, and some go on from there to SET_ASIDE."""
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
        """Remember cards of the hand in secret, for a later step. A step's arguments must never hold a hidden card."""
        self._seat.picked = cards

    def take_picked(self) -> tuple[str, ...]:
        picked, self._seat.picked = self._seat.picked, ()
        return picked

    def pass_to(self, other: "Handling", card: str) -> None:
        """From hand to hand."""
        table.remove(self._seat, HAND, card)
        table.own(self._seat, card, -1)
        table.put(other._seat, HAND, card)
        table.own(other._seat, card, 1)
        reports.cards(self._state, "pass", self._seat, (card,), HAND, None, self.card, (card,))
        reports.cards(self._state, "receive", other._seat, (card,), None, HAND, self.card, (card,))

    # Changing this turn

    def shield(self) -> None:
        """Keep the Attack that is being played away from this seat."""
        self.moment.safe += (self._seat.number,)

    def lower_costs(self, less: int, only_type: str | None = None) -> None:
        notes = self._state.notes
        self._note(notes._replace(discounts=(*notes.discounts, (only_type, less))))

    def forbid_buying(self, card: str) -> None:
        notes = self._state.notes
        self._note(notes._replace(cannot_buy=(*notes.cannot_buy, card)))

    def note_as_named(self, card: str) -> None:
        notes = self._state.notes
        self._note(notes._replace(named=(*notes.named, (self.card, card))))

    def set_next_hand_size(self, size: int) -> None:
        self._note(self._state.notes._replace(next_hand_size=size))

    def skip_this_clean_up(self) -> None:
        """This card stays in play until the clean-up after this turn's."""
        notes = self._state.notes
        self._note(notes._replace(kept_in_play=(*notes.kept_in_play, self._cause.play_id)))

    def take_extra_turn(self) -> None:
        self._state.extra_turns += (self._seat.number,)
        self._state.simple = False

    def _note(self, notes: Notes) -> None:
        self._state.notes = notes
        self._state.simple = False

    def _take(self, kind: str, count: int, to: str) -> list[str]:
        if self.next_card() is None:
            return []
        before = self.count(to)
        table.take(self._state, kind, self._seat, count, to, self.card)
        return self._seat.zone(to)[before:]

    def _move(self, kind: str, cards: Sequence[str], origin: str, to: str, shown: Sequence[str] | None = None) -> None:
        table.move(self._state, kind, self._seat, cards, origin, to, self.card, shown)
