"""Moves, events and records."""

from typing import Any

from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from engine import CARDS
from engine.formats.position import MAX_CARDS
from engine.moves import MOVE_TYPES
from engine.record import RESIGN
from games.api.serializers import choices
from games.api.serializers.base import OPTIONAL, Input, Output
from games.api.serializers.fields import (
    BoundedList,
    KnownId,
    OpenChoice,
    TypedId,
    counts_by_name,
    integer_list,
    string_list,
)
from games.api.serializers.games import Board, Rules, SeatHolder
from games.api.serializers.positions import Position, StartingPosition
from games.api.serializers.queries import PositionQuery, WaitQuery
from games.models.history import Mover


class NewMove(Input):
    """A move. Its `type` says which other field it has."""

    decision = serializers.CharField(max_length=200, help_text="The `id` of the decision that this answers.")
    type = serializers.ChoiceField(list(MOVE_TYPES))
    card = KnownId(CARDS, "card", help_text="From the decision's `playable` or `buyable`.", **OPTIONAL)
    choice = BoundedList(TypedId(), max_length=MAX_CARDS, help_text="Entries of the decision's `options`.", **OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        kind = attrs["type"]
        for field in ("card", "choice"):
            if field == MOVE_TYPES[kind] and field not in attrs:
                raise ValidationError({field: f"A '{kind}' move needs a {field}."}, "required")
            if field != MOVE_TYPES[kind] and attrs.get(field):
                raise ValidationError({field: f"A '{kind}' move takes no {field}."}, "unknown_field")
        return attrs


class Undo(Input):
    """The move to take back."""

    decision = serializers.CharField(max_length=200, help_text="The game's `undoable`.")


class BareMove(Output):
    """What a move does."""

    type = OpenChoice([*MOVE_TYPES, RESIGN.type])
    card = serializers.CharField(required=False)
    choice = string_list(required=False)


class LeadInMove(BareMove):
    """A move or a resignation of an earlier game."""

    seat = serializers.IntegerField()


class RecordMove(LeadInMove):
    """A move or a resignation, as a record lists it."""

    by = OpenChoice(Mover.values)


class PastMove(RecordMove):
    """A move or a resignation in a game's history."""

    decision = serializers.CharField(allow_null=True, help_text="Null for a resignation.")
    at = serializers.DateTimeField()
    undone = serializers.BooleanField()


class Event(Output):
    """One thing that has happened, as you saw it."""

    seq = serializers.IntegerField(help_text="The same for all readers.")
    type = OpenChoice(choices.EVENT_TYPES)
    seat = serializers.IntegerField(allow_null=True)
    cards = string_list(allow_null=True, help_text="Only those that you may see.")
    count = serializers.IntegerField(
        allow_null=True,
        help_text="How many cards there were, events an `undo` withdraws, or seconds an `extend` gives.",
    )
    source = serializers.CharField(allow_null=True, help_text="The card at work.")  # type: ignore[assignment]
    coins = serializers.IntegerField(help_text="By how much the turn's coins have changed.")
    actions = serializers.IntegerField(help_text="By how much its Actions have.")
    buys = serializers.IntegerField(help_text="By how much its Buys have.")
    options = string_list(allow_null=True, help_text="Those that a `choose` tells of.")
    token = serializers.CharField(allow_null=True, help_text="The kind that `tokens` counts.")
    tokens = serializers.IntegerField(help_text="By how many the seat's have changed, or those on the pile in `cards`.")
    text = serializers.CharField()
    phrase = serializers.CharField(
        required=False,
        help_text="What `text` says, without the seat's name and the card at work. Left out if `text` names no seat.",
    )

    def get_fields(self) -> dict[str, Any]:
        # `from` is a keyword of Python, so it cannot be declared like the other fields.
        ends = {end: OpenChoice(choices.ZONES, allow_null=True) for end in ("from", "to")}
        return super().get_fields() | ends


class Events(Output):
    """A game's next events."""

    events = Event(many=True)
    cursor = serializers.IntegerField(help_text="The last one's `seq`. Send it as the next `after`.")


class EventsQuery(WaitQuery):
    face_up = serializers.BooleanField(
        default=False, help_text="Show the cards that each event's own seat saw. For a game that is over."
    )


class ReplayQuery(PositionQuery):
    board = serializers.BooleanField(default=False, help_text="Add `board`, `events` and `cursor`, for a replay.")


@extend_schema_serializer(component_name="Position")
class ReplayPosition(Position):
    """Every zone of a game, face up. `board`, `events` and `cursor` are there only if you ask with `board=true`."""

    board = Board(required=False, help_text="As a watcher saw it then, with the scores, costs and waiting effects.")
    events = Event(many=True, required=False, help_text="What the last of the moves did, with every card face up.")
    cursor = serializers.IntegerField(required=False, help_text="The `seq` of the game's last event by then.")


class TurnEnd(Output):
    """The scores, by seat, when a turn had ended."""

    seat = serializers.IntegerField(allow_null=True, help_text="Whose turn has ended. Null for the deal.")
    move = serializers.IntegerField(help_text="How many of the record's moves have been made, as `position` takes it.")
    hand = string_list(allow_null=True, help_text="The seat's, at that turn's first decision. Null for the deal.")
    scores = integer_list()


class Stretch(Output):
    """Moves of an earlier game, and the seed under which they were made."""

    seed = serializers.CharField()
    moves = LeadInMove(many=True)


class Outcome(Output):
    """What a record's moves lead to. Each list is by seat."""

    end = OpenChoice(choices.ENDS)
    scores = integer_list()
    ranks = integer_list()
    turns = integer_list()
    owned = serializers.ListField(child=counts_by_name())


class Record(Output):
    """A whole game, from which it can be replayed and checked."""

    format = serializers.IntegerField()
    id = serializers.UUIDField()
    players = serializers.IntegerField()
    seats = SeatHolder(many=True)
    rules = Rules()
    revision = serializers.IntegerField(help_text="Of the rules under which it was played.")
    kingdom = string_list()
    seed = serializers.CharField()
    position = StartingPosition(allow_null=True)
    lead_in = Stretch(many=True, required=False, help_text="Only for a game that plays on `from` another.")
    moves = RecordMove(many=True)
    outcome = Outcome()
