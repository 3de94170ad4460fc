"""Makes a `State` from a saved game, whether this version or an earlier one saved it."""

from typing import Any, TypeVar

from engine.core.card import REGISTRY
from engine.core.setup import setup_for
from engine.core.stack import NO_MOMENT, STEPS, Cause, Frame, Question, Step
from engine.core.state import HAND_SIZE, NO_MODIFIERS, Effect, Moment, Seat, State, TurnModifiers
from engine.core.zones import ASIDE, MATS, SEAT_ZONES
from engine.errors import InvalidInput
from engine.formats.saving import FORMAT, Saved
from engine.formats.upgrades import UPGRADES
from engine.kingdom import full_supply
from engine.moves import Decision
from engine.rules import stored_rules

T = TypeVar("T")


def load(data: Any) -> State:
    """The state for a saved game. A damaged one raises `InvalidInput`.

    The type of every value is checked here. Otherwise the compiled engine would raise a `TypeError` at some later move.
    """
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
    seat_numbers = range(len(seats))
    rules = stored_rules(data["rules"])
    kingdom = tuple(_cards(data["kingdom"]))
    # A database may reorder the keys of an object, so put the piles back in the order of a new game.
    piles = _cards([*full_supply(kingdom, len(seats), bool(rules.colonies)), *data["supply"]])
    supply = {pile: _expect(int, data["supply"][pile]) for pile in piles}
    state = State(rules, kingdom, _expect(str, data["seed"]), supply, seats, setup_for(kingdom))
    state.revision = _expect(int, data.get("revision", 1))
    state.pile_tokens = {card: _counts(piles) for card, piles in data.get("pile_tokens", {}).items()}
    state.trash += _cards(data.get("trash", []))
    state.resigned = _indexes(data.get("resigned", []), seat_numbers)
    state.end = _expect_or_none(str, data.get("end"))
    state.active = seats[_index(data["active"], seat_numbers)]
    state.extra = _expect(bool, data.get("extra", False))
    state.phase = _expect(str, data["phase"])
    state.actions = _expect(int, data["actions"])
    state.buys = _expect(int, data["buys"])
    state.coins = _expect(int, data["coins"])
    state.played += _cards(data.get("played", state.active.in_play))
    state.modifiers = _load_modifiers(data["notes"]) if "notes" in data else NO_MODIFIERS
    state.extra_turns = _indexes(data.get("extra_turns", []), seat_numbers)
    state.effects = _load_effects(data.get("effects", []), seat_numbers)
    state.repeats = tuple((_expect(int, first), _expect(int, second)) for first, second in data.get("repeats", []))
    state.last_play_id = _expect(int, data.get("last_play_id", 0))
    state.moments += [_load_moment(moment, seat_numbers) for moment in data.get("moments", [])]
    moments = range(NO_MOMENT, len(state.moments))
    state.stack += [_load_frame(frame, seat_numbers, moments) for frame in data.get("stack", [])]
    state.refresh_setup()
    return state


def _load_seat(number: int, data: Saved) -> Seat:
    seat = Seat(number)
    for zone in {*SEAT_ZONES, *ASIDE, *MATS}.intersection(data):
        seat.zone(zone).extend(_cards(data[zone]))
    seat.turns = _expect(int, data.get("turns", 0))
    seat.shuffles = _expect(int, data.get("shuffles", 0))
    seat.play_ids = {place: _expect(int, play_id) for place, play_id in enumerate(data.get("play_ids", [])) if play_id}
    seat.picked = tuple(_cards(data.get("picked", [])))
    seat.tokens = _counts(data.get("tokens", {}))
    seat.gained = tuple(_cards(data.get("gained", [])))
    seat.top_known_to_owner = min(_expect(int, data.get("known", 0)), len(seat.deck))
    seat.top_known_to_all = min(_expect(int, data.get("shown", 0)), seat.top_known_to_owner)
    seat.recount()
    return seat


