"""Writes the game's log: makes each `Event`, and decides which of its cards the other seats see.

These functions do nothing when `state.events` is None, as in a simulation. Callers on the busiest paths check that
themselves, to save the call.
"""

from collections.abc import Sequence

from engine.core.state import Seat, State
from engine.core.zones import ASIDE, DECK, DISCARD, FACE_UP, SET_ASIDE
from engine.events import Event


def announce(state: State, kind: str, seat: Seat | None = None, source: str = "", words: str = "") -> None:
    """Report something that moves no card."""
    if state.events is not None:
        state.events.append(Event(kind, None if seat is None else seat.number, source=source or None, words=words))


def cards(
    state: State,
    kind: str,
    seat: Seat,
    seen: Sequence[str],
    origin: str | None = None,
    destination: str | None = None,
    source: str = "",
    shown: Sequence[str] | None = None,
) -> None:
    """Report something that happened to cards, which `seat` has `seen`.

    The other seats see the cards `shown`. By default, those are all of them if either zone is face up, the top one if
    they go onto a discard pile, and otherwise none.
    """
    if state.events is None or not seen:
        return
    if shown is None:
        if origin in FACE_UP or destination in FACE_UP:
            shown = seen
        elif destination == DISCARD:
            shown = seen[-1:]
        else:
            shown = ()
    if destination == DECK:
        # The others may know which cards go onto the deck, but not in which order.
        shown = sorted(shown)
    origin, destination = [SET_ASIDE if zone in ASIDE else zone for zone in (origin, destination)]
    event = Event(kind, seat.number, len(seen), tuple(seen), tuple(shown), origin, destination, source or None)
    state.events.append(event)


def add_amounts(state: State, coins: int = 0, actions: int = 0, buys: int = 0) -> None:
    """Add to the latest event by how much it has changed the turn's coins, Actions and Buys."""
    if state.events is not None:
        state.events[-1] = state.events[-1]._replace(coins=coins, actions=actions, buys=buys)


def tokens(state: State, seat: Seat, token: str, change: int, source: str, pile: str = "") -> None:
    """Report a change in the seat's tokens or, if `pile` is given, in the tokens on that pile."""
    if state.events is not None:
        piles = (pile,) if pile else ()
        event = Event("tokens", seat.number, None, piles, piles, source=source or None, token=token, tokens=change)
        state.events.append(event)


def answer(state: State, seat: int, kind: str, chosen: tuple[str, ...], labels: dict[str, str], source: str) -> None:
    """Report a public answer that moves no card: the options that were chosen, or the card that was named."""
    if state.events is None or not chosen:
        return
    if kind == "option":
        words = "; ".join([label for option, label in labels.items() if option in chosen])
        state.events.append(Event("choose", seat, source=source, options=tuple(sorted(chosen)), words=words))
    elif kind == "name":
        state.events.append(Event("name", seat, len(chosen), chosen, chosen, source=source))
