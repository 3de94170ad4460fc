from rest_framework import serializers

from games.api.serializers import choices
from games.api.serializers.base import Shape
from games.api.serializers.fields import OpenChoice, names, numbers


class Card(Shape):
    """A kind of card. Everywhere else it is named by its `id`."""

    id = serializers.CharField()
    name = serializers.CharField()
    cost = serializers.IntegerField()
    types = serializers.ListField(child=OpenChoice(choices.CARD_TYPES))
    editions = numbers()
    set = OpenChoice(choices.SETS)
    kingdom = serializers.BooleanField(help_text="False for the seven cards that every game has.")
    text = serializers.CharField()


class Preset(Shape):
    """A suggested kingdom, for a new game's `preset`."""

    id = serializers.CharField()
    name = serializers.CharField()
    edition = serializers.IntegerField()
    kingdom = names()


class Bot(Shape):
    """A built-in bot, which can take a seat."""

    id = serializers.CharField(source="name")
    name = serializers.CharField(help_text="As a seat shows it, which is the same as `id`.")
    description = serializers.CharField()
