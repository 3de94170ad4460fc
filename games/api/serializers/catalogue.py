"""Cards, presets and bots."""

from rest_framework import serializers

import engine
from engine import presets
from engine.core.card import BOTH
from games.api.serializers import choices
from games.api.serializers.base import Output
from games.api.serializers.fields import OpenChoice, integer_list, string_list


class Bonus(Output):
    """What a card gives whenever it is played, before anything else that it does."""

    cards = serializers.IntegerField()
    actions = serializers.IntegerField()
    buys = serializers.IntegerField()
    coins = serializers.IntegerField()


class Card(Output):
    """A kind of card. Everywhere else it is named by its `id`."""

    id = serializers.CharField()
    name = serializers.CharField()
    cost = serializers.IntegerField()
    types = serializers.ListField(child=OpenChoice(choices.CARD_TYPES))
    editions = integer_list()
    set = OpenChoice(engine.SETS)
    kingdom = serializers.BooleanField(help_text="False for the basic cards, with Platinum and Colony.")
    text = serializers.CharField(help_text="That of its latest edition.")
    texts = serializers.SerializerMethodField(help_text="By a game's `rules.edition`, for every edition.")
    coins = serializers.IntegerField(help_text="What it always makes as a Treasure. An Action's are in `bonus`.")
    points = serializers.IntegerField(source="fixed_points", allow_null=True, help_text="Null if they vary.")
    bonus = Bonus()
    asks = serializers.BooleanField(help_text="True for a Treasure that `play_treasures` leaves in the hand.")

    def get_texts(self, card: engine.Card) -> dict[str, str]:
        return {str(edition): card.text_in(edition) for edition in BOTH}


class Preset(Output):
    """A suggested kingdom, for a new game's `preset`."""

    id = serializers.CharField()
    name = serializers.CharField()
    edition = serializers.IntegerField()
    kingdom = string_list()
    sets = serializers.SerializerMethodField(help_text="Those from which its cards come.")

    def get_sets(self, preset: presets.Preset) -> list[str]:
        return [name for name in engine.SETS if any(engine.CARDS[card].set == name for card in preset.kingdom)]


class Bot(Output):
    """A built-in bot, which can take a seat."""

    id = serializers.CharField(source="name")
    name = serializers.CharField(help_text="As a seat shows it, which is the same as `id`.")
    description = serializers.CharField()
