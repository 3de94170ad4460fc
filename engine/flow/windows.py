"""Windows: how cards respond to a moment, such as an Attack, a gain or the start of a turn.

A *window* opens after a moment and goes round the table, the active seat first. Each seat's compulsory effects happen,
and it is offered its optional ones, such as Reactions. It is asked only if it has something optional to use, or if the
order of its effects matters. The same procedure serves every kind of moment, so no card needs to know any other.
docs/rules.md describes it for players.

This module counts as part of `Play`, and uses its private members.
"""

from typing import Final

from engine.core import reports
from engine.core.setup import ITSELF, ON_PILE, Listener
from engine.core.stack import NO_MOMENT, STEPS, Cause, Frame, step
from engine.core.state import NEXT_TURN, Effect, Moment, Seat, State
from engine.core.triggers import (
    ANYONE,
    ATTACK,
    BOUGHT,
    GAINED,
    ME,
    ONLY_ADDS,
    ONLY_DRAWS,
    OTHERS,
    PLAYED,
    TRASHED,
    TURN_END,
    TURN_START,
    Trigger,
)
from engine.core.zones import HAND, IN_PLAY
from engine.intents import USE_EFFECT
from engine.names import title
from engine.play.play import Play, has_trigger, has_trigger_for_card, trigger_matches_card
from engine.play.queueing import exactly, up_to

# How a window's prompt describes each kind of moment. The name of the moment's card, if any, is put in front.
_SITUATIONS: Final = {
    TURN_START: "Your turn starts",
    ATTACK: "this Attack is about to take effect",
    PLAYED: "this card has been played",
    BOUGHT: "this card has been bought",
    GAINED: "this card has been gained",
    TRASHED: "this card has been trashed",
    TURN_END: "Your turn ends",
}


@step
def open_window(play: Play) -> None:
    """Settle which compulsory effects are due, and queue each seat's turn to respond.

    Optional effects are looked for anew after every response, since a seat may have just drawn a Reaction.
    """
    state, moment, index = play._state, play.moment, play._cause.moment
    if not has_trigger_for_card(state, moment.kind, moment.card):
        # No trigger is listening, so there are only the effects that came due with the moment. They are all this
        # seat's, as at the start of a turn after a Duration.
        _respond(play)
        return
    seats = [state.active, *state.others(state.active)]
    for seat in seats:
        moment.due += tuple(_find_effects(state, index, seat, optional=False))
        _note_disclosure(state, moment, seat)
    if moment.due or any(_find_effects(state, index, seat, optional=True) for seat in seats):
        for seat in seats:
            play._queue(Frame((begin_responding(),), play._cause, seat.number))


@step
def begin_responding(play: Play) -> None:
    """Begin one seat's part in the window."""
    play.moment.used = ()
    _note_disclosure(play._state, play.moment, play._seat)
    _respond(play)


@step
def go_on_responding(play: Play) -> None:
    """Go on with the seat's part, after an effect has run its own steps."""
    _respond(play)


def _respond(play: Play) -> None:
    """Run the seat's effects until none is left, the seat must be asked, or an effect has queued steps of its own."""
    while not play._has_queued:
        due = _due_effects(play)
        if automatic := [effect for effect in due if effect.trigger.category == ONLY_ADDS]:
            _run_effect(play, automatic[0])
        elif _optional_effects(play) or (len(due) > 1 and _order_matters(due)):
            _ask(play, due)
            return
        elif due:
            _run_effect(play, due[0])
        else:
            return
    play.then(go_on_responding())


def _order_matters(due: list[Effect]) -> bool:
    are_alike = all(effect.card == due[0].card for effect in due)
    return not are_alike and not all(effect.trigger.category == ONLY_DRAWS for effect in due)


def _ask(play: Play, due: list[Effect]) -> None:
    situation = _SITUATIONS[play.moment.kind]
    if due:
        kind, prompt, amount = "order", f"{situation}. Choose which effect happens next.", exactly(1)
    else:
        kind, prompt, amount = "react", f"{situation}. You may use one of these cards.", up_to(1)
    labels = _labels(play._state, play.moment, play._seat)
    play.ask(kind, prompt, possible_effects(), amount, use_chosen_effect(), intent=USE_EFFECT, labels=labels)


def _labels(state: State, moment: Moment, seat: Seat) -> dict[str, str]:
    """A label for every card that could be on offer in this game, so that the labels do not tell which ones are."""
    effects = [effect for effect in (*moment.due, *state.effects) if effect.trigger.moment == moment.kind]
    texts = {listener.card: _text(listener) for listener in state.setup.listeners.get(moment.kind, [])}
    # Reversed, so that of several effects of one card, the oldest gives the text. It is the one that would run.
    texts |= {effect.card: _text(effect) for effect in reversed(effects) if effect.seat == seat.number}
    return {card: f"{title(card)}: {text}" for card, text in sorted(texts.items())}


def _text(waiting: Effect | Listener) -> str:
    return waiting.trigger.text(*waiting.step[1])


@step
def possible_effects(play: Play) -> list[str]:
    """The options of a window's question: the card behind each effect that the seat could run now."""
    return [effect.card for effect in _possible_effects(play)]


@step
def use_chosen_effect(play: Play) -> None:
    """Run the chosen effect, and look for more. Choosing none ends the seat's part in the window."""
    for card in play.chosen:
        _run_effect(play, next(effect for effect in _possible_effects(play) if effect.card == card))
        play.then(go_on_responding())


def _possible_effects(play: Play) -> list[Effect]:
    return _due_effects(play) + _optional_effects(play)


def _optional_effects(play: Play) -> list[Effect]:
    return _find_effects(play._state, play._cause.moment, play._seat, optional=True)


