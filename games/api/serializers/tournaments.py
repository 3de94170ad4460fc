"""Tournaments: the request that creates one, and one as a caller sees it."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games import models
from games.api.serializers.base import OPTIONAL, Input, Output, serialize
from games.api.serializers.fields import BoundedList, OneLine, OpenChoice, TextOrNull, string_list
from games.api.serializers.setup import GameOptions, NewSeat
from games.models.tournament import LONGEST_NAME, EntrantState, Format, Outcome, TournamentStatus
from games.services.tournaments import creation, results, standings
from games.services.tournaments.finding import TournamentViewpoint

ENTRANT_KINDS = ["me", "bot", "player"]
SHOWN_STATES = [state for state in EntrantState.values if state != EntrantState.ABSENT]


class NewEntrant(NewSeat):
    """Who is to enter: you, a built-in `bot`, or a `player` whom you invite."""

    kind = serializers.ChoiceField(ENTRANT_KINDS)


class NewTournament(Input):
    """A tournament of games for two. Null means the default."""

    name = OneLine(max_length=LONGEST_NAME)
    format = OpenChoice(Format.values, help_text="By default `round_robin`.", **OPTIONAL)
    rounds = serializers.IntegerField(
        min_value=1, max_value=creation.MOST_SWISS_ROUNDS, help_text="For `swiss`, which needs it.", **OPTIONAL
    )
    games_per_match = serializers.IntegerField(
        min_value=1,
        max_value=creation.MOST_GAMES_PER_MATCH,
        help_text="The first player alternates. By default 2.",
        **OPTIONAL,
    )
    entrants = BoundedList(
        NewEntrant(),
        max_length=creation.MOST_ENTRANTS,
        help_text=f"The best seed first. At most {creation.MOST_IN_A_ROUND_ROBIN} in a round robin.",
        **OPTIONAL,
    )
    public = serializers.BooleanField(help_text="Whether it is listed, and anyone may watch and join.", **OPTIONAL)
    game = GameOptions(**OPTIONAL)
    same_kingdoms = serializers.BooleanField(
        help_text="Whether game n of a round has the same kingdom in all matches. By default true.", **OPTIONAL
    )


class GivenGameOptions(Output):
    """The options that the organiser gave for every game. The others are as for a game between two people."""

    preset = serializers.CharField(required=False)
    kingdom = string_list(required=False)
    banned = string_list(required=False)
    sets = string_list(required=False)
    rules = serializers.DictField(required=False)
    rated = serializers.BooleanField(required=False, help_text="A game with a built-in bot is unrated all the same.")
    seconds_to_move = serializers.IntegerField(required=False)
    time_bank = serializers.IntegerField(required=False)


class Entrant(Output):
    """A player or a built-in bot in a tournament."""

    number = serializers.IntegerField(help_text="The order of entry. It tells apart built-in bots of the same name.")
    kind = OpenChoice(["player", "bot"])
    name = serializers.CharField()
    bot = serializers.BooleanField(source="is_program", help_text="True for a built-in bot and for a bot account.")
    state = OpenChoice(SHOWN_STATES)


class StandingsLine(Output):
    """How an entrant stands. It counts games, including those that were forfeited without play."""

    rank = serializers.IntegerField(help_text="In a knockout it goes by how far the entrant has come.")
    name = serializers.CharField(source="entrant.name")
    entrant = serializers.IntegerField(source="entrant.number", help_text="Its `number`.")
    played = serializers.IntegerField()
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()
    points = serializers.FloatField(help_text="1 for a win, a half for a draw, and `games_per_match` for a Swiss bye.")
    sonneborn_berger = serializers.FloatField(help_text="Each opponent's points, times those scored against them.")


class MatchGame(Output):
    """One game of a match."""

    number = serializers.IntegerField(help_text="From 1.")
    game = serializers.UUIDField(source="game_id", allow_null=True, help_text="Null if it has not been dealt.")
    outcome = TextOrNull(help_text=f"Who has won: one of {', '.join(Outcome.values)}. Null until that is known.")


class Match(Output):
    """Two entrants in one round. `first` goes first in the odd-numbered games."""

    round = serializers.IntegerField()
    number = serializers.IntegerField(help_text="From 1, within the round.")
    first = Entrant()
    second = Entrant(allow_null=True, help_text="Null for a bye.")
    points = serializers.SerializerMethodField(help_text="Those of `first` and of `second`, from these games.")
    games = MatchGame(many=True, help_text="Empty until the round begins.")

    def get_points(self, match: models.Match) -> list[float]:
        return list(results.points_of([game.outcome for game in match.games.all()]))


class TournamentSummary(Output):
    """A tournament as lists show it."""

    id = serializers.UUIDField(source="tournament.id")
    name = serializers.CharField(source="tournament.name")
    organiser = serializers.CharField(source="tournament.organiser.name")
    status = OpenChoice(TournamentStatus.values, source="tournament.status")
    format = OpenChoice(Format.values, source="tournament.format")
    round = serializers.IntegerField(source="tournament.round", help_text="0 before the start.")
    rounds = serializers.IntegerField(
        source="tournament.rounds", allow_null=True, help_text="Null until the start, unless it is Swiss."
    )
    games_per_match = serializers.IntegerField(source="tournament.games_per_match")
    public = serializers.BooleanField(source="tournament.public")
    invite_code = serializers.CharField(allow_null=True, help_text="For the organiser of a private tournament.")
    game = GivenGameOptions(source="tournament.game_options")
    same_kingdoms = serializers.BooleanField(source="tournament.same_kingdoms")
    created_at = serializers.DateTimeField(source="tournament.created_at")
    entrant_count = serializers.IntegerField(help_text="Without those who are only invited.")
    my_state = OpenChoice(SHOWN_STATES, allow_null=True, help_text="Null unless you are an entrant.")


class Tournament(TournamentSummary):
    """A tournament as you see it, with its entrants and standings."""

    entrants = Entrant(many=True)
    standings = serializers.SerializerMethodField()
    next_match = Match(allow_null=True, help_text="Yours in this round or, after that, the next that is known.")

    @extend_schema_field(StandingsLine(many=True))
    def get_standings(self, viewpoint: TournamentViewpoint) -> list[dict[str, Any]]:
        return [serialize(StandingsLine, line) for line in standings.of(viewpoint.tournament)]
