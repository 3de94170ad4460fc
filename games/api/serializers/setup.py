"""The requests that create a game, fill its seats, and rule on it."""

from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from bots import BOTS
from engine import CARDS, PRESETS, SETS
from engine.kingdom import KINGDOM_SIZE
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, RULE_CHOICES
from games.api.serializers.base import OPTIONAL, Input
from games.api.serializers.fields import BoundedList, KnownId, OneLine, OpenChoice
from games.api.serializers.positions import StartingPosition
from games.models.game import LONGEST_SEED
from games.models.notifications import LONGEST_REASON
from games.services.lobby.setups import BranchPoint, WantedSeat
from games.services.play import clocks

# Each kind of seat, with the field that completes it.
SEAT_KINDS = {"me": None, "bot": "name", "player": "name", "open": None}


class NewSeat(Input):
    """Who is to have a seat: you, a `bot`, a `player` whom you invite, or whoever comes."""

    kind = serializers.ChoiceField(list(SEAT_KINDS))
    name = serializers.CharField(max_length=100, help_text="A bot from `GET /bots`, or a user name.", **OPTIONAL)

    def validate(self, attrs: dict[str, Any]) -> WantedSeat:
        kind, name = attrs["kind"], attrs.get("name", "")
        if not SEAT_KINDS[kind] and name:
            raise ValidationError({"name": f"A seat of the kind '{kind}' takes no name."})
        if SEAT_KINDS[kind] and not name:
            choices = f": {', '.join(BOTS)}" if kind == "bot" else ""
            raise ValidationError({"name": f"Name the {kind}{choices}."}, "required")
        try:
            return WantedSeat(kind, KnownId(BOTS, "bot").run_validation(name) if kind == "bot" else name)
        except ValidationError as error:
            raise ValidationError({"name": error.detail}) from None


class NewRules(Input):
    """The options of a new game. A game's own `rules` can be sent as they are."""

    edition = OpenChoice(RULE_CHOICES["edition"], help_text="By default the preset's, or 1.", **OPTIONAL)
    four_player_piles = OpenChoice(
        RULE_CHOICES["four_player_piles"],
        help_text="Empty piles that end a game of four; 3 by default.",
        **OPTIONAL,
    )
    tie_break = OpenChoice(RULE_CHOICES["tie_break"], help_text="By default `fewer_turns`.", **OPTIONAL)
    colonies = serializers.BooleanField(
        help_text="Adds Platinum and Colony. By default, if a random kingdom card is from Prosperity.", **OPTIONAL
    )


class GameOptions(Input):
    """The cards, rules and clock of a new game, as for `POST /games`."""

    preset = KnownId(PRESETS, "preset", help_text="From `GET /presets`. Not together with `kingdom`.", **OPTIONAL)
    kingdom = BoundedList(
        serializers.CharField(),
        max_length=KINGDOM_SIZE,
        help_text="Filled up to ten at random.",
        **OPTIONAL,
    )
    banned = BoundedList(
        serializers.CharField(), max_length=len(CARDS), help_text="Kept out of the filling.", **OPTIONAL
    )
    sets = BoundedList(
        KnownId(SETS, "set"),
        min_length=1,
        max_length=100,
        help_text=f"Those that fill the kingdom: any of {', '.join(SETS)}. By default base.",
        **OPTIONAL,
    )
    rules = NewRules(**OPTIONAL)
    rated = serializers.BooleanField(help_text="Needs a clock, random order and an account in each seat.", **OPTIONAL)
    seconds_to_move = serializers.IntegerField(
        min_value=0,
        max_value=int(clocks.LONGEST.total_seconds()),
        help_text="For a turn or an answer: at least 10, or 0 for no clock. By default 3 days, but 0 among bots.",
        **OPTIONAL,
    )
    time_bank = serializers.IntegerField(
        min_value=0,
        max_value=int(clocks.LONGEST.total_seconds()),
        help_text="Seconds for the whole game, which a seat spends when its `seconds_to_move` run out. By default 0.",
        **OPTIONAL,
    )

    def validate_seconds_to_move(self, seconds: int | None) -> int | None:
        if seconds and seconds < clocks.SHORTEST.seconds:
            raise ValidationError(f"A clock has at least {clocks.SHORTEST.seconds} seconds. 0 is none.", "min_value")
        return seconds


class PlayOnFrom(Input):
    """A game that is over, and how many of its record's moves to start after. Later shuffles are new."""

    game = serializers.UUIDField()
    move = serializers.IntegerField(min_value=0)

    def validate(self, attrs: dict[str, Any]) -> BranchPoint:
        return BranchPoint(**attrs)


class NewGame(GameOptions):
    """A game with a `seed`, a `position`, `from` or several `me` seats is a practice game. Null is the default."""

    seats = BoundedList(
        NewSeat(),
        min_length=MIN_PLAYERS,
        max_length=MAX_PLAYERS,
        help_text="Required, except with `from`.",
        required=False,
    )
    seat_order = serializers.ChoiceField(
        ["random", "given"], help_text="By default `random`, but `given` in a practice game.", **OPTIONAL
    )
    public = serializers.BooleanField(help_text="Whether anyone may watch, and take its open seats.", **OPTIONAL)
    tag = serializers.CharField(
        max_length=64, allow_blank=True, trim_whitespace=False, help_text="To find the game by.", **OPTIONAL
    )
    seed = serializers.CharField(
        max_length=LONGEST_SEED, allow_blank=True, trim_whitespace=False, help_text="Fixes every shuffle.", **OPTIONAL
    )
    position = StartingPosition(**OPTIONAL)

    def get_fields(self) -> dict[str, Any]:
        # `from` is a keyword of Python, so it cannot be declared like the other fields.
        return super().get_fields() | {"from": PlayOnFrom(source="play_on_from", **OPTIONAL)}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "seats" not in attrs and "play_on_from" not in attrs:
            raise ValidationError({"seats": "This field is required."}, "required")
        return attrs


class Join(Input):
    """What it takes to join, if anything."""

    invite_code = serializers.CharField(
        max_length=100,
        allow_blank=True,
        help_text="For a private game or tournament to which you are not invited.",
        **OPTIONAL,
    )


class Leave(Input):
    """Why you decline or leave, if you want to say."""

    reason = OneLine(max_length=LONGEST_REASON, allow_blank=True, help_text="The game's creator gets it.", **OPTIONAL)


class Extension(Input):
    """How much more time the seat that is waited on gets."""

    seconds = serializers.IntegerField(min_value=1, max_value=int(clocks.LONGEST.total_seconds()))


class Forfeit(Input):
    """The seat that is to lose."""

    seat = serializers.IntegerField(min_value=0, max_value=1)
