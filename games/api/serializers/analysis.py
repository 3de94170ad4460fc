"""The expert's analysis of a game."""

from rest_framework import serializers

from games.api.serializers.base import Output
from games.api.serializers.fields import OpenChoice, string_list
from games.api.serializers.history import BareMove
from games.models.analysis import AnalysisStatus


class AnalysedTurn(Output):
    """What a seat has done in one turn, and how the game then stood."""

    seat = serializers.IntegerField()
    move = serializers.IntegerField(help_text="How many of the record's moves have been made when it ends.")
    coins = serializers.IntegerField(help_text="All that the turn has made, spent or not.")
    gained = string_list()
    trashed = string_list()
    win_chances = serializers.ListField(
        child=serializers.FloatField(), help_text="By seat, adding up to 1. Judged without knowing what followed."
    )


class Verdict(Output):
    """A decision that has cost its seat, going by what that seat could see."""

    move = serializers.IntegerField(help_text="Its index in the record, which is the number of moves before it.")
    seat = serializers.IntegerField()
    made = BareMove()
    best = BareMove()
    loss = serializers.FloatField(help_text="In chance to win, from 0 to 1.")
    label = OpenChoice(["inaccuracy", "mistake", "blunder"])  # type: ignore[assignment]


class Analysis(Output):
    """The other fields are there once its `status` is `done`."""

    status = OpenChoice(AnalysisStatus.values)
    turns = AnalysedTurn(many=True, required=False)
    verdicts = Verdict(many=True, required=False, help_text="In the order of the game.")
    complete = serializers.BooleanField(required=False, help_text="False if the game was too long to judge every move.")
