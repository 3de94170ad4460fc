"""Windows: the effects that are due at one moment, dealt with seat by seat. One procedure serves every moment."""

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
from engine.play.play import Play, is_about, is_awaited, is_heard
from engine.play.queueing import exactly, up_to

# They follow the name of the moment's card, if it has one.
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
    """What is compulsory is settled now. What is optional is looked for anew each time."""
    state, moment, index = play._state, play.moment, play._cause.moment
    if not is_heard(state, moment.kind, moment.card):
        # There is only what the moment has brought along for its own seat, as at the start of most turns.
        _respond(play)
        return
    seats = [state.active, *state.others(state.active)]
    for seat in seats:
        moment.due += tuple(_effects(state, index, seat, optional=False))
        _note_disclosure(state, moment, seat)
    if moment.due or any(_effects(state, index, seat, optional=True) for seat in seats):
        for seat in seats:
            play._queue(Frame((begin_responding(),), play._cause, seat.number))


@step
def begin_responding(play: Play) -> None:
    play.moment.used = ()
    _note_disclosure(play._state, play.moment, play._seat)
    _respond(play)


@step
def go_on_responding(play: Play) -> None:
    _respond(play)


def _respond(play: Play) -> None:
    while not play._has_queued:
        due = _due(play)
        if unasked := [effect for effect in due if effect.trigger.nature == ONLY_ADDS]:
            _happen(play, unasked[0])
        elif _optional(play) or (len(due) > 1 and _order_matters(due)):
            _ask(play, due)
            return
        elif due:
            _happen(play, due[0])
        else:
            return
    play.then(go_on_responding())


def _order_matters(due: list[Effect]) -> bool:
    are_alike = all(effect.card == due[0].card for effect in due)
    return not are_alike and not all(effect.trigger.nature == ONLY_DRAWS for effect in due)


def _ask(play: Play, due: list[Effect]) -> None:
    situation = _SITUATIONS[play.moment.kind]
    if due:
        kind, prompt, amount = "order", f"{situation}. Choose which effect happens next.", exactly(1)
    else:
        kind, prompt, amount = "react", f"{situation}. You may use one of these cards.", up_to(1)
    labels = _labels(play._state, play.moment, play._seat)
    play.ask(kind, prompt, possible_effects(), amount, use_chosen_effect(), intent=USE_EFFECT, labels=labels)


def _labels(state: State, moment: Moment, seat: Seat) -> dict[str, str]:
    """For every card that may be on offer, so that they give away nothing about those that are."""
    effects = [effect for effect in (*moment.due, *state.effects) if effect.trigger.moment == moment.kind]
    texts = {listener.card: _text(listener) for listener in state.setup.listeners.get(moment.kind, [])}
    texts |= {effect.card: _text(effect) for effect in reversed(effects) if effect.seat == seat.number}
    return {card: f"{title(card)}: {text}" for card, text in sorted(texts.items())}


def _text(waiting: Effect | Listener) -> str:
    return waiting.trigger.text(*waiting.step[1])


@step
def possible_effects(play: Play) -> list[str]:
    return [effect.card for effect in _possible(play)]


@step
def use_chosen_effect(play: Play) -> None:
    """Choosing none ends the seat's part in the window."""
    for card in play.chosen:
        _happen(play, next(effect for effect in _possible(play) if effect.card == card))
        play.then(go_on_responding())


def _possible(play: Play) -> list[Effect]:
    return _due(play) + _optional(play)


def _optional(play: Play) -> list[Effect]:
    return _effects(play._state, play._cause.moment, play._seat, optional=True)


def _due(play: Play) -> list[Effect]:
    return [effect for effect in play.moment.due if effect.seat == play._seat.number]


def _happen(play: Play, effect: Effect) -> None:
    state, moment = play._state, play.moment
    if effect.trigger.optional:
        moment.used += (effect.card,)
    else:
        moment.due = tuple([other for other in moment.due if other is not effect])
    if effect.trigger.once:
        state.effects = tuple([other for other in state.effects if other is not effect])
    if effect.lasts == HAND:
        reports.cards(state, "react", play._seat, (effect.card,), HAND, None, moment.card, (effect.card,))
    elif state.events is not None:
        reports.announce(state, "effect", play._seat, effect.card, _text(effect))
    STEPS[effect.step[0]](_play_of(state, play._cause.moment, effect, play._floor), *effect.step[1])


