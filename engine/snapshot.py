"""A state as JSON, and back."""

from dataclasses import asdict
from typing import Any, Final, TypeVar

from engine.card import REGISTRY
from engine.errors import InvalidInput
from engine.kingdom import full_supply
from engine.moves import Decision
from engine.rules import Rules
from engine.stack import STEPS, Among, Frame, Step
from engine.state import SEAT_ZONES, Seat, State

T = TypeVar("T")

FORMAT: Final = 1

_QUESTION_FIELDS: Final = ("seat", "kind", "prompt", "source", "target", "min", "max", "ordered")


def save(state: State) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": asdict(state.rules),
        "kingdom": list(state.kingdom),
        "seed": state.seed,
        "supply": dict(state.supply),
        "trash": list(state.trash),
        "seats": [_save_seat(seat) for seat in state.seats],
        "resigned": list(state.resigned),
        "end": state.end,
        "active": state.active.number,
        "phase": state.phase,
        "actions": state.actions,
        "buys": state.buys,
        "coins": state.coins,
        "triggers": [[card, _save_frame(frame)] for card, frame in state.triggers],
        "stack": [_save_frame(frame) for frame in state.stack],
        "shielded": list(state.shielded),
    }


def load(data: Any) -> State:
    """Each value is checked here, because the compiled classes would raise a `TypeError` at some later use."""
    try:
        if data["format"] == FORMAT:
            return _load_state(data)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise InvalidInput("snapshot", "invalid", f"The saved game is damaged ({error!r}).") from error
    raise InvalidInput("snapshot.format", "invalid", f"This version reads format {FORMAT} only.")


def _load_state(data: dict[str, Any]) -> State:
    seats = [_load_seat(number, seat) for number, seat in enumerate(data["seats"])]
    numbers = range(len(seats))
    kingdom = tuple(_cards(data["kingdom"]))
    # A database may hand the piles back in another order.
    supply = {pile: _a(int, data["supply"][pile]) for pile in full_supply(kingdom, len(seats))}
    state = State(Rules(**data["rules"]), kingdom, _a(str, data["seed"]), supply, seats)
    state.trash += _cards(data["trash"])
    state.resigned = tuple(_seat(seat, numbers) for seat in data["resigned"])
    state.end = None if data["end"] is None else _a(str, data["end"])
    state.active = seats[_seat(data["active"], numbers)]
    state.phase = _a(str, data["phase"])
    state.actions = _a(int, data["actions"])
    state.buys = _a(int, data["buys"])
    state.coins = _a(int, data["coins"])
    state.triggers = tuple((_a(str, card), _load_frame(frame, numbers)) for card, frame in data["triggers"])
    state.stack += [_load_frame(frame, numbers) for frame in data["stack"]]
    state.ask_next()
    state.shielded = tuple(_seat(seat, numbers) for seat in data["shielded"])
    return state


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}, not {type(value).__name__}.")
    return value


def _seat(value: object, numbers: range) -> int:
    return numbers.index(_a(int, value))


def _cards(value: object) -> list[str]:
    cards = _a(list, value)
    if not REGISTRY.keys() >= set(cards):
        raise ValueError("It holds a card that does not exist.")
    return cards


def _save_seat(seat: Seat) -> dict[str, Any]:
    zones = {zone: list(seat.zone(zone)) for zone in SEAT_ZONES}
    return {**zones, "turns": seat.turns, "shuffles": seat.shuffles}


def _load_seat(number: int, data: dict[str, Any]) -> Seat:
    seat = Seat(number)
    for zone in SEAT_ZONES:
        seat.zone(zone).extend(_cards(data[zone]))
    seat.turns = _a(int, data["turns"])
    seat.shuffles = _a(int, data["shuffles"])
    seat.recount()
    return seat


def _save_frame(frame: Frame) -> dict[str, Any]:
    data: dict[str, Any] = {
        "steps": [[name, *arguments] for name, arguments in frame.steps],
        "card": frame.card,
        "seat": frame.seat,
        "chosen": list(frame.chosen),
    }
    if (decision := frame.decision) is not None:
        data["decision"] = {field: getattr(decision, field) for field in _QUESTION_FIELDS}
        data["options"] = list(decision.options)
        data["among"] = None if frame.among is None else list(frame.among)
    return data


def _load_frame(data: dict[str, Any], seats: range) -> Frame:
    steps = tuple(Step(name, tuple(arguments)) for name, *arguments in data["steps"])
    if not STEPS.keys() >= {step.name for step in steps}:
        raise ValueError("It holds a step that does not exist.")
    (card,) = _cards([data["card"]])
    chosen = tuple(_a(str, option) for option in data["chosen"])
    decision = _load_decision(data["decision"], data["options"], seats) if "decision" in data else None
    among = Among(*data["among"]) if data.get("among") else None
    return Frame(steps, card, _seat(data["seat"], seats), chosen, decision, among)


def _load_decision(data: dict[str, Any], options: list[object], seats: range) -> Decision:
    return Decision(
        seat=_seat(data["seat"], seats),
        kind=_a(str, data["kind"]),
        prompt=_a(str, data["prompt"]),
        source=_a(str, data["source"]),
        target=None if data["target"] is None else _seat(data["target"], seats),
        options=tuple(_a(str, option) for option in options),
        min=_a(int, data["min"]),
        max=_a(int, data["max"]),
        ordered=_a(bool, data["ordered"]),
    )