def _due_effects(play: Play) -> list[Effect]:
    """The seat's compulsory effects that have yet to happen."""
    return [effect for effect in play.moment.due if effect.seat == play._seat.number]


def _run_effect(play: Play, effect: Effect) -> None:
    state, moment = play._state, play.moment
    if effect.trigger.optional:
        moment.used += (effect.card,)
    else:
        moment.due = tuple([other for other in moment.due if other is not effect])
    if effect.trigger.once:
        state.effects = tuple([other for other in state.effects if other is not effect])
    # A Reaction is revealed from the hand. Any other effect is announced.
    if effect.lasts == HAND:
        reports.cards(state, "react", play._seat, (effect.card,), HAND, None, moment.card, (effect.card,))
    elif state.events is not None:
        reports.announce(state, "effect", play._seat, effect.card, _text(effect))
    STEPS[effect.step[0]](_play_for_effect(state, play._cause.moment, effect, play._stack_base), *effect.step[1])


def _play_for_effect(state: State, index: int, effect: Effect, stack_base: int) -> Play:
    """The `Play` that an effect is given when it responds to the moment with that index."""
    gain = index if state.moments[index].kind == GAINED else NO_MOMENT
    cause = Cause(effect.card, effect.owner, effect.play_id, (), index, gain)
    return Play(state, cause, state.seats[effect.seat], (), stack_base)


def _find_effects(state: State, index: int, seat: Seat, *, optional: bool) -> list[Effect]:
    """The seat's compulsory or optional effects that respond to the moment with that index, the oldest first."""
    moment = state.moments[index]
    if not has_trigger(state, moment.kind):
        return []
    found = [
        effect
        for effect in state.effects
        if effect.seat == seat.number and _responds(state, effect.trigger, moment, seat, optional)
    ]
    for listener in state.setup.listeners.get(moment.kind, []):
        play_ids = _listening_copies(state, listener, moment, seat)
        if play_ids and _responds(state, listener.trigger, moment, seat, optional):
            # An effect that is made from a listener lasts for as long as its card is in that place.
            found += [
                Effect(listener.card, seat.number, seat.number, play_id, listener.step, listener.place)
                for play_id in (play_ids[:1] if listener.trigger.shared else play_ids)
            ]
    if found:
        found = [effect for effect in found if _condition_holds(state, index, effect)]
    return _without_used(found, moment.used) if optional and moment.used else found


def _responds(state: State, trigger: Trigger, moment: Moment, seat: Seat, optional: bool) -> bool:
    """Whether this seat's trigger is for such a moment. Its `when` condition is checked later."""
    if (
        trigger.moment != moment.kind
        or trigger.optional != optional
        or not trigger_matches_card(state, trigger, moment.card)
    ):
        return False
    if trigger.by == ME:
        return seat.number == moment.seat
    if trigger.by == OTHERS:
        return seat.number != moment.seat
    if trigger.by == ANYONE:
        return True
    seat_to_the_right = state.others(seat)[-1]
    return seat_to_the_right.number == moment.seat


def _listening_copies(state: State, listener: Listener, moment: Moment, seat: Seat) -> list[int]:
    """One entry for each copy or token through which the seat has this listener: its play id, or 0 if it has none."""
    if listener.place == IN_PLAY:
        return [seat.play_ids.get(place, 0) for place, card in enumerate(seat.in_play) if card == listener.card]
    if listener.place == ON_PILE:
        return [0] * state.pile_tokens.get(listener.card, {}).get(moment.card, 0)
    if listener.place == ITSELF:
        return [moment.play_id] if listener.card == moment.card else []
    return [0] * seat.hand.count(listener.card)


def _condition_holds(state: State, index: int, effect: Effect) -> bool:
    condition = effect.trigger.when
    return condition is None or condition(_play_for_effect(state, index, effect, len(state.stack)), *effect.step[1])


def _without_used(effects: list[Effect], used: tuple[str, ...]) -> list[Effect]:
    """Leave out one effect for each use of its card, because an effect happens only once for a moment.

    A Reaction in the hand may be used again and again, and an effect that happens `once` has been removed already.
    """
    left, unused = list(used), []
    for effect in effects:
        if effect.card in left and effect.lasts != HAND and not effect.trigger.once:
            left.remove(effect.card)
        else:
            unused.append(effect)
    return unused


def _note_disclosure(state: State, moment: Moment, seat: Seat) -> None:
    """Note that the active seat learns something hidden, if another seat owns a Reaction to this moment.

    Whether that seat is asked or not shows whether it has the Reaction in its hand.
    """
    if seat is not state.active and not state.disclosed:
        state.disclosed = any(
            listener.place == HAND
            and listener.card in seat.owned
            and _responds(state, listener.trigger, moment, seat, optional=True)
            for listener in state.setup.listeners.get(moment.kind, [])
        )


def start_turn(state: State) -> None:
    """End the effects that lasted until the active seat's next turn, and run those that were waiting for it."""
    number = state.active.number
    lasting: list[Effect] = []
    due: list[Effect] = []
    for effect in state.effects:
        if effect.owner != number or effect.lasts != NEXT_TURN:
            lasting.append(effect)
        elif effect.trigger.moment == TURN_START and effect.seat == number:
            due.append(effect)
    state.effects = tuple(lasting)
    if due or has_trigger(state, TURN_START):
        moment = Moment(TURN_START, number)
        moment.due = tuple(due)
        Play(state, Cause("", number), state.active, (), len(state.stack)).open_window(moment)


def ask_again(state: State) -> None:
    """Make a window's pending question anew after a resignation, which may have removed some of its effects."""
    frame = state.stack[-1] if state.stack else None
    if frame is not None and frame.question is not None and frame.question.decision.intent == USE_EFFECT:
        state.stack[-1] = Frame((go_on_responding(),), frame.cause, frame.seat)
