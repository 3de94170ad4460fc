"""Moves, events and records."""

from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from engine import CARDS
from engine.moves import MOVE_TYPES
from games.api.serializers.base import OPTIONAL, Body, Name, Shape, Typed, counts, names, numbers
from games.api.serializers.games import Rules, SeatHolder
from games.api.serializers.positions import StartingPosition


class NewMove(Body):
    decision = serializers.CharField(max_length=200, help_text="The `id` of the decision that this answers.")
    type = serializers.ChoiceField(list(MOVE_TYPES))
    card = Name(CARDS, "card", help_text="For `play` and `buy`.", **OPTIONAL)
    choice = serializers.ListField(child=Typed(), help_text="For `choose`.", **OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs["type"]
        for field in ("card", "choice"):
            if field == MOVE_TYPES[kind] and field not in attrs:
                raise ValidationError({field: f"A '{kind}' move needs a {field}."}, "required")
            if field != MOVE_TYPES[kind] and attrs.get(field):
                raise ValidationError({field: f"A '{kind}' move takes no {field}."}, "unknown_field")
        return attrs


class Undo(Body):
    decision = serializers.CharField(max_length=200, help_text="The game's `undoable`.")


class RecordMove(Shape):
    seat = serializers.IntegerField()
    type = serializers.CharField(help_text="A move's type, or `resign`.")
    card = serializers.CharField(required=False)
    choice = names(required=False)
    by = serializers.CharField(help_text="`player`, `order`, `bot`, `timeout` or `admin`.")


class PastMove(RecordMove):
    decision = serializers.CharField(allow_null=True, help_text="Null for a resignation.")
    at = serializers.DateTimeField()
    undone = serializers.BooleanField()


class Event(Shape):
    seq = serializers.IntegerField(help_text="The same for all readers.")
    type = serializers.CharField(
        help_text="`join`, `leave`, `start`, `turn`, `play`, `buy`, `gain`, `draw`, `discard`, `trash`, `topdeck`, "
        "`set_aside`, `reveal`, `look`, `react`, `shuffle`, `wait`, `resign`, `timeout`, `undo`, `end`, `result`, "
        "`halt`, `resume` or `cancel`."
    )
    seat = serializers.IntegerField(allow_null=True)
    cards = names(allow_null=True, help_text="Only those that you may see.")
    count = serializers.IntegerField(
        allow_null=True, help_text="How many cards there were, or events an `undo` withdraws."
    )
    source = serializers.CharField(allow_null=True, help_text="The card at work.")  # type: ignore[assignment]
    text = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        zones = "`supply`, `deck`, `hand`, `in_play`, `set_aside`, `discard` or `trash`."
        ends = {end: serializers.CharField(allow_null=True, help_text=zones) for end in ("from", "to")}
        return super().get_fields() | ends


class Events(Shape):
    events = Event(many=True)
    cursor = serializers.IntegerField(help_text="The last one's `seq`. Send it as the next `after`.")


class TurnEnd(Shape):
    seat = serializers.IntegerField(allow_null=True, help_text="Whose turn has ended. Null for the deal.")
    move = serializers.IntegerField(help_text="How many of the record's moves have been made, as `position` takes it.")
    scores = numbers()


class Outcome(Shape):
    end = serializers.CharField()
    scores = numbers()
    ranks = numbers()
    turns = numbers()
    owned = serializers.ListField(child=counts())


class Record(Shape):
    format = serializers.IntegerField()
    id = serializers.UUIDField()
    players = serializers.IntegerField()
    seats = SeatHolder(many=True)
    rules = Rules()
    kingdom = names()
    seed = serializers.CharField()
    position = StartingPosition(allow_null=True)
    moves = RecordMove(many=True)
    outcome = Outcome()
