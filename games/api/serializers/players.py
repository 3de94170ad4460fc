"""A player's public profile."""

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
    created_at = serializers.DateTimeField(source="player.date_joined")
    rating = serializers.IntegerField(help_text="It starts at 1500.")
    deviation = serializers.IntegerField(help_text="How uncertain the rating is. It starts at 500, and falls.")
    rated_games = serializers.IntegerField()
    record = Tally(source="*")
