"""A game as one caller sees it. What is not listed here is not shown."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import View
from games.api.serializers.base import Shape, TextOrNull, counts, names, numbers, shown
from games.api.serializers.positions import Turn
from games.models.game import Status
from games.services.access import Viewpoint


class Rules(Shape):
    edition = serializers.IntegerField()
    four_player_piles = serializers.IntegerField()
    tie_break = serializers.CharField()


class SeatHolder(Shape):
    seat = serializers.IntegerField(source="number")
    kind = serializers.CharField(help_text="`player`, `bot` or `open`.")
    name = serializers.CharField(allow_null=True, help_text="Null for an open seat.")


class Seat(SeatHolder):
    state = serializers.CharField(help_text="`open`, `invited`, `playing`, `resigned` or `timed_out`.")
    deadline = serializers.DateTimeField(allow_null=True, help_text="Null unless the seat's clock runs.")


class BoardSeat(Shape):
    hand = names(allow_null=True, help_text="Null unless it is yours.")
    hand_count = serializers.IntegerField()
    deck_count = serializers.IntegerField()
    discard_count = serializers.IntegerField()
    discard_top = serializers.CharField(allow_null=True)
    in_play = names()
    set_aside = names(help_text="Only the cards that you may see.")
    owned = counts(allow_null=True)
    score = serializers.IntegerField(allow_null=True)
    turns = serializers.IntegerField(help_text="Finished turns.")


class BoardTurn(Turn):
    seat = serializers.IntegerField(source="active")


class Board(Shape):
    turn = BoardTurn(source="*")
    supply = counts()
    costs = serializers.SerializerMethodField()
    trash = names()
    seats = BoardSeat(many=True)

    def get_costs(self, view: View) -> dict[str, int]:
        return {card: view.cost(card) for card in view.supply}


class Decision(Shape):
    """Answer any kind but `turn` with a `choose` move: between `min` and `max` entries of `options`."""

    id = serializers.CharField(help_text="Send it back with the move.")
    kind = serializers.CharField(
        help_text="`turn`, `discard`, `trash`, `gain`, `topdeck`, `play`, `react`, `set_aside` or `option`."
    )
    source = serializers.CharField(allow_null=True, help_text="The card that asks.")  # type: ignore[assignment]
    target = serializers.IntegerField(allow_null=True, help_text="Whose cards, if not always the decider's.")
    prompt = serializers.CharField()
    playable = names()
    buyable = names()
    options = names(help_text="One entry for each card that can be chosen.")
    labels = serializers.DictField(child=serializers.CharField(), help_text="Display text for each option.")
    min = serializers.IntegerField()
    max = serializers.IntegerField()
    ordered = serializers.BooleanField(help_text="Whether the choice arranges the cards, the first on top.")


class SeatResult(Shape):
    seat = serializers.IntegerField()
    rank = serializers.IntegerField()
    score = serializers.IntegerField()
    turns = serializers.IntegerField()
    points = counts(help_text="By card. They add up to `score`.")
    rating_change = serializers.IntegerField(allow_null=True, help_text="Null if the game changed no rating.")


class Result(Shape):
    end = serializers.CharField(help_text="`provinces`, `piles`, `turn_limit` or `resignation`.")
    seats = SeatResult(many=True)


class GameSummary(Shape):
    id = serializers.UUIDField(source="game.id")
    status = serializers.CharField(
        source="game.status", help_text="`lobby`, `active`, `scoring`, `finished`, `cancelled` or `halted`."
    )
    creator = serializers.CharField(source="game.creator.name")
    tag = TextOrNull(source="game.tag")
    invite_code = serializers.SerializerMethodField(help_text="For the creator and the seats of a game with a lobby.")
    created_at = serializers.DateTimeField(source="game.created_at")
    expires_at = serializers.DateTimeField(source="game.expires_at", allow_null=True, help_text="Of a lobby.")
    rated = serializers.BooleanField(source="game.rated")
    practice = serializers.BooleanField(source="game.practice")
    public = serializers.BooleanField(source="game.public")
    seconds_to_move = serializers.IntegerField(source="game.seconds_to_move", help_text="0 for no clock.")
    rules = Rules(source="game.rules")
    kingdom = names(source="game.kingdom")
    seed_hash = serializers.CharField(source="game.seed_hash", help_text="The SHA-256 of the seed, in hex.")
    seed = serializers.SerializerMethodField(help_text="Null until the game is over.")
    seats = Seat(source="game.roster", many=True)
    my_seat = serializers.IntegerField(source="seat", allow_null=True, help_text="Null for a watcher.")
    waiting_on = serializers.SerializerMethodField()
    cursor = serializers.IntegerField(source="game.cursor", help_text="The `seq` of the last event.")
    undoable = serializers.CharField(allow_null=True, help_text="The decision whose move you can take back, if any.")
    result = Result(source="game.result", allow_null=True, help_text="Null until the game is `finished`.")

    def get_invite_code(self, viewpoint: Viewpoint) -> str | None:
        code = viewpoint.game.invite_code
        return code if code and viewpoint.takes_part else None

    def get_seed(self, viewpoint: Viewpoint) -> str | None:
        return viewpoint.game.seed if viewpoint.game.over else None

    @extend_schema_field(numbers())
    def get_waiting_on(self, viewpoint: Viewpoint) -> list[int | None]:
        return [viewpoint.game.waiting_on] if viewpoint.game.status == Status.ACTIVE else []


class Game(GameSummary):
    board = Board(source="view", allow_null=True, help_text="Null until the game starts.")
    decision = serializers.SerializerMethodField(help_text="Null unless it is yours to make.")

    @extend_schema_field(Decision(allow_null=True))
    def get_decision(self, viewpoint: Viewpoint) -> dict[str, Any] | None:
        if not viewpoint.to_move or viewpoint.view is None or (asked := viewpoint.view.decision) is None:
            return None
        fields = {name: getattr(asked, name) for name in Decision._declared_fields if name != "id"}
        return shown(Decision, fields | {"id": viewpoint.game.decision})
