"""Moves cards between zones."""

from collections.abc import Sequence
from operator import countOf

from engine.core import reports
from engine.core.card import REGISTRY
from engine.core.shuffle import shuffled
from engine.core.state import Moment, Seat, State
from engine.core.zones import DECK, DISCARD, HAND, IN_PLAY, SUPPLY, TRASH
from engine.events import Event


def empty_piles(state: State) -> int:
    return countOf(state.supply.values(), 0)


def tokens_off_piles(state: State, card: str) -> int:
    starts_on = REGISTRY[card].starts_on_piles
    if not starts_on or card not in state.kingdom:
        return 0
    piles = [pile for pile in state.supply if matches(state, pile, starts_on)]
    return len(piles) - sum(state.pile_tokens.get(card, {}).values())


def matches(state: State, card: str, type_or_id: str | None) -> bool:
    return type_or_id is None or card == type_or_id or type_or_id in state.setup.types[card]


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


def take(state: State, kind: str, seat: Seat, count: int, destination: str, source: str = "") -> None:
    """Move up to `count` cards from the top of the deck."""
    zone = seat.hand if destination == HAND else seat.zone(destination)
    while count > 0 and (seat.deck or restock(state, seat)):
        cards = seat.deck[: -count - 1 : -1]
        del seat.deck[-count:]
        zone += cards
        count -= len(cards)
        state.disclosed = True
        if state.events is not None:
            reports.cards(state, kind, seat, cards, DECK, destination, source)
    seat.hand.sort()


def remove(seat: Seat, zone: str, card: str, place: int = -1) -> None:
    """Take a card out of a zone: the one at `place`, or else the lowest of its kind."""
    cards = seat.zone(zone)
    if place < 0:
        place = cards.index(card)
    del cards[place]
    if zone == IN_PLAY:
        seat.play_ids = {at - (at > place): play_id for at, play_id in seat.play_ids.items() if at != place}


def put(seat: Seat, zone: str, card: str) -> None:
    seat.zone(zone).append(card)
    if zone == HAND:
        seat.hand.sort()


def put_in_play(state: State, seat: Seat, card: str) -> int:
    """Returns the id by which effects know this very copy."""
    state.last_play_id += 1
    seat.play_ids[len(seat.in_play)] = state.last_play_id
    seat.in_play.append(card)
    return state.last_play_id


def place_in_play(seat: Seat, play_id: int) -> int:
    """Where that copy is among the seat's cards in play, or -1."""
    for place, other in seat.play_ids.items():
        if other == play_id:
            return place
    return -1


def own(seat: Seat, card: str, change: int) -> None:
    if copies := seat.owned.get(card, 0) + change:
        seat.owned[card] = copies
    else:
        del seat.owned[card]


def gain(state: State, seat: Seat, card: str, source: str, destination: str, origin: str) -> bool:
    """False if there is no such card to be had."""
    if origin == SUPPLY and (left := state.supply.get(card)):
        state.supply[card] = left - 1
    elif origin == TRASH and card in state.trash:
        state.trash.remove(card)
    else:
        return False
    if destination == DISCARD:
        seat.discard.append(card)
    else:
        put(seat, destination, card)
    seat.owned[card] = seat.owned.get(card, 0) + 1
    if state.setup.remembers_gains and seat is state.active:
        seat.gained += (card,)
        if state.phase != "action":
            state.notes = state.notes._replace(gained_in_buy_phase=(*state.notes.gained_in_buy_phase, card))
    if state.events is not None:
        reports.cards(state, "gain", seat, (card,), origin, destination, source)
    return True


def place_of_gain(state: State, gain: Moment) -> int:
    """Where in its zone a gained card is, or -1 if anything has moved it. A card that covers it has not."""
    if not gain.zone:
        return -1
    seat = state.seats[gain.seat]
    cards = seat.zone(gain.zone)
    if gain.zone == HAND:
        return cards.index(gain.card) if gain.card in cards else -1
    shuffled_away = gain.zone in (DECK, DISCARD) and seat.shuffles != gain.shuffles
    return -1 if shuffled_away or cards[gain.place : gain.place + 1] != [gain.card] else gain.place


def move(
    state: State,
    kind: str,
    seat: Seat,
    cards: Sequence[str],
    origin: str,
    destination: str,
    source: str = "",
    shown: Sequence[str] | None = None,
) -> None:
    """Move cards between a seat's zones. On a deck the first ends on top; on a discard pile, the last."""
    cards = tuple(cards)
    for card in cards:
        remove(seat, origin, card)
    seat.zone(destination).extend(cards[::-1] if destination == DECK else cards)
    seat.hand.sort()
    if state.events is not None:
        reports.cards(state, kind, seat, cards, origin, destination, source, shown)


def discard_deck(state: State, seat: Seat, source: str) -> None:
    """Slide the deck under the discard pile. Not even its owner sees more than a new top card."""
    if state.events is not None:
        top = () if seat.discard else tuple(seat.deck[-1:])
        state.events.append(Event("discard", seat.number, len(seat.deck), top, top, DECK, DISCARD, source))
    seat.discard[:0] = seat.deck
    seat.deck.clear()
    state.disclosed = True