def _play_of(state: State, index: int, effect: Effect, floor: int) -> Play:
    gain = index if state.moments[index].kind == GAINED else NO_MOMENT
    cause = Cause(effect.card, effect.owner, effect.play_id, (), index, gain)
    return Play(state, cause, state.seats[effect.seat], (), floor)


def _effects(state: State, index: int, seat: Seat, *, optional: bool) -> list[Effect]:
    """The seat's compulsory or optional effects for a moment, the oldest first."""
    moment = state.moments[index]
    if not is_awaited(state, moment.kind):
        return []
    found = [
        effect
        for effect in state.effects
        if effect.seat == seat.number and _responds(state, effect.trigger, moment, seat, optional)
    ]
    for listener in state.setup.listeners.get(moment.kind, []):
        play_ids = _copies(state, listener, moment, seat)
        if play_ids and _responds(state, listener.trigger, moment, seat, optional):
            # Such an effect lasts for as long as its card is in that place.
            found += [
                Effect(listener.card, seat.number, seat.number, play_id, listener.step, listener.place)
                for play_id in (play_ids[:1] if listener.trigger.shared else play_ids)
            ]
    if found:
        found = [effect for effect in found if _holds(state, index, effect)]
    return _without_used(found, moment.used) if optional and moment.used else found


def _responds(state: State, trigger: Trigger, moment: Moment, seat: Seat, optional: bool) -> bool:
    if trigger.moment != moment.kind or trigger.optional != optional or not is_about(state, trigger, moment.card):
        return False
    if trigger.by == ME:
        return seat.number == moment.seat
    if trigger.by == OTHERS:
        return seat.number != moment.seat
    return trigger.by == ANYONE or state.others(seat)[-1].number == moment.seat


def _copies(state: State, listener: Listener, moment: Moment, seat: Seat) -> list[int]:
    """An entry for each copy or token that listens: the id of its play, or 0."""
    if listener.place == IN_PLAY:
        return [seat.play_ids.get(place, 0) for place, card in enumerate(seat.in_play) if card == listener.card]
    if listener.place == ON_PILE:
        return [0] * state.pile_tokens.get(listener.card, {}).get(moment.card, 0)
    if listener.place == ITSELF:
        return [moment.play_id] if listener.card == moment.card else []
    return [0] * seat.hand.count(listener.card)


def _holds(state: State, index: int, effect: Effect) -> bool:
    condition = effect.trigger.when
    return condition is None or condition(_play_of(state, index, effect, len(state.stack)), *effect.step[1])


def _without_used(effects: list[Effect], used: tuple[str, ...]) -> list[Effect]:
    """A card in the hand may react again and again. Any other effect happens once for a moment."""
    left, unused = list(used), []
    for effect in effects:
        if effect.card in left and effect.lasts != HAND and not effect.trigger.once:
            left.remove(effect.card)
        else:
            unused.append(effect)
    return unused


def _note_disclosure(state: State, moment: Moment, seat: Seat) -> None:
    """Whether a seat that owns a Reaction stops to decide tells the active seat something about its hand."""
    if seat is not state.active and not state.disclosed:
        state.disclosed = any(
            listener.place == HAND
            and listener.card in seat.owned
            and _responds(state, listener.trigger, moment, seat, True)
            for listener in state.setup.listeners.get(moment.kind, [])
        )


def start_turn(state: State) -> None:
    """What has lasted until the active seat's next turn ends, and what has waited for it comes due."""
    number = state.active.number
    lasting: list[Effect] = []
    due: list[Effect] = []
    for effect in state.effects:
        if effect.owner != number or effect.lasts != NEXT_TURN:
            lasting.append(effect)
        elif effect.trigger.moment == TURN_START and effect.seat == number:
            due.append(effect)
    state.effects = tuple(lasting)
    if due or is_awaited(state, TURN_START):
        moment = Moment(TURN_START, number)
        moment.due = tuple(due)
        Play(state, Cause("", number), state.active, (), len(state.stack)).open_window(moment)


def ask_again(state: State) -> None:
    """After a resignation, which may have taken effects out of a window that another seat is deciding about."""
    frame = state.stack[-1] if state.stack else None
    if frame is not None and frame.question is not None and frame.question.decision.intent == USE_EFFECT:
        state.stack[-1] = Frame((go_on_responding(),), frame.cause, frame.seat)
