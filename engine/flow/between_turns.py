"""From one turn to the next: clean-up, the end of the game, the start of a turn, and resigning."""

from typing import Final

from engine.core import reports, table
from engine.core.state import HAND_SIZE, NEXT_TURN, NO_MODIFIERS, Seat, State
from engine.core.zones import ASIDE, DECK, DISCARD, HAND, IN_PLAY, SET_ASIDE
from engine.flow import windows
from engine.play.play import run

# A game that nobody brings to an end stops when every seat has had this many turns.
TURN_LIMIT: Final = 200
# The piles that end the game when one of them is empty, each with the reason that the result then gives.
END_PILES: Final = {"province": "provinces", "colony": "colonies"}
# How many empty piles end the game. With four players, a house rule can raise this.
EMPTY_PILES_TO_END: Final = 3


def clean_up(state: State) -> None:
    """End the active seat's turn, and then begin the next turn or end the game.

    The start of the next turn may put frames on the stack, which the caller must run.
    """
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
        table.take_from_deck(state, "draw", seat, HAND_SIZE, HAND)
    else:
        _clean_up_with_effects(state)
    if not state.extra:
        seat.turns += 1

    # A quick test that spares most turns the full one: no pile is empty, and this seat is still under the turn limit.
    may_be_over = seat.turns >= TURN_LIMIT or state.resigned or not all(state.supply.values())
    if may_be_over and (end := _end_condition(state)):
        _finish(state, end)
    elif state.extra_turns:
        following, state.extra_turns = state.extra_turns[0], state.extra_turns[1:]
        begin_turn(state, state.seats[following], extra=True)
    elif state.resigned:
        begin_turn(state, state.others(seat)[0])
    else:
        begin_turn(state, state.seats[(seat.number + 1) % len(state.seats)])


def _report_clean_up(state: State, seat: Seat, played: list[str]) -> None:
    # The others see the hand's last card only if no card from play is discarded on top of it.
    reports.cards(state, "discard", seat, seat.hand, HAND, DISCARD, shown=() if played else None)
    reports.cards(state, "discard", seat, played, IN_PLAY, DISCARD)


def _clean_up_with_effects(state: State) -> None:
    """Clean-up in a game where cards can stay in play, and where the turn's effects and modifiers must end."""
    staying_ids = list(state.modifiers.kept_in_play)
    if state.effects:
        state.effects = tuple([effect for effect in state.effects if effect.lasts == NEXT_TURN])
        staying_ids += [effect.play_id for effect in state.effects]
    if state.repeats:
        state.repeats = tuple([(repeater, played) for repeater, played in state.repeats if played in staying_ids])
        staying_ids += [repeater for repeater, _ in state.repeats]
    for seat in state.seats:
        if seat is state.active:
            leaving = _take_from_play(seat, staying_ids)
            if state.events is not None:
                _report_clean_up(state, seat, leaving)
            seat.discard += seat.hand + leaving
            seat.hand.clear()
        elif seat.in_play and (leaving := _take_from_play(seat, staying_ids)):
            seat.discard += leaving
            reports.cards(state, "discard", seat, leaving, IN_PLAY, DISCARD)
    table.take_from_deck(state, "draw", state.active, state.modifiers.next_hand_size, HAND)
    state.modifiers = NO_MODIFIERS
    state.simple = state.setup.simple and not state.effects


def _take_from_play(seat: Seat, staying_ids: list[int]) -> list[str]:
    """Remove and return the seat's cards in play, apart from those with one of these play ids."""
    cards, play_ids, leaving = seat.in_play, seat.play_ids, []
    seat.in_play, seat.play_ids = [], {}
    if not staying_ids or not play_ids:
        return cards
    for place, card in enumerate(cards):
        if place in play_ids and play_ids[place] in staying_ids:
            seat.play_ids[len(seat.in_play)] = play_ids[place]
            seat.in_play.append(card)
        else:
            leaving.append(card)
    return leaving


def begin_turn(state: State, seat: Seat, extra: bool = False) -> None:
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
    return state.rules.four_player_piles if len(state.seats) == 4 else EMPTY_PILES_TO_END


def _end_condition(state: State) -> str | None:
    """The reason why the game is over, or None if it goes on."""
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
    state.update_waiting()
    reports.announce(state, "end")


def resign(state: State, seat: Seat) -> None:
    """Take a seat out of the game, with all that it was doing or waiting for, even in the middle of a card."""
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
    """End the turn of a seat that has resigned. Cards that its Attack had turned up go back onto their decks."""
    state.stack.clear()
    state.modifiers = NO_MODIFIERS
    for other in state.others(state.active):
        other.picked = ()
        table.move(state, "topdeck", other, other.set_aside, SET_ASIDE, DECK)
    clean_up(state)
