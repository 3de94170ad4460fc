"""The parameters of query strings. An unknown parameter is ignored, whereas an unknown field of a body is refused."""

from typing import Any

from rest_framework import serializers

from games.api.serializers.fields import BoundedList, OpenChoice
from games.models.game import Status
from games.models.tournament import TournamentStatus

MAX_WAIT = 60
MAX_STATUSES = 100


class Query(serializers.Serializer[Any]):
    """Refuses a parameter that is given with several values, unless it takes several."""

    def to_internal_value(self, data: Any) -> Any:
        for name, field in self.fields.items():
            if not isinstance(field, Several) and len(set(data.getlist(name))) > 1:
                raise serializers.ValidationError({name: "Give this parameter only once."}, "unique")
        return super().to_internal_value(data)


class Several(BoundedList):
    """A parameter that may be repeated, or list its values with commas between."""

    def run_child_validation(self, data: Any) -> list[Any]:
        try:
            return super().run_child_validation(data)
        except serializers.ValidationError as error:
            # DRF reports a bad value under its index in the list. Report it under the parameter's name alone.
            faults = error.detail
            raise serializers.ValidationError(
                next(iter(faults.values())) if isinstance(faults, dict) else faults
            ) from None

    def get_value(self, dictionary: Any) -> Any:
        return [part for value in dictionary.getlist(self.field_name) for part in value.split(",") if part]


class PageQuery(Query):
    DEFAULT_LIMIT = 50
    MAX_LIMIT = 100

    limit = serializers.IntegerField(default=DEFAULT_LIMIT, min_value=1, help_text=f"A page holds at most {MAX_LIMIT}.")
    cursor = serializers.CharField(required=False, help_text="Part of the `next` URL of the page before.")


class SeatQuery(Query):
    seat = serializers.IntegerField(
        required=False, min_value=0, help_text="Which of your seats to act for. By default, the one that is to move."
    )


class FeedQuery(Query):
    after = serializers.IntegerField(required=False, min_value=0, help_text="The last `cursor` that you saw.")
    wait = serializers.FloatField(
        default=0, min_value=0, max_value=MAX_WAIT, help_text="Seconds to wait for something new."
    )


class WaitQuery(SeatQuery, FeedQuery):
    pass


class GuestQuery(Query):
    invite_code = serializers.CharField(required=False, help_text="Shows a private game's lobby before you join it.")


class GameQuery(WaitQuery, GuestQuery):
    pass


class StreamQuery(Query):
    after = serializers.IntegerField(
        required=False, min_value=0, help_text="The last `id` or `cursor` that you saw. By default, 0."
    )


class GameStreamQuery(SeatQuery, StreamQuery, GuestQuery):
    pass


class PositionQuery(SeatQuery):
    move = serializers.IntegerField(
        required=False, min_value=0, help_text="After this many of the record's moves. By default, now."
    )


class GamesQuery(PageQuery):
    status = Several(OpenChoice(Status.values), max_length=MAX_STATUSES, required=False, help_text="Any of these.")
    tag = serializers.CharField(required=False, trim_whitespace=False)
    waiting_on_me = serializers.BooleanField(default=False, help_text="Only games in which you are to move.")
    joinable = serializers.BooleanField(
        default=False, help_text="List public lobbies with an open seat, instead of your games."
    )
    player = serializers.CharField(required=False, help_text="List this player's public games, instead of yours.")
    ended = serializers.BooleanField(
        default=False, help_text="Only finished and cancelled games, ordered by when they ended, the latest first."
    )


class PlayersQuery(PageQuery):
    bot = serializers.BooleanField(help_text="Must be true, since only bot accounts are listed.")
    online = serializers.BooleanField(default=False, help_text="Only those that are online.")

    def validate_bot(self, bot: bool) -> bool:
        if not bot:
            raise serializers.ValidationError("Only bot accounts are listed. Ask with bot=true.")
        return bot


class TournamentsQuery(PageQuery):
    public = serializers.BooleanField(default=False, help_text="List the public tournaments, instead of yours.")
    status = Several(
        OpenChoice(TournamentStatus.values), max_length=MAX_STATUSES, required=False, help_text="Any of these."
    )


class TournamentQuery(Query):
    invite_code = serializers.CharField(required=False, help_text="Shows a private tournament before you join it.")


class RoundQuery(PageQuery, TournamentQuery):
    round = serializers.IntegerField(required=False, min_value=1, help_text="Only those of this round.")
