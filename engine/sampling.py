"""Guesses at what a seat cannot see, for bots that search."""

from dataclasses import replace
from random import Random

from engine.core import table
from engine.core.stack import Frame, Question, Step
from engine.core.state import Seat, State
from engine.core.zones import DECK, DISCARD, FACE_UP, HAND, HELD
from engine.play.play import Play


def sample(truth: State, viewer: int | None, rng: Random) -> State:
    """A state that gives `viewer` the same view. It depends on that view and on `rng`, and on nothing hidden."""
    state = truth.copy()
    state.seed = f"{rng.getrandbits(128):032x}"
    frame = state.stack[-1] if state.stack else None
    question = None if frame is None else frame.question
    for seat in state.seats:
        if frame is None or question is None or question.listed_by is None or frame.seat != seat.number:
            _deal_again(state, seat, rng, own=seat.number == viewer)
        elif question.decision.seat == viewer:
            knows_discard = DISCARD in question.listed_by[1]
            _deal_again(state, seat, rng, own=seat.number == viewer, knows_discard=knows_discard)
        else:
            # That the seat has stopped to decide is public, so it must get cards that give it a choice.
            while True:
                _deal_again(state, seat, rng, own=seat.number == viewer)
                if _ask_anew(state, frame, question, question.listed_by):
                    break
    return state


def _ask_anew(state: State, frame: Frame, question: Question, listed_by: Step) -> bool:
    """With the options that the seat's cards now give. False if those leave it no choice."""
    options = Play(state, frame.cause, state.seats[frame.seat], (), 0).options_listed_by(listed_by)
    least, most = (min(count, len(options)) for count in question.amount)
    decision = replace(question.decision, options=options, min=least, max=most)
    state.stack[-1] = Frame(frame.steps, frame.cause, frame.seat, (), Question(decision, question.amount, listed_by))
    state.ask_next()
    return not decision.forced


def _deal_again(state: State, seat: Seat, rng: Random, *, own: bool, knows_discard: bool = False) -> None:
    hidden = [DECK] if knows_discard else [DECK, DISCARD]
    if not own:
        hidden += [HAND, HELD, *sorted(zone for zone in seat.piles if zone not in FACE_UP)]
    known = _known_places(state, seat)
    places = {
        zone: [at for at in range(len(seat.zone(zone))) if (zone, at) not in known] for zone in (*hidden, DISCARD)
    }
    # Sorted, so that nothing is left of where the cards really were. Which they are follows from `owned`.
    cards = sorted([seat.zone(zone)[at] for zone in hidden for at in places[zone]])
    rng.shuffle(cards)
    if knows_discard:
        # It has seen which cards are there, but is not told their order.
        cards = sorted([seat.discard[at] for at in places[DISCARD]]) + cards
        hidden.append(DISCARD)
    for zone in hidden:
        pile = seat.zone(zone)
        for at in places[zone]:
            pile[at] = cards.pop()
    seat.hand.sort()
    if seat.picked and not own:
        seat.picked = tuple(rng.sample(seat.hand, len(seat.picked)))


def _known_places(state: State, seat: Seat) -> list[tuple[str, int]]:
    """Of the discard pile's top card, and of the gained cards that an effect may still move."""
    moments = [state.moments[index] for index in state.open_moments()]
    gains = [(moment.zone, table.place_of_gain(state, moment)) for moment in moments if moment.seat == seat.number]
    return [(DISCARD, len(seat.discard) - 1), *gains]
