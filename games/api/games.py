from typing import Any
from uuid import UUID

from django.db.models import F
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import examples
from games.api.auth import optional_player, required_player
from games.api.endpoint import Endpoint
from games.api.openapi import TOKEN_OR_NONE, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.base import shown, validated
from games.api.serializers.games import Game, GameSummary
from games.api.serializers.history import Nothing
from games.api.serializers.queries import GamesQuery, SeatQuery, WaitQuery
from games.api.serializers.setup import NewGame
from games.api.waiting import nothing_yet
from games.models import Token
from games.models.game import Status
from games.services import access, creation, play, wakeups
from games.services.access import Viewpoint

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, OpenApiParameter.HEADER, description="A repeat with this key gets the first game."
)


def read_game(request: Request, id: UUID, query: type[SeatQuery]) -> tuple[Viewpoint, dict[str, Any]]:
    """The game for a GET, and the request's parameters."""
    player = optional_player(request, Token.Scope.READ)
    parameters = validated(query, request.query_params)
    return access.visit(id, player, parameters.get("seat")), parameters


def named_seat(request: Request) -> int | None:
    return validated(SeatQuery, request.query_params).get("seat")


class Games(Endpoint):
    @operation(
        "list_games",
        "List your games",
        tag="games",
        parameters=[GamesQuery],
        answer=page_of(GameSummary),
        example=examples.page(examples.GAME_SUMMARY),
    )
    def get(self, request: Request) -> Response:
        """Those that you made or sit in, newest first. Needs the scope `read`."""
        player = required_player(request, Token.Scope.READ)
        query = validated(GamesQuery, request.query_params)
        games = access.games_of(player).filter(**{name: query[name] for name in ("status", "tag") if name in query})
        if query["waiting_on_me"]:
            games = games.filter(status=Status.ACTIVE, seats__player=player, seats__number=F("waiting_on"))
        pages = Pages("-created_at", "id")
        return pages.respond(request, games, lambda game: shown(GameSummary, Viewpoint(game, player)))

    @operation(
        "create_game",
        "Start a game",
        tag="games",
        parameters=[IDEMPOTENCY_KEY],
        body=NewGame,
        body_examples=examples.NEW_GAMES,
        status=201,
        answer=Game,
        example=examples.GAME,
        problems=[409],
    )
    def post(self, request: Request) -> Response:
        """A creator without a seat watches. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        setup = creation.Setup(**validated(NewGame, request.data))
        game = creation.create_game(player, setup, request.headers.get(IDEMPOTENCY_KEY.name))
        location = {"Location": f"{request.path.removesuffix('/')}/{game.id}"}
        return Response(shown(Game, Viewpoint(game, player)), 201, headers=location)


class OneGame(Endpoint):
    @operation(
        "get_game",
        "Read a game, or wait for it",
        tag="games",
        parameters=[WaitQuery],
        answer=Game,
        example=examples.GAME,
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """With `wait`, the answer comes as soon as `cursor` is past `after`, you have a decision, or the game
        is `finished`; else when the time is up. Needs the scope `read`, or no token for a public game."""
        viewpoint, query = read_game(request, id, WaitQuery)
        game = viewpoint.game
        response = Response(shown(Game, viewpoint))
        if game.cursor > query.get("after", game.cursor) or viewpoint.to_move or game.status == Status.FINISHED:
            return response
        return nothing_yet(response, wakeups.game_topic(game.id), query["wait"])


class Resignation(Endpoint):
    @operation(
        "resign",
        "Resign",
        tag="games",
        parameters=[SeatQuery],
        answer=Game,
        example=examples.GAME,
        problems=[404, 409],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Possible at any time. A repeat changes nothing. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        validated(Nothing, request.data)
        return Response(shown(Game, play.resign(id, player, named_seat(request))))
