"""The routes that open a stream of Server-Sent Events."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from games.api.auth import caller_of, required_player, token_id_of
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, operation
from games.api.serializers.base import validated
from games.api.serializers.queries import GameStreamQuery, StreamQuery
from games.api.streams.messages import MESSAGE_END, message_start, to_json
from games.api.streams.subscriptions import MEDIA_TYPE, Subscription, open_stream
from games.api.views.games import read_game
from games.models import Token
from games.services.accounts import bot_accounts
from games.services.common import access

LAST_EVENT_ID = OpenApiParameter(
    "Last-Event-ID", str, OpenApiParameter.HEADER, description="The last `id` that you got. It overrides `after`."
)


def _example(event: str, id: int, data: object) -> str:
    return (message_start(event, id) + to_json(data) + MESSAGE_END).decode()


def _resume_after(request: Request, query: dict[str, Any]) -> int:
    """The header wins, because a browser that reconnects adds it to the URL with which it began."""
    after: int = query.get("after", 0)
    if last_id := request.headers.get(LAST_EVENT_ID.name):
        try:
            after = StreamQuery().fields["after"].run_validation(last_id)
        except ValidationError as error:
            raise ValidationError({LAST_EVENT_ID.name: error.detail}) from None
    return after


class GameStream(Endpoint):
    @operation(
        "stream_game",
        "Follow a game as a stream",
        tag="games",
        parameters=[GameStreamQuery, LAST_EVENT_ID],
        answer=str,
        media_types=[MEDIA_TYPE],
        example=_example("update", 6, {"game": examples.GAME, "events": []}),
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-Sent Events: an `update` at once, and then at each change. Its `id` is the game's `cursor`. Its
        data has the `game`, a `Game`, and the `events` since the last message, each an `Event`. The stream ends
        once the game is `finished` or `cancelled`. Needs the scope `read`, or no token for a public game."""
        viewpoint, query = read_game(request, id, GameStreamQuery)
        subscription = Subscription(
            caller=caller_of(request).key,
            player_id=viewpoint.player.id if viewpoint.player else None,
            token_id=token_id_of(request),
            after=_resume_after(request, query),
            game_id=str(id),
            requested_seat=viewpoint.requested_seat,
            has_invite_code=access.is_invite_code(viewpoint.game, query.get("invite_code", "")),
        )
        return open_stream(request, subscription)


class MyStream(Endpoint):
    @operation(
        "stream_inbox",
        "Follow your inbox as a stream",
        tag="notifications",
        parameters=[StreamQuery, LAST_EVENT_ID],
        answer=str,
        media_types=[MEDIA_TYPE],
        example=_example("item", 7, examples.INBOX_ITEM),
        problems=[409],
    )
    def get(self, request: Request) -> HttpResponse:
        """Server-Sent Events: an `item` for each `InboxItem`, with its `seq` as the `id`. Needs the scope `read`."""
        player = required_player(request, Token.Scope.READ)
        after = _resume_after(request, validated(StreamQuery, request.query_params))
        bot_accounts.note_waiting(player)
        return open_stream(request, Subscription(caller_of(request).key, player.id, token_id_of(request), after))
