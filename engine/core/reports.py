"""Makes the events, and decides who sees which cards in them."""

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
    """Report cards that `seat` has seen. The others see `shown`, which by default follows from the zones."""
    if state.events is None or not seen:
        return
    if shown is None:
        face_up = origin in FACE_UP or destination in FACE_UP
        shown = seen if face_up else seen[-1:] if destination == DISCARD else ()
    if destination == DECK:
        # Which cards go back may be known, but not in which order.
        shown = sorted(shown)
    origin, destination = [SET_ASIDE if zone in ASIDE else zone for zone in (origin, destination)]
    event = Event(kind, seat.number, len(seen), tuple(seen), tuple(shown), origin, destination, source or None)
    state.events.append(event)


def add_amounts(state: State, coins: int = 0, actions: int = 0, buys: int = 0) -> None:
    """Note in the latest event how it has changed what the turn has to spend."""
    if state.events is not None:
        state.events[-1] = state.events[-1]._replace(coins=coins, actions=actions, buys=buys)


def tokens(state: State, seat: Seat, token: str, change: int, source: str, pile: str = "") -> None:
    if state.events is not None:
        piles = (pile,) if pile else ()
        event = Event("tokens", seat.number, None, piles, piles, source=source or None, token=token, tokens=change)
        state.events.append(event)


def answer(state: State, seat: int, kind: str, chosen: tuple[str, ...], labels: dict[str, str], source: str) -> None:
    """Report an answer that is public though it moves no card: options that were chosen, or a card that was named."""
    if state.events is None or not chosen:
        return
    if kind == "option":
        words = "; ".join([label for option, label in labels.items() if option in chosen])
        state.events.append(Event("choose", seat, source=source, options=tuple(sorted(chosen)), words=words))
    elif kind == "name":
        state.events.append(Event("name", seat, len(chosen), chosen, chosen, source=source))
