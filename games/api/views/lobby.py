"""The routes for a game's lobby, and for rematches."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.serializers.base import EmptyBody, validated
from games.api.serializers.setup import Join, Leave
from games.api.views.games import game_action, game_response
from games.models import Token
from games.services.lobby import rematches, seats


class Joining(Endpoint):
    @game_action("join_game", "Take a seat", "lobby", examples.LOBBY, Join, examples.JOINS)
    def post(self, request: Request, id: UUID) -> Response:
        """Accept your invitation, or take an open seat. The game starts when the last seat is taken."""
        player = required_player(request, Token.Scope.PLAY)
        return game_response(seats.join(id, player, **validated(Join, request.data)))


class Leaving(Endpoint):
    @game_action("leave_game", "Decline or give back a seat", "lobby", examples.LOBBY, Leave, examples.LEAVES)
    def post(self, request: Request, id: UUID) -> Response:
        """The seat becomes an open one, and the others are told. Once the game has started, resign instead."""
        player = required_player(request, Token.Scope.PLAY)
        return game_response(seats.leave(id, player, **validated(Leave, request.data)))


class Cancellation(Endpoint):
    @game_action(
        "cancel_game", "Cancel your lobby, or your game of bots", "lobby", examples.LOBBY | {"status": "cancelled"}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """For the creator: until the game starts, or while only bots play in a game that has nobody else."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return game_response(seats.cancel(id, player))


class Rematch(Endpoint):
    @game_action("rematch", "Play again", "lobby", examples.LOBBY)
    def post(self, request: Request, id: UUID) -> Response:
        """Answers with one new game of the same set-up, the same for all who ask. Asking takes your seat in it,
        and the other players are invited. Once it has been cancelled or declined, asking makes another."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return game_response(rematches.rematch(id, player))