def _load_modifiers(data: Saved) -> TurnModifiers:
    return TurnModifiers(
        discounts=tuple(
            (_expect_or_none(str, card_type), _expect(int, reduction))
            for card_type, reduction in data.get("discounts", [])
        ),
        named=tuple((_expect(str, card), _expect(str, named)) for card, named in data.get("named", [])),
        cannot_buy=tuple(_cards(data.get("cannot_buy", []))),
        gained_in_buy_phase=tuple(_cards(data.get("gained_in_buy_phase", []))),
        next_hand_size=_expect(int, data.get("next_hand_size", HAND_SIZE)),
        kept_in_play=tuple(_expect(int, play_id) for play_id in data.get("kept_in_play", [])),
    )


def _load_effects(effects: list[Any], seats: range) -> tuple[Effect, ...]:
    return tuple(
        Effect(
            _card(card),
            _index(owner, seats),
            _index(seat, seats),
            _expect(int, play_id),
            _step(step),
            _expect(str, lasts),
        )
        for card, owner, seat, play_id, step, lasts in effects
    )


def _load_moment(data: Saved, seats: range) -> Moment:
    card = _card(data["card"]) if "card" in data else ""
    moment = Moment(_expect(str, data["kind"]), _index(data["seat"], seats), card, _expect(int, data.get("play_id", 0)))
    moment.due = _load_effects(data.get("due", []), seats)
    moment.used = tuple(_cards(data.get("used", [])))
    moment.unaffected = _indexes(data.get("safe", []), seats)
    moment.bought = _expect(bool, data.get("bought", False))
    moment.origin, moment.zone = _expect(str, data.get("origin", "")), _expect(str, data.get("zone", ""))
    moment.place, moment.shuffles = _expect(int, data.get("place", 0)), _expect(int, data.get("shuffles", 0))
    return moment


def _load_frame(data: Saved, seats: range, moments: range) -> Frame:
    cause = Cause(
        _card(data["card"]) if "card" in data else "",
        _index(data["player"], seats),
        _expect(int, data.get("play_id", 0)),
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
        kind=_expect(str, data["kind"]),
        prompt=_expect(str, data["prompt"]),
        source=_expect_or_none(str, data["source"]),
        target=None if data["target"] is None else _index(data["target"], seats),
        options=_texts(data["options"]),
        min=_expect(int, data["min"]),
        max=_expect(int, data["max"]),
        ordered=_expect(bool, data["ordered"]),
        intent=_expect(str, data["intent"]),
        wording=tuple((_expect(str, option), _expect(str, label)) for option, label in frame.get("wording", [])),
    )
    least, most = frame.get("amount", (decision.min, decision.max))
    amount = _expect(int, least), _expect(int, most)
    return Question(decision, amount, _step(frame["listed_by"]) if "listed_by" in frame else None)


def _expect(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"Expected {kind.__name__}, not {type(value).__name__}.")
    return value


def _expect_or_none(kind: type[T], value: object) -> T | None:
    return None if value is None else _expect(kind, value)


def _index(value: object, allowed: range) -> int:
    if (index := _expect(int, value)) not in allowed:
        raise ValueError("It refers to a seat or a moment that does not exist.")
    return index


def _indexes(values: list[object], allowed: range) -> tuple[int, ...]:
    return tuple(_index(value, allowed) for value in values)


def _texts(values: list[object]) -> tuple[str, ...]:
    return tuple(_expect(str, value) for value in values)


def _counts(counts: dict[object, object]) -> dict[str, int]:
    return {_expect(str, name): _expect(int, count) for name, count in counts.items()}


def _cards(value: object) -> list[str]:
    cards = _expect(list, value)
    if not REGISTRY.keys() >= set(cards):
        raise ValueError("It holds a card that does not exist.")
    return cards


def _card(value: object) -> str:
    return _cards([value])[0]


def _step(value: object) -> Step:
    name, *arguments = _expect(list, value)
    if name not in STEPS:
        raise ValueError("It holds a step that does not exist.")
    return name, tuple(arguments)
