"""The inbox and webhooks."""

from rest_framework import serializers

from games.api.serializers.base import Input, Output
from games.api.serializers.fields import OpenChoice, TextOrNull
from games.models.notifications import Notice


class InboxItem(Output):
    """A piece of news about one of your games or tournaments."""

    seq = serializers.IntegerField(help_text="Counts your items, without gaps.")
    type = OpenChoice(Notice.values)
    player = serializers.CharField(help_text="Whose inbox it is in.")
    by = serializers.CharField(allow_null=True, help_text="Who has invited, declined, left, started or cancelled.")
    game = serializers.UUIDField(help_text="All zeros in an item about a tournament.")
    tournament = serializers.UUIDField(allow_null=True, help_text="Null in an item about a game.")
    round = serializers.IntegerField(allow_null=True, help_text="The tournament's, once it has one.")
    reason = serializers.CharField(allow_null=True, help_text="What `by` gave for leaving a game that you made.")
    at = serializers.DateTimeField()


class Inbox(Output):
    """Your next inbox items."""

    items = InboxItem(many=True)
    cursor = serializers.IntegerField(help_text="Send it as the next `after`.")


class NewWebhook(Input):
    """Where to post your inbox items."""

    url = serializers.CharField(max_length=2000, help_text="HTTPS, to a public address.")


class Webhook(Output):
    """A webhook and how it is doing, without its secret."""

    id = serializers.IntegerField()
    url = serializers.CharField()
    created_at = serializers.DateTimeField()
    active = serializers.BooleanField(help_text="False once it has failed for a day, answered 410, or is `paused`.")
    paused = serializers.BooleanField(help_text="True from a new password until you resume it.")
    failing_since = serializers.DateTimeField(allow_null=True)
    last_error = TextOrNull(help_text="Why the last try failed. Null after a success.")


class AddedWebhook(Webhook):
    """A new webhook, with its secret."""

    secret = serializers.CharField(help_text="To check the signatures with. It is shown once.")
