from typing import Any

from rest_framework import serializers

from engine.position import MAX_CARDS, read_position
from games.api.serializers.base import OPTIONAL, Shape, counts, names


class Turn(Shape):
    seat = serializers.IntegerField()
    phase = serializers.CharField(help_text="`action`, `treasure` or `buy`.")
    actions = serializers.IntegerField()
    buys = serializers.IntegerField()
    coins = serializers.IntegerField()


class PositionSeat(Shape):
    hand = names()
    deck = names(help_text="Top first.")
    discard = names(help_text="Bottom first.")
    in_play = names()
    set_aside = names()
    turns = serializers.IntegerField()


class Position(Shape):
    seats = PositionSeat(many=True)
    turn = Turn()
    supply = counts()
    trash = names()


class StartingTurn(Shape):
    seat = serializers.IntegerField(**OPTIONAL)
    phase = serializers.CharField(help_text="Only `action`.", **OPTIONAL)
    actions = serializers.IntegerField(**OPTIONAL)
    buys = serializers.IntegerField(**OPTIONAL)
    coins = serializers.IntegerField(**OPTIONAL)


class StartingSeat(Shape):
    hand = names(**OPTIONAL)
    deck = names(help_text="Top first.", **OPTIONAL)
    discard = names(help_text="Bottom first.", **OPTIONAL)
    in_play = names(max_length=0, **OPTIONAL)
    set_aside = names(max_length=0, **OPTIONAL)
    turns = serializers.IntegerField(**OPTIONAL)


class StartingPosition(Shape):
    __doc__ = f"The start of a turn, with at most {MAX_CARDS} cards outside the supply."

    seats = StartingSeat(many=True)
    turn = StartingTurn(**OPTIONAL)
    supply = counts(help_text="Sizes for the piles that are not to be full.", **OPTIONAL)
    trash = names(**OPTIONAL)

    # The fields above are the documentation. The engine reads positions, for records as well as for requests.
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return read_position(data)

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        return instance
