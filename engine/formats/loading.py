"""A state from the JSON that `saving` has made, in this version or an earlier one."""

from typing import Any, TypeVar

from engine.core.card import REGISTRY
from engine.core.setup import setup_for
from engine.core.stack import NO_MOMENT, STEPS, Cause, Frame, Question, Step
from engine.core.state import HAND_SIZE, NO_NOTES, Effect, Moment, Notes, Seat, State
from engine.core.zones import ASIDE, MATS, SEAT_ZONES
from engine.errors import InvalidInput
from engine.formats.saving import FORMAT, Saved
from engine.formats.upgrades import UPGRADES
from engine.kingdom import full_supply
from engine.moves import Decision
from engine.rules import stored_rules

T = TypeVar("T")


def load(data: Any) -> State:
    """Each value is checked here, because the compiled classes would raise a `TypeError` at some later use."""
    try:
        while data["format"] in UPGRADES:
            data = UPGRADES[data["format"]](data)
        if data["format"] == FORMAT:
            return _load_state(data)
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise InvalidInput("snapshot", "invalid", f"The saved game is damaged ({error!r}).") from error
    raise InvalidInput("snapshot.format", "invalid", f"This version reads formats up to {FORMAT}.")


def _load_state(data: Saved) -> State:
    seats = [_load_seat(number, seat) for number, seat in enumerate(data["seats"])]
    numbers, rules, kingdom = range(len(seats)), stored_rules(data["rules"]), tuple(_cards(data["kingdom"]))
    # A database may hand the piles back in another order.
    piles = _cards([*full_supply(kingdom, len(seats), bool(rules.colonies)), *data["supply"]])
    supply = {pile: _a(int, data["supply"][pile]) for pile in piles}
    state = State(rules, kingdom, _a(str, data["seed"]), supply, seats, setup_for(kingdom))
    state.revision = _a(int, data.get("revision", 1))
    state.pile_tokens = {card: _counts(piles) for card, piles in data.get("pile_tokens", {}).items()}
    state.trash += _cards(data.get("trash", []))
    state.resigned = _indexes(data.get("resigned", []), numbers)
    state.end = _or_none(str, data.get("end"))
    state.active = seats[_index(data["active"], numbers)]
    state.extra = _a(bool, data.get("extra", False))
    state.phase = _a(str, data["phase"])
    state.actions = _a(int, data["actions"])
    state.buys = _a(int, data["buys"])
    state.coins = _a(int, data["coins"])
    state.played += _cards(data.get("played", state.active.in_play))
    state.notes = _load_notes(data["notes"]) if "notes" in data else NO_NOTES
    state.extra_turns = _indexes(data.get("extra_turns", []), numbers)
    state.effects = _load_effects(data.get("effects", []), numbers)
    state.repeats = tuple((_a(int, first), _a(int, second)) for first, second in data.get("repeats", []))
    state.last_play_id = _a(int, data.get("last_play_id", 0))
    state.moments += [_load_moment(moment, numbers) for moment in data.get("moments", [])]
    moments = range(NO_MOMENT, len(state.moments))
    state.stack += [_load_frame(frame, numbers, moments) for frame in data.get("stack", [])]
    state.prepare()
    return state


def _load_seat(number: int, data: Saved) -> Seat:
    seat = Seat(number)
    for zone in {*SEAT_ZONES, *ASIDE, *MATS}.intersection(data):
        seat.zone(zone).extend(_cards(data[zone]))
    seat.turns = _a(int, data.get("turns", 0))
    seat.shuffles = _a(int, data.get("shuffles", 0))
    seat.play_ids = {place: _a(int, play_id) for place, play_id in enumerate(data.get("play_ids", [])) if play_id}
    seat.picked = tuple(_cards(data.get("picked", [])))
    seat.tokens = _counts(data.get("tokens", {}))
    seat.gained = tuple(_cards(data.get("gained", [])))
    seat.recount()
    return seat


