"""Other players: their profiles, and those that are blocked."""

from rest_framework import serializers

from games.api.serializers.base import Output


class Tally(Output):
    """Finished games, rated or not. Practice games are not counted."""

    games = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField(help_text="Shared first places.")
    losses = serializers.IntegerField()


class Profile(Output):
    """What anyone may know of a player."""

    username = serializers.CharField(source="player.username")
    bot = serializers.BooleanField(source="player.bot", help_text="Whether a program runs the account.")
    created_at = serializers.DateTimeField(source="player.date_joined")
    rating = serializers.IntegerField(help_text="It starts at 1500.")
    deviation = serializers.IntegerField(help_text="How uncertain the rating is. It starts at 500, and falls.")
    rated_games = serializers.IntegerField()
    record = Tally(source="*")


class BotAccount(Profile):
    """The profile of an account that a program runs."""

    online = serializers.BooleanField(
        source="player.online", help_text="Whether it has waited on its inbox in the last two minutes."
    )


class Block(Output):
    """A player whom you have blocked."""

    username = serializers.CharField(source="blocked.username")
    created_at = serializers.DateTimeField()
