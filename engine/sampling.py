"""Makes a *sample*: a copy of a game in which the cards that one seat cannot see are dealt anew at random.

A bot that looks ahead plays on samples, so that it cannot learn anything hidden.
"""

from dataclasses import replace
from random import Random

from engine.core import table
from engine.core.stack import Frame, Question, Step
from engine.core.state import Seat, State
from engine.core.zones import DECK, DISCARD, FACE_UP, HAND, HELD
from engine.play.play import Play

_SEED_BITS = 128


def sample(real: State, viewer: int | None, rng: Random) -> State:
    """A state that gives `viewer` the same view. It depends only on that view and on `rng`, on nothing hidden."""
    state = real.copy()
    state.seed = f"{rng.getrandbits(_SEED_BITS):032x}"
    frame = state.stack[-1] if state.stack else None
    question = None if frame is None else frame.question
    for seat in state.seats:
        if frame is None or question is None or question.listed_by is None or frame.seat != seat.number:
            _deal_again(state, seat, rng, own=seat.number == viewer)
        elif question.decision.seat == viewer:
            # A question that lists the viewer's discard pile (Harbinger) has shown it those cards.
            knows_discard = DISCARD in question.listed_by[1]
            _deal_again(state, seat, rng, own=seat.number == viewer, knows_discard=knows_discard)
        else:
            # Everyone knows that this seat has been asked something, so deal until its cards give it a choice.
            while True:
                _deal_again(state, seat, rng, own=seat.number == viewer)
                if _list_options_again(state, frame, question, question.listed_by):
                    break
    return state


def _list_options_again(state: State, frame: Frame, question: Question, listed_by: Step) -> bool:
    """Give the pending question the options that the newly dealt cards allow. False if that leaves no choice."""
    options = Play(state, frame.cause, state.seats[frame.seat], (), 0).options_listed_by(listed_by)
    least, most = (min(count, len(options)) for count in question.amount)
    decision = replace(question.decision, options=options, min=least, max=most)
    state.stack[-1] = Frame(frame.steps, frame.cause, frame.seat, (), Question(decision, question.amount, listed_by))
    state.update_waiting()
    return not decision.forced


def _deal_again(state: State, seat: Seat, rng: Random, *, own: bool, knows_discard: bool = False) -> None:
    """Shuffle a seat's hidden cards among their places. `own` says whether the seat is the viewer's."""
    hidden = [DECK] if knows_discard else [DECK, DISCARD]
    if not own:
        hidden += [HAND, HELD, *sorted(zone for zone in seat.extra_zones if zone not in FACE_UP)]
    known = _known_places(state, seat)
    places = {
        zone: [index for index in range(len(seat.zone(zone))) if (zone, index) not in known]
        for zone in (*hidden, DISCARD)
    }
    # Sorted first, so that the result cannot depend on where the cards really were. Which cards a seat owns is public.
    cards = sorted([seat.zone(zone)[index] for zone in hidden for index in places[zone]])
    rng.shuffle(cards)
    if knows_discard:
        # The viewer has seen which cards are there, but not their order.
        cards = sorted([seat.discard[index] for index in places[DISCARD]]) + cards
        hidden.append(DISCARD)
    for zone in hidden:
        pile = seat.zone(zone)
        for index in places[zone]:
            pile[index] = cards.pop()
    seat.hand.sort()
    if seat.picked and not own:
        seat.picked = tuple(rng.sample(seat.hand, len(seat.picked)))


def _known_places(state: State, seat: Seat) -> list[tuple[str, int]]:
    """The zone and index of each card that everyone knows to be in a hidden zone.

    Those are the top card of the discard pile, and cards that have just been gained and that an effect may still move.
    """
    moments = [state.moments[index] for index in state.open_moments()]
    gains = [(moment.zone, table.place_of_gain(state, moment)) for moment in moments if moment.seat == seat.number]
    return [(DISCARD, len(seat.discard) - 1), *gains]
