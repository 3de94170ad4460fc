"""Turns a `State` into a saved game: JSON data that `loading` reads back.

A field that has its default is left out, which keeps most saved games small. The keys are stored in databases, so they
stay the same when the engine's own names change: "notes" holds `modifiers`, and "safe" holds `unaffected`.
"""

from dataclasses import asdict
from typing import Any, Final

from engine.core.stack import NO_MOMENT, Frame, Step
from engine.core.state import NO_MODIFIERS, Effect, Moment, Seat, State
from engine.core.zones import SEAT_ZONES

Saved = dict[str, Any]

# The version of this format. Raising it needs a function in `upgrades`.
FORMAT: Final = 2

_DECISION_FIELDS: Final = ("seat", "kind", "prompt", "source", "target", "options", "min", "max", "ordered", "intent")


def save(state: State) -> Saved:
    always = {
        "format": FORMAT,
        "rules": asdict(state.rules),
        "kingdom": list(state.kingdom),
        "seed": state.seed,
        "supply": dict(state.supply),
        "seats": [_save_seat(seat) for seat in state.seats],
        "active": state.active.number,
        "phase": state.phase,
        "actions": state.actions,
        "buys": state.buys,
        "coins": state.coins,
    }
    if state.played != state.active.in_play:
        always["played"] = list(state.played)
    modifiers = {
        name: value for name, value in state.modifiers._asdict().items() if value != getattr(NO_MODIFIERS, name)
    }
    moments = state.open_moments()
    return always | _not_empty(
        revision=state.revision if state.revision > 1 else None,
        pile_tokens={card: dict(piles) for card, piles in state.pile_tokens.items() if piles},
        trash=state.trash,
        resigned=state.resigned,
        end=state.end,
        extra=state.extra,
        extra_turns=state.extra_turns,
        notes={name: _as_lists(value) for name, value in modifiers.items()},
        effects=[_save_effect(effect) for effect in state.effects],
        repeats=state.repeats,
        last_play_id=state.last_play_id,
        stack=[_save_frame(frame, moments) for frame in state.stack],
        moments=[_save_moment(state.moments[index]) for index in moments],
    )


def _not_empty(**fields: Any) -> Saved:
    """The fields that are not empty, zero, false or None."""
    return {name: _as_lists(value) for name, value in fields.items() if value}


def _as_lists(value: Any) -> Any:
    return [_as_lists(inner) for inner in value] if isinstance(value, tuple | list) else value


def _save_seat(seat: Seat) -> Saved:
    zones = {zone: list(cards) for zone in (*SEAT_ZONES, *sorted(seat.extra_zones)) if (cards := seat.zone(zone))}
    return zones | _not_empty(
        turns=seat.turns,
        shuffles=seat.shuffles,
        # A list beside `in_play`, with 0 for a card that has no play id.
        play_ids=[seat.play_ids.get(place, 0) for place in range(max(seat.play_ids, default=-1) + 1)],
        picked=seat.picked,
        tokens=dict(seat.tokens),
        gained=seat.gained,
        known=seat.top_known_to_owner,
        shown=seat.top_known_to_all,
    )


def _save_step(step: Step) -> list[Any]:
    return [step[0], *step[1]]


def _save_effect(effect: Effect) -> list[Any]:
    return [effect.card, effect.owner, effect.seat, effect.play_id, _save_step(effect.step), effect.lasts]


def _save_moment(moment: Moment) -> Saved:
    return {"kind": moment.kind, "seat": moment.seat} | _not_empty(
        card=moment.card,
        play_id=moment.play_id,
        due=[_save_effect(effect) for effect in moment.due],
        used=moment.used,
        safe=moment.unaffected,
        bought=moment.bought,
        origin=moment.origin,
        zone=moment.zone,
        place=moment.place,
        shuffles=moment.shuffles,
    )


def _save_frame(frame: Frame, moments: list[int]) -> Saved:
    """`moments` are the indexes of the moments that are saved. The frame refers to them by their place in that list."""
    cause = frame.cause
    saved = {"steps": [_save_step(step) for step in frame.steps], "seat": frame.seat, "player": cause.player}
    saved |= _not_empty(card=cause.card, play_id=cause.play_id, safe=cause.unaffected, chosen=frame.chosen)
    references = {"moment": cause.moment, "gain": cause.gain}
    saved |= {name: moments.index(index) for name, index in references.items() if index != NO_MOMENT}
    if (question := frame.question) is not None:
        decision = question.decision
        saved["decision"] = {field: _as_lists(getattr(decision, field)) for field in _DECISION_FIELDS}
        saved |= _not_empty(wording=decision.wording)
        if question.listed_by is not None:
            saved |= _not_empty(listed_by=_save_step(question.listed_by), amount=question.amount)
    return saved
