"""Making, listing and taking back moves."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

import engine
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.base import serialize, validated
from games.api.serializers.games import Game
from games.api.serializers.history import NewMove, PastMove, Undo
from games.api.serializers.queries import PageQuery, SeatQuery
from games.api.views.games import game_action, game_response, read_game, requested_seat
from games.models import Move, Token
from games.services.play import history, moves, undo


class Moves(Endpoint):
    @operation(
        "list_moves",
        "List a game's moves",
        tag="moves",
        parameters=[SeatQuery, PageQuery],
        answer=page_of(PastMove),
        example=examples.page(examples.PAST_MOVE),
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Oldest first: your own while the game runs, and everyone's once it is over."""
        viewpoint, _ = read_game(request, id, SeatQuery)
        # Paged by time, because a cursor made of move numbers would tell how many decisions the other seats have made.
        return Pages("at").respond(request, history.moves_seen(viewpoint), _past_move)

    @operation(
        "make_move",
        "Make a move",
        tag="moves",
        parameters=[SeatQuery],
        body=NewMove,
        body_examples=examples.NEW_MOVES,
        answer=Game,
        example=examples.GAME,
        problems=[404, 409, 422],
    )
    def post(self, request: Request, id: UUID) -> Response:
        """An accepted move that is sent again changes nothing and gets a 200, so you may always retry.
        Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        body = validated(NewMove, request.data)
        move = engine.Move(body["type"], body.get("card", ""), tuple(body.get("choice", ())))
        return game_response(moves.make_move(id, player, requested_seat(request), body["decision"], move))


class Undoing(Endpoint):
    @game_action("undo", "Take a move back", "moves", examples.GAME, Undo, examples.UNDOS, for_a_seat=True)
    def post(self, request: Request, id: UUID) -> Response:
        """The move that `undoable` names: the game's last, if it is yours and had nothing to do with a deck or an
        Attack. In a practice game it is your last move whatever it showed, and the bots' moves go with it."""
        player = required_player(request, Token.Scope.PLAY)
        decision = validated(Undo, request.data)["decision"]
        return game_response(undo.take_back(id, player, requested_seat(request), decision))


def _past_move(move: Move) -> dict[str, Any]:
    facts = {"seat": move.seat, "by": move.by, "at": move.at, "undone": move.undone}
    return serialize(PastMove, {"decision": move.decision or None, **move.as_made.to_json(), **facts})
