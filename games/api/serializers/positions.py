"""Positions: every zone of a game, face up."""

from typing import Any

from rest_framework import serializers

from engine.formats.position import MAX_CARDS, read_position
from engine.rules import MAX_PLAYERS
from games.api.serializers import choices
from games.api.serializers.base import OPTIONAL, Output
from games.api.serializers.fields import OpenChoice, counts_by_name, string_list


def tokens_by_pile(**options: Any) -> serializers.DictField:
    return serializers.DictField(
        child=counts_by_name(), help_text="By the card that they belong to, then by pile.", **options
    )


class Turn(Output):
    """Whose turn it is in a position, and what that seat has left to spend."""

    seat = serializers.IntegerField()
    phase = OpenChoice(choices.PHASES)
    actions = serializers.IntegerField()
    buys = serializers.IntegerField()
    coins = serializers.IntegerField()
    extra = serializers.BooleanField(help_text="Whether it is an extra turn.")


class PositionSeat(Output):
    """One seat's cards, face up."""

    hand = string_list()
    deck = string_list(help_text="Top first.")
    discard = string_list(help_text="Bottom first.")
    in_play = string_list()
    set_aside = string_list()
    mats = serializers.DictField(child=string_list())
    tokens = counts_by_name()
    turns = serializers.IntegerField()


class Position(Output):
    """Every zone of a game, face up."""

    seats = PositionSeat(many=True)
    turn = Turn()
    supply = counts_by_name()
    pile_tokens = tokens_by_pile()
    trash = string_list()


class StartingTurn(Output):
    """Who starts, and with what. By default seat 0, with 1 Action and 1 Buy."""

    seat = serializers.IntegerField(**OPTIONAL)
    phase = serializers.CharField(help_text="Only `action`.", **OPTIONAL)
    actions = serializers.IntegerField(**OPTIONAL)
    buys = serializers.IntegerField(**OPTIONAL)
    coins = serializers.IntegerField(**OPTIONAL)
    extra = serializers.BooleanField(**OPTIONAL)


class StartingSeat(Output):
    """The cards with which one seat starts."""

    hand = string_list(max_length=MAX_CARDS, **OPTIONAL)
    deck = string_list(help_text="Top first.", max_length=MAX_CARDS, **OPTIONAL)
    discard = string_list(help_text="Bottom first.", max_length=MAX_CARDS, **OPTIONAL)
    in_play = string_list(max_length=0, **OPTIONAL)
    set_aside = string_list(max_length=0, **OPTIONAL)
    mats = serializers.DictField(child=string_list(max_length=MAX_CARDS, allow_null=True), **OPTIONAL)
    tokens = counts_by_name(**OPTIONAL)
    turns = serializers.IntegerField(**OPTIONAL)


class StartingPosition(Output):
    __doc__ = f"The start of a turn, with at most {MAX_CARDS} cards outside the supply."

    seats = serializers.ListField(child=StartingSeat(), max_length=MAX_PLAYERS)
    turn = StartingTurn(**OPTIONAL)
    supply = counts_by_name(help_text="Sizes for the piles that are not to be full.", **OPTIONAL)
    pile_tokens = tokens_by_pile(**OPTIONAL)
    trash = string_list(max_length=MAX_CARDS, **OPTIONAL)

    # The fields above serve only the OpenAPI document. The engine checks a position, as it does for one in a record.
    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return read_position(data)

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        return instance
