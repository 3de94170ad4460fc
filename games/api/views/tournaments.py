"""The routes of tournaments, and the organiser's rulings on their games."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games import models
from games.api.auth import optional_player, required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples, tournament_examples
from games.api.openapi.operations import TOKEN_OR_NONE, Handler, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.base import EmptyBody, serialize, validated
from games.api.serializers.games import GameSummary
from games.api.serializers.queries import RoundQuery, TournamentQuery, TournamentsQuery
from games.api.serializers.setup import Forfeit, Join
from games.api.serializers.tournaments import Match, NewTournament, Tournament, TournamentSummary
from games.api.views.games import IDEMPOTENCY_KEY, game_action, game_response
from games.api.views.history import JSON_LINES, RECORD_LINE, records_response
from games.models import Player, Token
from games.services.common.access import Viewpoint
from games.services.play import listing
from games.services.tournaments import creation, entries, finding, refereeing, running
from games.services.tournaments.finding import TournamentViewpoint


def _read(request: Request, id: UUID, query: type[TournamentQuery]) -> tuple[TournamentViewpoint, dict[str, Any]]:
    """The tournament for a GET, and the request's parameters."""
    player = optional_player(request, Token.Scope.READ)
    parameters = validated(query, request.query_params)
    return finding.viewpoint_of(id, player, parameters.get("invite_code", "")), parameters


def _response(tournament: models.Tournament, player: Player, status: int = 200) -> Response:
    return Response(serialize(Tournament, TournamentViewpoint(tournament, player)), status)


def _action(name: str, summary: str, body: Any = None) -> Callable[[Handler], Handler]:
    """Document a POST under a tournament that answers with it, needs the scope `play`, and can be repeated."""
    return operation(
        name,
        summary,
        tag="tournaments",
        body=body,
        body_examples=examples.JOINS if body else None,
        answer=Tournament,
        example=tournament_examples.TOURNAMENT,
        problems=[400, 404, 409],
    )


def _act(request: Request, id: UUID, service: Callable[..., models.Tournament], body: Any = EmptyBody) -> Response:
    player = required_player(request, Token.Scope.PLAY)
    return _response(service(id, player, **validated(body, request.data)), player)


class Tournaments(Endpoint):
    @operation(
        "list_tournaments",
        "List your tournaments, or the public ones",
        tag="tournaments",
        parameters=[TournamentsQuery],
        answer=page_of(TournamentSummary),
        example=examples.page(tournament_examples.SUMMARY),
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request) -> Response:
        """Newest first: those that you organise, are in or are invited to, which needs the scope `read`. With
        `public`, the public ones instead, which needs no token."""
        query = validated(TournamentsQuery, request.query_params)
        player = (optional_player if query["public"] else required_player)(request, Token.Scope.READ)
        found = finding.select(player, public=query["public"], statuses=query["status"])
        pages = Pages("-created_at", "id")
        return pages.respond(request, found, lambda row: serialize(TournamentSummary, TournamentViewpoint(row, player)))

    @operation(
        "create_tournament",
        "Make a tournament",
        tag="tournaments",
        parameters=[IDEMPOTENCY_KEY],
        body=NewTournament,
        body_examples=tournament_examples.NEW_TOURNAMENTS,
        status=201,
        answer=Tournament,
        example=tournament_examples.TOURNAMENT,
        problems=[409],
    )
    def post(self, request: Request) -> Response:
        """It is open for `signup` until you start it. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        setup = creation.TournamentSetup(**validated(NewTournament, request.data))
        tournament = creation.create_tournament(player, setup, request.headers.get(IDEMPOTENCY_KEY.name))
        response = _response(tournament, player, 201)
        response["Location"] = f"{request.path.removesuffix('/')}/{tournament.id}"
        return response


class OneTournament(Endpoint):
    @operation(
        "get_tournament",
        "Read a tournament, with its standings",
        tag="tournaments",
        parameters=[TournamentQuery],
        answer=Tournament,
        example=tournament_examples.TOURNAMENT,
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Needs the scope `read`, or no token for a public tournament or with its `invite_code`."""
        viewpoint, _ = _read(request, id, TournamentQuery)
        return Response(serialize(Tournament, viewpoint))


