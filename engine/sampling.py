"""Guesses at what a seat cannot see, for bots that search."""

from dataclasses import replace
from random import Random

from engine import table
from engine.state import DISCARD, Seat, State


def sample(truth: State, viewer: int | None, rng: Random) -> State:
    """A state that gives `viewer` the same view. It depends on that view and on `rng`, and on nothing hidden."""
    state = truth.copy()
    state.seed = f"{rng.getrandbits(128):032x}"
    frame = state.stack[-1] if state.stack else None
    for seat in state.seats:
        if frame is None or frame.decision is None or frame.among is None or frame.seat != seat.number:
            _deal_again(seat, rng, own=seat.number == viewer)
        elif frame.decision.seat == viewer:
            _deal_again(seat, rng, own=seat.number == viewer, knows_discard=frame.among.zone == DISCARD)
        else:
            # That the seat has stopped to decide is public, so it must get cards that give it a choice.
            while True:
                _deal_again(seat, rng, own=seat.number == viewer)
                question = replace(frame.decision, options=tuple(table.eligible(seat, frame.among)))
                if len(question.options) >= question.max and not question.forced:
                    break
            state.stack[-1] = frame._replace(decision=question)
            state.ask_next()
    return state


def _deal_again(seat: Seat, rng: Random, *, own: bool, knows_discard: bool = False) -> None:
    top = seat.discard[-1:]
    del seat.discard[-1:]
    hidden = [seat.deck] + ([] if knows_discard else [seat.discard]) + ([] if own else [seat.hand, seat.held])
    # Sorted, so that nothing is left of where the cards really were. Which they are follows from `owned`.
    cards = sorted([card for zone in hidden for card in zone])
    rng.shuffle(cards)
    seat.discard.sort()
    for zone in hidden:
        size = len(zone)
        zone[:] = cards[:size]
        del cards[:size]
    seat.discard += top
    seat.hand.sort()
