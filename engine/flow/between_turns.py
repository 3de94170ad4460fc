"""From one turn to the next: clean-up, the end of the game, the start of a turn, and resigning."""

from typing import Final

from engine.core import reports, table
from engine.core.state import HAND_SIZE, NEXT_TURN, NO_NOTES, Seat, State
from engine.core.zones import ASIDE, DECK, DISCARD, HAND, IN_PLAY, SET_ASIDE
from engine.flow import windows
from engine.play.play import run

TURN_LIMIT: Final = 200
# The piles that end a game when they are empty, if it has them, each with the name of that end.
END_PILES: Final = {"province": "provinces", "colony": "colonies"}


def clean_up(state: State) -> None:
    """End the active seat's turn, and begin the next. That may leave frames on the stack."""
    seat = state.active
    state.disclosed = True
    if state.simple:
        if state.events is not None:
            _report_clean_up(state, seat, seat.in_play)
        seat.discard += seat.hand
        seat.discard += seat.in_play
        seat.hand.clear()
        seat.in_play.clear()
        seat.play_ids.clear()
        table.take(state, "draw", seat, HAND_SIZE, HAND)
    else:
        _clean_up_lasting_things(state)
    if not state.extra:
        seat.turns += 1

    # Most turns need no closer look: no pile is empty, and this seat alone keeps the game under the limit.
    if (seat.turns >= TURN_LIMIT or state.resigned or not all(state.supply.values())) and (
        end := _end_condition(state)
    ):
        _finish(state, end)
    elif state.extra_turns:
        following, state.extra_turns = state.extra_turns[0], state.extra_turns[1:]
        begin_turn(state, state.seats[following], True)
    elif state.resigned:
        begin_turn(state, state.others(seat)[0], False)
    else:
        begin_turn(state, state.seats[(seat.number + 1) % len(state.seats)], False)


def _report_clean_up(state: State, seat: Seat, played: list[str]) -> None:
    # The hand's last card shows only if no card from play covers it.
    reports.cards(state, "discard", seat, seat.hand, HAND, DISCARD, shown=() if played else None)
    reports.cards(state, "discard", seat, played, IN_PLAY, DISCARD)


def _clean_up_lasting_things(state: State) -> None:
    staying = list(state.notes.kept_in_play)
    if state.effects:
        state.effects = tuple([effect for effect in state.effects if effect.lasts == NEXT_TURN])
        staying += [effect.play_id for effect in state.effects]
    if state.repeats:
        state.repeats = tuple([pair for pair in state.repeats if pair[1] in staying])
        staying += [repeater for repeater, _ in state.repeats]
    for seat in state.seats:
        if seat is state.active:
            leaving = _take_from_play(seat, staying)
            if state.events is not None:
                _report_clean_up(state, seat, leaving)
            seat.discard += seat.hand + leaving
            seat.hand.clear()
        elif seat.in_play and (leaving := _take_from_play(seat, staying)):
            seat.discard += leaving
            reports.cards(state, "discard", seat, leaving, IN_PLAY, DISCARD)
    table.take(state, "draw", state.active, state.notes.next_hand_size, HAND)
    state.notes = NO_NOTES
    state.simple = state.setup.simple and not state.effects


def _take_from_play(seat: Seat, staying: list[int]) -> list[str]:
    """Leave only those plays, and return the other cards."""
    cards, play_ids, leaving = seat.in_play, seat.play_ids, []
    seat.in_play, seat.play_ids = [], {}
    if not staying or not play_ids:
        return cards
    for place, card in enumerate(cards):
        if place in play_ids and play_ids[place] in staying:
            seat.play_ids[len(seat.in_play)] = play_ids[place]
            seat.in_play.append(card)
        else:
            leaving.append(card)
    return leaving


def begin_turn(state: State, seat: Seat, extra: bool) -> None:
    state.active = seat
    state.waiting_on = seat.number
    state.extra = extra
    state.phase = "action"
    state.actions = 1
    state.buys = 1
    state.coins = 0
    state.played.clear()
    if state.events is not None:
        reports.announce(state, "turn", seat, words="extra" if extra else "")
    if not state.simple:
        seat.gained = ()
        windows.start_turn(state)


def piles_to_end(state: State) -> int:
    return state.rules.four_player_piles if len(state.seats) == 4 else 3


def _end_condition(state: State) -> str | None:
    for pile, end in END_PILES.items():
        if state.supply.get(pile) == 0:
            return end
    if table.empty_piles(state) >= piles_to_end(state):
        return "piles"
    if all(seat.turns >= TURN_LIMIT for seat in state.seats if seat.number not in state.resigned):
        return "turn_limit"
    return None


def _finish(state: State, end: str) -> None:
    state.end = end
    state.extra_turns = ()
    state.stack.clear()
    state.moments.clear()
    state.ask_next()
    reports.announce(state, "end")


def resign(state: State, seat: Seat) -> None:
    number = seat.number
    state.resigned += (number,)
    state.disclosed = True
    reports.announce(state, "resign", seat)
    for zone in reversed(ASIDE):
        table.move(state, "discard", seat, sorted(seat.zone(zone)), zone, DISCARD)
    seat.picked = ()
    state.effects = tuple([effect for effect in state.effects if number not in (effect.owner, effect.seat)])
    for moment in state.moments:
        moment.due = tuple([effect for effect in moment.due if number not in (effect.owner, effect.seat)])
    state.extra_turns = tuple([other for other in state.extra_turns if other != number])
    if len(state.resigned) == len(state.seats) - 1:
        _finish(state, "resignation")
        return
    if seat is state.active:
        _abandon_turn(state)
    else:
        state.stack[:] = [frame for frame in state.stack if frame.seat != number]
        windows.ask_again(state)
    run(state)


def _abandon_turn(state: State) -> None:
    state.stack.clear()
    state.notes = NO_NOTES
    for other in state.others(state.active):
        other.picked = ()
        table.move(state, "topdeck", other, other.set_aside, SET_ASIDE, DECK)
    clean_up(state)
