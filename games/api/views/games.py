"""Creating, listing, reading, extending and resigning games, and what all routes under a game share."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.auth import optional_player, required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, Handler, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.base import EmptyBody, serialize, validated
from games.api.serializers.games import Game, GameSummary
from games.api.serializers.queries import GameQuery, GamesQuery, SeatQuery
from games.api.serializers.setup import Extension, NewGame
from games.api.waiting import hold_until_change
from games.models import Token
from games.services.common import access, game_time, topic_versions, wakeups
from games.services.common.access import Viewpoint
from games.services.lobby import creation
from games.services.lobby.setups import Setup
from games.services.play import extensions, halting, listing, moves

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key", str, OpenApiParameter.HEADER, description="A repeat with this key changes nothing more."
)


def read_game(request: Request, id: UUID, query: type[SeatQuery]) -> tuple[Viewpoint, dict[str, Any]]:
    """The game for a GET, and the request's parameters."""
    player = optional_player(request, Token.Scope.READ)
    parameters = validated(query, request.query_params)
    viewpoint = access.viewpoint_of(id, player, parameters.get("seat"), invite_code=parameters.get("invite_code", ""))
    return viewpoint, parameters


def game_response(viewpoint: Viewpoint, status: int = 200) -> Response:
    return Response(serialize(Game, halting.halt_if_damaged(viewpoint)), status)


def requested_seat(request: Request) -> int | None:
    return validated(SeatQuery, request.query_params).get("seat")


def game_action(
    name: str,
    summary: str,
    tag: str,
    example: object,
    body: Any = None,
    body_examples: dict[str, object] | None = None,
    *,
    for_a_seat: bool = False,
) -> Callable[[Handler], Handler]:
    """Document a POST under a game that answers with a Game, needs the scope `play`, and can be repeated."""
    return operation(
        name,
        summary,
        tag=tag,
        parameters=[SeatQuery] if for_a_seat else [],
        body=body,
        body_examples=body_examples,
        answer=Game,
        example=example,
        problems=[400, 404, 409],
    )


class Games(Endpoint):
    @operation(
        "list_games",
        "List your games, or public ones",
        tag="games",
        parameters=[GamesQuery],
        answer=page_of(GameSummary),
        example=examples.page(examples.GAME_SUMMARY),
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request) -> Response:
        """Newest first: those that you made, sit in or are invited to, which needs the scope `read`. With
        `joinable` or `player`, public games instead, which needs no token. With `ended`, the last to end is first."""
        query = validated(GamesQuery, request.query_params)
        filters = {name: value for name, value in query.items() if name not in ("limit", "cursor", "status")}
        wanted = listing.Filter(statuses=frozenset(query["status"]), **filters)
        player = (required_player if wanted.is_personal else optional_player)(request, Token.Scope.READ)
        games = listing.select(player, wanted)
        pages = Pages("-listed_at", "id")
        return pages.respond(request, games, lambda game: serialize(GameSummary, Viewpoint(game, player)))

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
        problems=[404, 409],
    )
    def post(self, request: Request) -> Response:
        """It waits in the `lobby` until every seat is taken. A creator without a seat watches.
        Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        setup = Setup(**validated(NewGame, request.data))
        game = creation.create_game(player, setup, request.headers.get(IDEMPOTENCY_KEY.name))
        response = game_response(Viewpoint(game, player), 201)
        response["Location"] = f"{request.path.removesuffix('/')}/{game.id}"
        return response


class OneGame(Endpoint):
    @operation(
        "get_game",
        "Read a game, or wait for it",
        tag="games",
        parameters=[GameQuery],
        answer=Game,
        example=examples.GAME,
        problems=[404, 409],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """With `wait`, the answer comes as soon as `cursor` is past `after`, you have a decision, or the game
        is `finished` or `cancelled`; else when the time is up. Needs the scope `read`, or no
        token for a public game."""
        viewpoint, query = read_game(request, id, GameQuery)
        viewpoint = halting.halt_if_damaged(viewpoint)
        game = viewpoint.game
        response = Response(serialize(Game, viewpoint))
        if game.cursor > query.get("after", game.cursor) or viewpoint.to_move or game.closed:
            return response
        topic, version = wakeups.game_topic(game.id), topic_versions.of_game(game.changed_at)
        goes_stale = _spends_time_bank_within(viewpoint, timedelta(seconds=query["wait"]))
        return hold_until_change(request, response, topic, version, query["wait"], goes_stale=goes_stale)


def _spends_time_bank_within(viewpoint: Viewpoint, wait: timedelta) -> bool:
    """A seat's bank is the last stretch before its deadline. In that, the `time_bank` shown runs down by itself."""
    return any(
        seat.time_bank and seat.deadline and seat.deadline - seat.time_bank < game_time.now() + wait
        for seat in viewpoint.game.roster
    )


class Resignation(Endpoint):
    @game_action("resign", "Resign", "moves", examples.GAME, for_a_seat=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Possible at any time. A repeat changes nothing, so to resign a second seat of yours, name it with `seat`.
        Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return game_response(moves.resign(id, player, requested_seat(request)))


class Extending(Endpoint):
    @operation(
        "extend",
        "Give the seat that is waited on more time",
        tag="games",
        parameters=[IDEMPOTENCY_KEY],
        body=Extension,
        body_examples={"A day": {"seconds": 86400}},
        answer=Game,
        example=examples.GAME,
        problems=[404, 409],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """For the other seats, and the organiser of the game's tournament. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        seconds = validated(Extension, request.data)["seconds"]
        return game_response(extensions.give_time(id, player, seconds, request.headers.get(IDEMPOTENCY_KEY.name)))
