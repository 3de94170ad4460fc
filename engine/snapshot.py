"""A state as JSON, and back."""

from dataclasses import asdict
from typing import Any, Final

from engine.errors import InvalidInput
from engine.kingdom import full_supply
from engine.moves import Decision
from engine.rules import Rules
from engine.stack import Among, Frame, Step
from engine.state import SEAT_ZONES, Seat, State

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


def load(data: dict[str, Any]) -> State:
    try:
        if data["format"] == FORMAT:
            return _load_state(data)
    except (LookupError, TypeError, AttributeError) as error:
        raise InvalidInput("snapshot", "invalid", f"The saved game is damaged ({error!r}).") from error
    raise InvalidInput("snapshot.format", "invalid", f"This version reads format {FORMAT} only.")


def _load_state(data: dict[str, Any]) -> State:
    seats = [_load_seat(number, seat) for number, seat in enumerate(data["seats"])]
    kingdom = tuple(data["kingdom"])
    # A database may hand the piles back in another order.
    supply = {pile: data["supply"][pile] for pile in full_supply(kingdom, len(seats))}
    state = State(Rules(**data["rules"]), kingdom, data["seed"], supply, seats)
    state.trash += data["trash"]
    state.resigned = tuple(data["resigned"])
    state.end = data["end"]
    state.active = seats[data["active"]]
    state.phase = data["phase"]
    state.actions = data["actions"]
    state.buys = data["buys"]
    state.coins = data["coins"]
    state.triggers = tuple((card, _load_frame(frame)) for card, frame in data["triggers"])
    state.stack += [_load_frame(frame) for frame in data["stack"]]
    state.ask_next()
    state.shielded = tuple(data["shielded"])
    return state


def _save_seat(seat: Seat) -> dict[str, Any]:
    zones = {zone: list(seat.zone(zone)) for zone in SEAT_ZONES}
    return {**zones, "turns": seat.turns, "shuffles": seat.shuffles}


def _load_seat(number: int, data: dict[str, Any]) -> Seat:
    seat = Seat(number)
    for zone in SEAT_ZONES:
        seat.zone(zone).extend(data[zone])
    seat.turns = data["turns"]
    seat.shuffles = data["shuffles"]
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


def _load_frame(data: dict[str, Any]) -> Frame:
    steps = tuple(Step(name, tuple(arguments)) for name, *arguments in data["steps"])
    decision = Decision(options=tuple(data["options"]), **data["decision"]) if "decision" in data else None
    among = Among(*data["among"]) if data.get("among") else None
    return Frame(steps, data["card"], data["seat"], tuple(data["chosen"]), decision, among)
