from typing import Any

from rest_framework import serializers

from engine.formats.position import MAX_CARDS, read_position
from engine.rules import MAX_PLAYERS
from games.api.serializers import choices
from games.api.serializers.base import OPTIONAL, Shape
from games.api.serializers.fields import OpenChoice, counts, names


def tokens_by_pile(**options: Any) -> serializers.DictField:
    return serializers.DictField(child=counts(), help_text="By the card that they belong to, then by pile.", **options)


class Turn(Shape):
    """Whose turn it is in a position, and what that seat has left to spend."""

    seat = serializers.IntegerField()
    phase = OpenChoice(choices.PHASES)
    actions = serializers.IntegerField()
    buys = serializers.IntegerField()
    coins = serializers.IntegerField()
    extra = serializers.BooleanField(help_text="Whether it is an extra turn.")


class PositionSeat(Shape):
    """One seat's cards, face up."""

    hand = names()
    deck = names(help_text="Top first.")
    discard = names(help_text="Bottom first.")
    in_play = names()
    set_aside = names()
    mats = serializers.DictField(child=names())
    tokens = counts()
    turns = serializers.IntegerField()


class Position(Shape):
    """Every zone of a game, face up."""

    seats = PositionSeat(many=True)
    turn = Turn()
    supply = counts()
    pile_tokens = tokens_by_pile()
    trash = names()


class StartingTurn(Shape):
    """Who starts, and with what. By default seat 0, with 1 Action and 1 Buy."""

    seat = serializers.IntegerField(**OPTIONAL)
    phase = serializers.CharField(help_text="Only `action`.", **OPTIONAL)
    actions = serializers.IntegerField(**OPTIONAL)
    buys = serializers.IntegerField(**OPTIONAL)
    coins = serializers.IntegerField(**OPTIONAL)
    extra = serializers.BooleanField(**OPTIONAL)


class StartingSeat(Shape):
    """The cards with which one seat starts."""

    hand = names(max_length=MAX_CARDS, **OPTIONAL)
    deck = names(help_text="Top first.", max_length=MAX_CARDS, **OPTIONAL)
    discard = names(help_text="Bottom first.", max_length=MAX_CARDS, **OPTIONAL)
    in_play = names(max_length=0, **OPTIONAL)
    set_aside = names(max_length=0, **OPTIONAL)
    mats = serializers.DictField(child=names(max_length=MAX_CARDS, allow_null=True), **OPTIONAL)
    tokens = counts(**OPTIONAL)
    turns = serializers.IntegerField(**OPTIONAL)


class StartingPosition(Shape):
    __doc__ = f"The start of a turn, with at most {MAX_CARDS} cards outside the supply."

    seats = serializers.ListField(child=StartingSeat(), max_length=MAX_PLAYERS)
    turn = StartingTurn(**OPTIONAL)
    supply = counts(help_text="Sizes for the piles that are not to be full.", **OPTIONAL)
    pile_tokens = tokens_by_pile(**OPTIONAL)
    trash = names(max_length=MAX_CARDS, **OPTIONAL)

    # The fields above are the documentation. The engine reads positions, for records as well as for requests.
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return read_position(data)

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        return instance
