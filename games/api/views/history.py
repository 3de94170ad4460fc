"""The routes that tell of a game's past: its events, positions, turns and record."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, operation, page_of
from games.api.pagination import page
from games.api.serializers.base import serialize
from games.api.serializers.history import Events, EventsQuery, Record, ReplayPosition, ReplayQuery, TurnEnd
from games.api.serializers.queries import SeatQuery
from games.api.views.games import read_game
from games.api.waiting import hold_until_change
from games.models import Game
from games.services.common import topic_versions, wakeups
from games.services.play import history

# The second is for client generators that know no JSON Lines.
JSON_LINES = ["application/x-ndjson", "text/plain"]
RECORD_LINE = JSONRenderer().render(examples.RECORD).decode() + "\n"


def records_response(request: Request, games: QuerySet[Game]) -> StreamingHttpResponse:
    """The records of those games that are finished, one on each line."""
    lines = (JSONRenderer().render(serialize(Record, record)) + b"\n" for record in history.records_of(games))
    return StreamingHttpResponse(lines, content_type=request.get_preferred_type(JSON_LINES) or JSON_LINES[0])


class GameEvents(Endpoint):
    @operation(
        "list_events",
        "Read a game's events, or wait for some",
        tag="history",
        parameters=[EventsQuery],
        answer=Events,
        example=examples.EVENTS,
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Up to 1,000 events after `after`. With `wait`, the answer comes as soon as there is one."""
        viewpoint, query = read_game(request, id, EventsQuery)
        game = viewpoint.game
        events = history.events_seen(viewpoint, query.get("after", 0), face_up=query["face_up"])
        response = Response(
            serialize(Events, {"events": events, "cursor": events[-1]["seq"] if events else game.cursor})
        )
        if events or game.closed:
            return response
        version = topic_versions.of_game(game.changed_at)
        return hold_until_change(request, response, wakeups.game_topic(game.id), version, query["wait"])


class GamePosition(Endpoint):
    @operation(
        "get_position",
        "See every zone face up",
        tag="history",
        parameters=[ReplayQuery],
        answer=ReplayPosition,
        example=examples.POSITION,
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """For a practice game's creator at any time, and otherwise once the game is over."""
        viewpoint, query = read_game(request, id, ReplayQuery)
        read = history.position_with_board if query["board"] else history.position
        return Response(serialize(ReplayPosition, read(viewpoint, query.get("move"))))


class GameTurns(Endpoint):
    @operation(
        "list_turns",
        "List the scores turn by turn",
        tag="history",
        parameters=[SeatQuery],
        answer=page_of(TurnEnd),
        example=examples.page({"seat": 0, "move": 2, "hand": ["copper"] * 5, "scores": [3, 3]}),
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """For a game that is over, in one page: the deal, and then the end of each turn."""
        viewpoint, _ = read_game(request, id, SeatQuery)
        return page([serialize(TurnEnd, turn) for turn in history.turns_of(viewpoint.game)])


class GameRecord(Endpoint):
    @operation(
        "get_record",
        "Read a game's record",
        tag="history",
        parameters=[SeatQuery],
        answer=Record,
        example=examples.RECORD,
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A game that is over, as one document from which it can be replayed and checked."""
        viewpoint, _ = read_game(request, id, SeatQuery)
        return Response(serialize(Record, history.record_of(viewpoint.game)))
