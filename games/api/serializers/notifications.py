from rest_framework import serializers

from games.api.serializers.base import Body, Shape, TextOrNull


class InboxItem(Shape):
    seq = serializers.IntegerField(help_text="Counts your items, without gaps.")
    type = serializers.CharField(
        help_text="`invited`, `game_started`, `your_move`, `deadline_near`, `game_finished` or `game_cancelled`."
    )
    player = serializers.CharField(help_text="Whose inbox it is in.")
    game = serializers.UUIDField()
    at = serializers.DateTimeField()


class Inbox(Shape):
    items = InboxItem(many=True)
    cursor = serializers.IntegerField(help_text="Send it as the next `after`.")


class NewWebhook(Body):
    url = serializers.CharField(max_length=2000, help_text="HTTPS, to a public address.")


class Webhook(Shape):
    id = serializers.IntegerField()
    url = serializers.CharField()
    created_at = serializers.DateTimeField()
    active = serializers.BooleanField(help_text="False once it has failed for a day, or answered 410.")
    failing_since = serializers.DateTimeField(allow_null=True)
    last_error = TextOrNull(help_text="Why the last try failed. Null after a success.")


class AddedWebhook(Webhook):
    secret = serializers.CharField(help_text="To check the signatures with. It is shown once.")
