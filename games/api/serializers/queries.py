"""Query strings. Unlike a body's, their unknown parameters are ignored."""

from typing import Any

from rest_framework import serializers

from games.models.game import Status

MAX_WAIT = 60


class PageQuery(serializers.Serializer[Any]):
    MAX_LIMIT = 100

    limit = serializers.IntegerField(default=50, min_value=1, help_text=f"A page holds at most {MAX_LIMIT}.")
    cursor = serializers.CharField(required=False, help_text="Part of the `next` URL of the page before.")


class SeatQuery(serializers.Serializer[Any]):
    seat = serializers.IntegerField(
        required=False, min_value=0, help_text="Which of your seats to be. By default, the one waited on."
    )


class FeedQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(required=False, min_value=0, help_text="The last `cursor` that you saw.")
    wait = serializers.FloatField(
        default=0, min_value=0, max_value=MAX_WAIT, help_text="Seconds to wait for something new."
    )


class WaitQuery(SeatQuery, FeedQuery):
    pass


class GameQuery(WaitQuery):
    invite_code = serializers.CharField(required=False, help_text="Shows a private game's lobby before you join it.")


class PositionQuery(SeatQuery):
    move = serializers.IntegerField(
        required=False, min_value=0, help_text="After this many of the record's moves. By default, now."
    )


class GamesQuery(PageQuery):
    status = serializers.ChoiceField(Status.values, required=False)
    tag = serializers.CharField(required=False, trim_whitespace=False)
    waiting_on_me = serializers.BooleanField(default=False, help_text="Only games in which you are to move.")
    joinable = serializers.BooleanField(default=False, help_text="Public lobbies with an open seat, not your games.")
    player = serializers.CharField(required=False, help_text="This player's public games, not yours.")
