from rest_framework import serializers

from games.api.serializers.base import Shape, names, numbers


class Card(Shape):
    id = serializers.CharField()
    name = serializers.CharField()
    cost = serializers.IntegerField()
    types = names(help_text="`action`, `attack`, `reaction`, `treasure`, `victory`, `curse`.")
    editions = numbers()
    set = serializers.CharField()
    kingdom = serializers.BooleanField(help_text="False for the seven cards that every game has.")
    text = serializers.CharField()


class Preset(Shape):
    id = serializers.CharField()
    name = serializers.CharField()
    edition = serializers.IntegerField()
    kingdom = names()


class Bot(Shape):
    id = serializers.CharField(source="name")
    name = serializers.CharField(help_text="As a seat shows it, which is the same as `id`.")
    description = serializers.CharField()