def _load_notes(data: Saved) -> Notes:
    return Notes(
        discounts=tuple((_or_none(str, card_type), _a(int, less)) for card_type, less in data.get("discounts", [])),
        named=tuple((_a(str, card), _a(str, named)) for card, named in data.get("named", [])),
        cannot_buy=tuple(_cards(data.get("cannot_buy", []))),
        gained_in_buy_phase=tuple(_cards(data.get("gained_in_buy_phase", []))),
        next_hand_size=_a(int, data.get("next_hand_size", HAND_SIZE)),
        kept_in_play=tuple(_a(int, play_id) for play_id in data.get("kept_in_play", [])),
    )


def _load_effects(effects: list[Any], seats: range) -> tuple[Effect, ...]:
    return tuple(
        Effect(_card(card), _index(owner, seats), _index(seat, seats), _a(int, play_id), _step(step), _a(str, lasts))
        for card, owner, seat, play_id, step, lasts in effects
    )


def _load_moment(data: Saved, seats: range) -> Moment:
    card = _card(data["card"]) if "card" in data else ""
    moment = Moment(_a(str, data["kind"]), _index(data["seat"], seats), card, _a(int, data.get("play_id", 0)))
    moment.due = _load_effects(data.get("due", []), seats)
    moment.used = tuple(_cards(data.get("used", [])))
    moment.safe = _indexes(data.get("safe", []), seats)
    moment.bought = _a(bool, data.get("bought", False))
    moment.origin, moment.zone = _a(str, data.get("origin", "")), _a(str, data.get("zone", ""))
    moment.place, moment.shuffles = _a(int, data.get("place", 0)), _a(int, data.get("shuffles", 0))
    return moment


def _load_frame(data: Saved, seats: range, moments: range) -> Frame:
    cause = Cause(
        _card(data["card"]) if "card" in data else "",
        _index(data["player"], seats),
        _a(int, data.get("play_id", 0)),
        _indexes(data.get("safe", []), seats),
        _index(data.get("moment", NO_MOMENT), moments),
        _index(data.get("gain", NO_MOMENT), moments),
    )
    steps, chosen = tuple(map(_step, data["steps"])), _texts(data.get("chosen", []))
    question = _load_question(data, seats) if "decision" in data else None
    return Frame(steps, cause, _index(data["seat"], seats), chosen, question)


def _load_question(frame: Saved, seats: range) -> Question:
    data = frame["decision"]
    decision = Decision(
        seat=_index(data["seat"], seats),
        kind=_a(str, data["kind"]),
        prompt=_a(str, data["prompt"]),
        source=_or_none(str, data["source"]),
        target=None if data["target"] is None else _index(data["target"], seats),
        options=_texts(data["options"]),
        min=_a(int, data["min"]),
        max=_a(int, data["max"]),
        ordered=_a(bool, data["ordered"]),
        intent=_a(str, data["intent"]),
        wording=tuple((_a(str, option), _a(str, label)) for option, label in frame.get("wording", [])),
    )
    least, most = frame.get("amount", (decision.min, decision.max))
    return Question(
        decision, (_a(int, least), _a(int, most)), _step(frame["listed_by"]) if "listed_by" in frame else None
    )


def _a(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}, not {type(value).__name__}.")
    return value


def _or_none(kind: type[T], value: object) -> T | None:
    return None if value is None else _a(kind, value)


def _index(value: object, allowed: range) -> int:
    if (index := _a(int, value)) not in allowed:
        raise ValueError("It refers to a seat or a moment that does not exist.")
    return index


def _indexes(values: list[object], allowed: range) -> tuple[int, ...]:
    return tuple(_index(value, allowed) for value in values)


def _texts(values: list[object]) -> tuple[str, ...]:
    return tuple(_a(str, value) for value in values)


def _counts(counts: dict[object, object]) -> dict[str, int]:
    return {_a(str, name): _a(int, count) for name, count in counts.items()}


def _cards(value: object) -> list[str]:
    cards = _a(list, value)
    if not REGISTRY.keys() >= set(cards):
        raise ValueError("It holds a card that does not exist.")
    return cards


def _card(value: object) -> str:
    return _cards([value])[0]


def _step(value: object) -> Step:
    name, *arguments = _a(list, value)
    if name not in STEPS:
        raise ValueError("It holds a step that does not exist.")
    return name, tuple(arguments)
