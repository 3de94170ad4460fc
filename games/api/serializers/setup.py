"""The request that creates a game."""

from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bots import BOTS
from engine import CARDS, PRESETS
from engine.kingdom import KINGDOM_SIZE
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_CHOICES
from games.api.serializers.base import OPTIONAL, Body, Name
from games.api.serializers.positions import StartingPosition


class NewSeat(Body):
    kind = serializers.ChoiceField(
        ["me", "bot"], error_messages={"invalid_choice": "This server seats the kinds 'me' and 'bot' only."}
    )
    name = Name(BOTS, "bot", help_text="A bot from `GET /bots`.", **OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["kind"] == "bot" and "name" not in attrs:
            raise ValidationError({"name": f"Name the bot: {', '.join(BOTS)}."}, "required")
        if attrs["kind"] == "me" and "name" in attrs:
            raise ValidationError({"name": "A seat of the kind 'me' takes no name."})
        return attrs


class NewRules(Body):
    edition = serializers.ChoiceField(RULE_CHOICES["edition"], help_text="By default the preset's, or 1.", **OPTIONAL)
    four_player_piles = serializers.ChoiceField(
        RULE_CHOICES["four_player_piles"],
        help_text="Empty piles that end a game of four; 3 by default.",
        **OPTIONAL,
    )
    tie_break = serializers.ChoiceField(RULE_CHOICES["tie_break"], help_text="By default `fewer_turns`.", **OPTIONAL)


class NewGame(Body):
    """A game with a `seed`, a `position` or several `me` seats is a practice game. Null means the default."""

    seats = serializers.ListField(child=NewSeat(), min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)
    preset = Name(PRESETS, "preset", help_text="From `GET /presets`. Not together with `kingdom`.", **OPTIONAL)
    kingdom = serializers.ListField(
        child=serializers.CharField(),
        max_length=KINGDOM_SIZE,
        help_text="Filled up to ten at random.",
        **OPTIONAL,
    )
    banned = serializers.ListField(
        child=serializers.CharField(), max_length=len(CARDS), help_text="Kept out of the filling.", **OPTIONAL
    )
    rules = NewRules(**OPTIONAL)
    seat_order = serializers.ChoiceField(
        ["random", "given"], help_text="By default `random`, but `given` in a practice game.", **OPTIONAL
    )
    rated = serializers.BooleanField(help_text="Only false: games with bots are unrated.", **OPTIONAL)
    public = serializers.BooleanField(help_text="Whether anyone may watch.", **OPTIONAL)
    seconds_to_move = serializers.IntegerField(help_text="Only 0: this server runs no clocks.", **OPTIONAL)
    tag = serializers.CharField(
        max_length=64, allow_blank=True, trim_whitespace=False, help_text="To find the game by.", **OPTIONAL
    )
    seed = serializers.CharField(
        max_length=64, allow_blank=True, trim_whitespace=False, help_text="Fixes every shuffle.", **OPTIONAL
    )
    position = StartingPosition(**OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "preset" in attrs and attrs.get("kingdom"):
            raise ValidationError({"kingdom": "Give a preset or a kingdom, not both."})
        if attrs.pop("rated", False):
            raise ValidationError({"rated": "A rated game needs a different account in every seat."})
        if attrs.pop("seconds_to_move", 0):
            raise ValidationError({"seconds_to_move": "This server runs no clocks: send 0, or leave it out."})
        return attrs | {"seats": [seat.get("name") for seat in attrs["seats"]]}
