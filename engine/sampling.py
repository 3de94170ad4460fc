"""Makes a *sample*: a copy of a game in which the cards that one seat cannot see are dealt anew at random.

A bot that looks ahead plays on samples, so that it cannot learn anything hidden.
"""

from dataclasses import replace
from random import Random

from engine.core import memory, table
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
        own = seat.number == viewer
        _deal_again(state, seat, rng, own=own)
        if frame is None or question is None or question.listed_by is None or frame.seat != seat.number:
            continue
        if question.decision.seat != viewer:
            # Everyone knows that this seat has been asked something, so deal until its cards give it a choice.
            while not _list_options_again(state, frame, question, question.listed_by):
                _deal_again(state, seat, rng, own=own)
    return state


def _list_options_again(state: State, frame: Frame, question: Question, listed_by: Step) -> bool:
    """Give the pending question the options that the newly dealt cards allow. False if that leaves no choice."""
    options = Play(state, frame.cause, state.seats[frame.seat], (), 0).options_listed_by(listed_by)
    least, most = (min(count, len(options)) for count in question.amount)
    decision = replace(question.decision, options=options, min=least, max=most)
    state.stack[-1] = Frame(frame.steps, frame.cause, frame.seat, (), Question(decision, question.amount, listed_by))
    state.update_waiting()
    return not decision.forced


def _deal_again(state: State, seat: Seat, rng: Random, *, own: bool) -> None:
    """Shuffle a seat's hidden cards among their places. `own` says whether the seat is the viewer's."""
    known = _known_places(state, seat, own=own)
    if own:
        # A seat knows which cards each of its piles holds, but not their order.
        _shuffle_together(seat, [DECK], known, rng)
        _shuffle_together(seat, [DISCARD], known, rng)
        return
    face_down = sorted([zone for zone in seat.extra_zones if zone not in FACE_UP])
    _shuffle_together(seat, [DECK, DISCARD, HAND, HELD, *face_down], known, rng)
    seat.hand.sort()
    if seat.picked:
        seat.picked = tuple(rng.sample(seat.hand, len(seat.picked)))


def _shuffle_together(seat: Seat, zones: list[str], known: list[tuple[str, int]], rng: Random) -> None:
    """Mix the cards of these zones, apart from those in `known` places. Each zone keeps its size."""
    places: list[tuple[list[str], int]] = []
    for zone in zones:
        pile, fixed = seat.zone(zone), [index for name, index in known if name == zone]
        places += [(pile, index) for index in range(len(pile)) if index not in fixed]
    # Sorted first, so that the result cannot depend on where the cards really were. Which cards a seat owns is public.
    cards = sorted([pile[index] for pile, index in places])
    random = rng.random
    for pile, index in places:
        pile[index] = cards.pop(int(random() * len(cards)))


def _known_places(state: State, seat: Seat, *, own: bool) -> list[tuple[str, int]]:
    """The zone and index of each card that the viewer knows to be in a hidden zone.

    Those are the top card of the discard pile, the cards that were seen going onto the deck, and cards that have just
    been gained and that an effect may still move.
    """
    on_deck = len(memory.known_top(seat, to_owner=own))
    deck_top = [(DECK, index) for index in range(len(seat.deck) - on_deck, len(seat.deck))]
    moments = [state.moments[index] for index in state.open_moments()]
    gains = [(moment.zone, table.place_of_gain(state, moment)) for moment in moments if moment.seat == seat.number]
    return [(DISCARD, len(seat.discard) - 1), *deck_top, *gains]
