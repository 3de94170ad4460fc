"""Moves cards between zones, and reports who saw them move."""

from collections.abc import Sequence
from operator import countOf
from typing import Final

from engine.card import COSTS, REGISTRY
from engine.events import Event
from engine.shuffle import shuffled
from engine.stack import Among
from engine.state import DECK, DISCARD, HAND, HELD, IN_PLAY, SET_ASIDE, SUPPLY, TRASH, Seat, State

FACE_UP: Final = frozenset((SUPPLY, TRASH, IN_PLAY, SET_ASIDE))


def cost_of(state: State, card: str) -> int:
    """What a card costs now. Every rule asks here, so that cost reduction will have one place to go."""
    return COSTS[card]


def piles_up_to(state: State, cost: int) -> list[str]:
    return sorted(card for card, left in state.supply.items() if left and cost_of(state, card) <= cost)


def empty_piles(state: State) -> int:
    return countOf(state.supply.values(), 0)


def matches(card: str, type_or_id: str | None) -> bool:
    return type_or_id is None or card == type_or_id or type_or_id in REGISTRY[card].types


def eligible(seat: Seat, among: Among) -> list[str]:
    return sorted(card for card in seat.zone(among.zone) if card != among.but and matches(card, among.only))


def announce(state: State, kind: str, seat: Seat | None = None) -> None:
    """Report something that concerns no card."""
    if state.events is not None:
        state.events.append(Event(kind, None if seat is None else seat.number))


def report(
    state: State,
    kind: str,
    seat: Seat,
    cards: Sequence[str],
    origin: str | None = None,
    destination: str | None = None,
    source: str | None = None,
    shown: Sequence[str] | None = None,
) -> None:
    """Report cards that `seat` saw. The others see `shown`, which by default follows from the zones."""
    if state.events is None or not cards:
        return
    if shown is None:
        face_up = origin in FACE_UP or destination in FACE_UP
        shown = cards if face_up else cards[-1:] if destination == DISCARD else ()
    origin, destination = (SET_ASIDE if zone == HELD else zone for zone in (origin, destination))
    event = Event(kind, seat.number, len(cards), tuple(cards), tuple(shown), origin, destination, source)
    state.events.append(event)


def restock(state: State, seat: Seat) -> bool:
    """Make sure that the deck has a card, by a shuffle if need be. False if there is none to be had."""
    if not seat.deck and seat.discard:
        seat.deck = shuffled(seat.discard, f"{state.seed}/{seat.number}/{seat.shuffles}")
        seat.deck.reverse()
        seat.discard = []
        seat.shuffles += 1
        if state.events is not None:
            state.events.append(Event("shuffle", seat.number, len(seat.deck), (), (), DISCARD, DECK))
    return bool(seat.deck)


def take(state: State, kind: str, seat: Seat, count: int, destination: str, source: str | None = None) -> None:
    """Move up to `count` cards from the top of the deck."""
    zone = seat.hand if destination == HAND else seat.zone(destination)
    while count > 0 and (seat.deck or restock(state, seat)):
        cards = seat.deck[: -count - 1 : -1]
        del seat.deck[-count:]
        zone += cards
        count -= len(cards)
        if state.events is not None:
            report(state, kind, seat, cards, DECK, destination, source)
    seat.hand.sort()


def gain(
    state: State, seat: Seat, card: str, source: str | None, destination: str = DISCARD, origin: str = SUPPLY
) -> None:
    """Every gain comes through here. An empty or missing pile gives nothing."""
    if origin == TRASH:
        state.trash.remove(card)
    elif state.supply.get(card):
        state.supply[card] -= 1
    else:
        return
    if destination == DISCARD:
        seat.discard.append(card)
    else:
        seat.zone(destination).append(card)
        seat.hand.sort()
    seat.owned[card] = seat.owned.get(card, 0) + 1
    if state.events is not None:
        report(state, "gain", seat, (card,), origin, destination, source)


def trash(state: State, seat: Seat, cards: Sequence[str], origin: str, source: str) -> None:
    for card in cards:
        seat.zone(origin).remove(card)
        state.trash.append(card)
        seat.owned[card] -= 1
        if not seat.owned[card]:
            del seat.owned[card]
    report(state, "trash", seat, cards, origin, TRASH, source)


def move(
    state: State,
    kind: str,
    seat: Seat,
    cards: Sequence[str],
    origin: str,
    destination: str,
    source: str | None = None,
    shown: Sequence[str] | None = None,
) -> None:
    """Move cards between a seat's zones. On a deck the first ends on top; on a discard pile, the last."""
    cards = tuple(cards)
    for card in cards:
        seat.zone(origin).remove(card)
    seat.zone(destination).extend(cards[::-1] if destination == DECK else cards)
    seat.hand.sort()
    report(state, kind, seat, cards, origin, destination, source, shown)


def discard_deck(state: State, seat: Seat, source: str) -> None:
    """Slide the deck under the discard pile. Not even its owner sees more than a new top card."""
    if state.events is not None:
        top = () if seat.discard else tuple(seat.deck[-1:])
        state.events.append(Event("discard", seat.number, len(seat.deck), top, top, DECK, DISCARD, source))
    seat.discard[:0] = seat.deck
    seat.deck.clear()