class Matches(Endpoint):
    @operation(
        "list_tournament_matches",
        "List who plays whom",
        tag="tournaments",
        parameters=[RoundQuery],
        answer=page_of(Match),
        example=examples.page(tournament_examples.MATCH),
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Round by round, with the byes. A round robin's are all known from its start."""
        viewpoint, query = _read(request, id, RoundQuery)
        matches = finding.matches_of(viewpoint.tournament)
        if "round" in query:
            matches = matches.filter(round=query["round"])
        return Pages("round", "number").respond(request, matches, partial(serialize, Match))


class TournamentGames(Endpoint):
    @operation(
        "list_tournament_games",
        "List a tournament's games",
        tag="tournaments",
        parameters=[RoundQuery],
        answer=page_of(GameSummary),
        example=examples.page(examples.GAME_SUMMARY),
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Oldest first, including any that were voided."""
        viewpoint, query = _read(request, id, RoundQuery)
        games = listing.for_listing(viewpoint.tournament.games.all())
        if "round" in query:
            games = games.filter(round=query["round"])
        pages = Pages("created_at", "id")
        return pages.respond(request, games, lambda game: serialize(GameSummary, Viewpoint(game, viewpoint.player)))


class TournamentRecords(Endpoint):
    @operation(
        "list_tournament_records",
        "Download the records of a tournament's games",
        tag="tournaments",
        parameters=[TournamentQuery],
        answer=str,
        media_types=JSON_LINES,
        example=RECORD_LINE,
        problems=[404],
        auth=TOKEN_OR_NONE,
    )
    def get(self, request: Request, id: UUID) -> StreamingHttpResponse:
        """Its finished games, oldest first, one `Record` a line."""
        viewpoint, _ = _read(request, id, TournamentQuery)
        return records_response(request, viewpoint.tournament.games.all())


class Joining(Endpoint):
    @_action("join_tournament", "Enter a tournament", Join)
    def post(self, request: Request, id: UUID) -> Response:
        """Accept your invitation, or take a free place. Your games will start without asking you again."""
        return _act(request, id, entries.join, Join)


class Leaving(Endpoint):
    @_action("leave_tournament", "Decline or leave a tournament")
    def post(self, request: Request, id: UUID) -> Response:
        """After the start, this resigns your running games in it and forfeits the rest. You cannot come back."""
        return _act(request, id, entries.leave)


class Starting(Endpoint):
    @_action("start_tournament", "Start your tournament")
    def post(self, request: Request, id: UUID) -> Response:
        """Whoever has not accepted is left out. From here on it runs by itself."""
        return _act(request, id, running.start)


class Cancellation(Endpoint):
    @_action("cancel_tournament", "Cancel your tournament")
    def post(self, request: Request, id: UUID) -> Response:
        """Its running games are cancelled too. Those that are finished keep their results."""
        return _act(request, id, running.cancel)


class Forfeiting(Endpoint):
    @game_action("forfeit", "Rule that a seat loses", "tournaments", examples.GAME, Forfeit, {"Forfeit": {"seat": 1}})
    def post(self, request: Request, id: UUID) -> Response:
        """For the organiser of the game's tournament, who must not play in it. It counts as a resignation."""
        player = required_player(request, Token.Scope.PLAY)
        return game_response(refereeing.forfeit(id, player, **validated(Forfeit, request.data)))


class Voiding(Endpoint):
    @game_action("void", "Have a game played anew", "tournaments", examples.LOBBY | {"status": "cancelled"})
    def post(self, request: Request, id: UUID) -> Response:
        """For the organiser of the game's tournament, who must not play in it. The game, which must not be over, is
        cancelled. Another with the same kingdom and new shuffles takes its place."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return game_response(refereeing.void(id, player))
