"""The routes for learning from a game: its analysis, and opening a record."""

from uuid import UUID

from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response

from games import models
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, operation
from games.api.serializers.analysis import Analysis
from games.api.serializers.base import EmptyBody, serialize, validated
from games.api.serializers.games import Game
from games.api.serializers.queries import SeatQuery
from games.api.views.games import IDEMPOTENCY_KEY, game_response, read_game
from games.models import Token
from games.services.common.access import Viewpoint
from games.services.study import analyses, opened_records

# The engine checks a record, and needs fewer of its fields than the server's own records have.
RECORD_TO_OPEN = {"type": "object", "description": "A `Record`. It needs no `id`, `seats` or `by`."}


def _analysis_response(analysis: models.Analysis) -> Response:
    return Response(serialize(Analysis, {"status": analysis.status, **analysis.result}))


class GameAnalysis(Endpoint):
    @operation(
        "get_analysis",
        "Read a game's analysis",
        tag="history",
        parameters=[SeatQuery],
        answer=Analysis,
        example=examples.ANALYSIS,
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """For anyone who may see the game, once somebody has asked for it."""
        viewpoint, _ = read_game(request, id, SeatQuery)
        return _analysis_response(analyses.of(viewpoint.game))

    @operation(
        "ask_for_analysis",
        "Have a game analysed",
        tag="history",
        answer=Analysis,
        example={"status": "waiting"},
        problems=[400, 404, 409],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """For any game that is over and that you may see. It is analysed once, so this is safe to repeat.
        Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return _analysis_response(analyses.ask_for(id, player))


class Records(Endpoint):
    @operation(
        "open_record",
        "Open a record as a finished game",
        tag="history",
        parameters=[IDEMPOTENCY_KEY],
        body={"application/json": RECORD_TO_OPEN},
        body_examples={"A record": examples.RECORD},
        status=201,
        answer=Game,
        example=examples.GAME,
        problems=[409],
    )
    def post(self, request: Request) -> Response:
        """The record is checked by playing it through. Only you see the game, whose seats are of the kind
        `recorded`. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        try:
            record = request.data
        except ParseError as error:
            # The usual cause is a whole file of records, which `dominion verify` would take.
            raise ParseError(f"{error.detail} Send one record: of a file with one on each line, one line.") from None
        game = opened_records.open_record(player, record, request.headers.get(IDEMPOTENCY_KEY.name))
        response = game_response(Viewpoint(game, player), 201)
        response["Location"] = f"{request.path.removesuffix('/').removesuffix('records')}games/{game.id}"
        return response
