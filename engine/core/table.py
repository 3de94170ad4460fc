"""The cards on the table: finding them, and moving them between zones.

These functions move cards and report that, and nothing more. Letting other cards respond is the job of `engine.play`.
"""

from collections.abc import Sequence
from operator import countOf
from typing import Final

from engine.core import memory, reports
from engine.core.card import REGISTRY, WITH_PILE_TOKENS
from engine.core.shuffle import shuffled
from engine.core.state import Moment, Seat, State
from engine.core.zones import ASIDE, DECK, DISCARD, FACE_UP, HAND, IN_PLAY, SUPPLY, TRASH
from engine.events import Event

# Stands for "none" where the index of a card in a zone is expected.
NOWHERE: Final = -1


def empty_piles(state: State) -> int:
    return countOf(state.supply.values(), 0)


def set_aside_cards(seat: Seat, *, face_down_too: bool) -> list[str]:
    """The seat's cards in all the zones that players know as "set aside"."""
    return [card for zone in ASIDE if face_down_too or zone in FACE_UP for card in seat.zone(zone)]


def cards_with_pile_tokens() -> list[str]:
    return sorted(WITH_PILE_TOKENS)


def pile_tokens(state: State) -> dict[str, dict[str, int]]:
    """For every card that can put tokens on piles, in this game or not: how many of them each pile has."""
    return {card: dict(sorted(state.pile_tokens.get(card, {}).items())) for card in cards_with_pile_tokens()}


def tokens_off_piles(state: State, card: str) -> int:
    """How many of the tokens that `card` put on piles at the start (Trade Route) have left them."""
    starts_on = REGISTRY[card].starts_on_piles
    if not starts_on or card not in state.kingdom:
        return 0
    piles = [pile for pile in state.supply if matches(state, pile, starts_on)]
    return len(piles) - sum(state.pile_tokens.get(card, {}).values())


def matches(state: State, card: str, type_or_id: str | None) -> bool:
    """Whether the card has that type or that id. None matches every card."""
    return type_or_id is None or card == type_or_id or type_or_id in state.setup.types[card]


def shuffle_if_needed(state: State, seat: Seat) -> bool:
    """If the deck is empty, shuffle the discard pile to make a new one. Returns whether the deck has a card now."""
    if not seat.deck and seat.discard:
        seat.deck = shuffled(seat.discard, f"{state.seed}/{seat.number}/{seat.shuffles}")
        # The first card of a shuffle is the top card, which a deck keeps at the end of its list.
        seat.deck.reverse()
        seat.discard = []
        seat.shuffles += 1
        if state.events is not None:
            state.events.append(Event("shuffle", seat.number, len(seat.deck), (), (), DISCARD, DECK))
    return bool(seat.deck)


def take_from_deck(state: State, kind: str, seat: Seat, count: int, destination: str, source: str = "") -> None:
    """Move up to `count` cards from the top of the deck, shuffling if need be. `kind` is the type of the event."""
    zone = seat.hand if destination == HAND else seat.zone(destination)
    while count > 0 and (seat.deck or shuffle_if_needed(state, seat)):
        # The last `count` entries of the list, in reverse: the top card first.
        cards = seat.deck[: -count - 1 : -1]
        del seat.deck[-count:]
        zone += cards
        count -= len(cards)
        if seat.top_known_to_owner:
            memory.note_removed(seat, len(cards))
        state.disclosed = True
        if state.events is not None:
            reports.cards(state, kind, seat, cards, DECK, destination, source)
    seat.hand.sort()


def remove(seat: Seat, zone: str, card: str, place: int = NOWHERE) -> None:
    """Take a card out of a zone: the copy at the index `place`, or else the copy nearest the bottom."""
    cards = seat.zone(zone)
    if place == NOWHERE:
        place = cards.index(card)
    del cards[place]
    if zone == DECK:
        memory.note_removed(seat, 1, depth=len(cards) - place)
    if zone == IN_PLAY:
        # The cards after the removed one move up, and so must their play ids.
        seat.play_ids = {
            (index - 1 if index > place else index): play_id
            for index, play_id in seat.play_ids.items()
            if index != place
        }


def put(seat: Seat, zone: str, card: str) -> None:
    """Add a card to a zone, in sight of everyone."""
    seat.zone(zone).append(card)
    if zone == HAND:
        seat.hand.sort()
    elif zone == DECK:
        memory.note_added(seat, 1, public=True)


def put_in_play(state: State, seat: Seat, card: str) -> int:
    """Put a card in play, and return the new play id by which effects refer to this copy."""
    state.last_play_id += 1
    seat.play_ids[len(seat.in_play)] = state.last_play_id
    seat.in_play.append(card)
    return state.last_play_id


def place_in_play(seat: Seat, play_id: int) -> int:
    """The index of that copy among the seat's cards in play, or `NOWHERE` if it has left play."""
    for place, other in seat.play_ids.items():
        if other == play_id:
            return place
    return NOWHERE


def change_owned(seat: Seat, card: str, change: int) -> None:
    """Add `change` to the number of copies that the seat owns."""
    if copies := seat.owned.get(card, 0) + change:
        seat.owned[card] = copies
    else:
        del seat.owned[card]


def gain(state: State, seat: Seat, card: str, source: str, destination: str, origin: str) -> bool:
    """Move a card from the supply or the trash to a seat. Returns False if there is no such card to gain."""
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
            state.modifiers = state.modifiers._replace(gained_in_buy_phase=(*state.modifiers.gained_in_buy_phase, card))
    if state.events is not None:
        reports.cards(state, "gain", seat, (card,), origin, destination, source)
    return True


def place_of_gain(state: State, gain: Moment) -> int:
    """The index of a gained card in its zone, or `NOWHERE` if it has moved. Covering it does not move it."""
    if not gain.zone:
        return NOWHERE
    seat = state.seats[gain.seat]
    cards = seat.zone(gain.zone)
    if gain.zone == HAND:
        return cards.index(gain.card) if gain.card in cards else NOWHERE
    shuffled_away = gain.zone in (DECK, DISCARD) and seat.shuffles != gain.shuffles
    is_still_there = cards[gain.place : gain.place + 1] == [gain.card]
    return gain.place if is_still_there and not shuffled_away else NOWHERE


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
    if destination == DECK and cards:
        # Even of cards that were shown, the others do not see the order.
        is_public = (origin in FACE_UP or bool(shown)) and len(set(cards)) == 1
        memory.note_added(seat, len(cards), public=is_public)
    if state.events is not None:
        reports.cards(state, kind, seat, cards, origin, destination, source, shown)


def discard_deck(state: State, seat: Seat, source: str) -> None:
    """Put the deck under the discard pile. Nobody sees any card but a new top card of that pile."""
    if state.events is not None:
        top = () if seat.discard else tuple(seat.deck[-1:])
        state.events.append(Event("discard", seat.number, len(seat.deck), top, top, DECK, DISCARD, source))
    seat.discard[:0] = seat.deck
    memory.note_removed(seat, len(seat.deck))
    seat.deck.clear()
    state.disclosed = True
