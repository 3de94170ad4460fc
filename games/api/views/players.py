"""Signing up, profiles, bot accounts, the leaderboard, and blocking a player."""

from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.accounts import Account, NewAccount, SignUp
from games.api.serializers.base import EmptyBody, serialize, validated
from games.api.serializers.players import Block, BotAccount, Profile
from games.api.serializers.queries import PageQuery, PlayersQuery
from games.models import Token
from games.services import blocking
from games.services.accounts import accounts, bot_accounts, ratings


class Players(Endpoint):
    @operation(
        "list_players",
        "List the bot accounts",
        tag="players",
        parameters=[PlayersQuery],
        answer=page_of(BotAccount),
        example=examples.page(examples.PROFILE | {"bot": True, "online": True}),
        auth=NO_TOKEN,
    )
    def get(self, request: Request) -> Response:
        """The accounts that their owners have marked as run by a program, by name. Invite one like any player."""
        found = bot_accounts.select(only_online=validated(PlayersQuery, request.query_params)["online"])
        pages = Pages("username")
        return pages.respond(request, found, lambda player: serialize(BotAccount, ratings.standing_read_with(player)))

    @operation(
        "sign_up",
        "Sign up",
        tag="accounts",
        body=SignUp,
        body_examples={"Sign up": examples.SIGN_UP},
        status=201,
        answer=NewAccount,
        example=examples.ACCOUNT | examples.SECRET,
        auth=NO_TOKEN,
    )
    def post(self, request: Request) -> Response:
        """Make an account. The answer holds its first token."""
        player, secret = accounts.sign_up(**validated(SignUp, request.data), address=address_of(request))
        return Response(serialize(Account, player) | {"token": secret}, 201)


class OnePlayer(Endpoint):
    @operation(
        "get_player",
        "Read a profile",
        tag="players",
        answer=Profile,
        example=examples.PROFILE,
        problems=[404],
        auth=NO_TOKEN,
    )
    def get(self, request: Request, name: str) -> Response:
        """The name matches in any letter case."""
        return Response(serialize(Profile, ratings.standing_of(accounts.named(name))))


class Leaderboard(Endpoint):
    @operation(
        "get_leaderboard",
        "List the best players",
        tag="players",
        parameters=[PageQuery],
        answer=page_of(Profile),
        example=examples.page(examples.PROFILE),
        auth=NO_TOKEN,
    )
    def get(self, request: Request) -> Response:
        """Everyone who has finished a rated game, the highest rating first."""
        return Pages("-mu", "player").respond(request, ratings.leaderboard(), partial(serialize, Profile))


class Blocks(Endpoint):
    @operation(
        "list_blocks",
        "List the players whom you have blocked",
        tag="players",
        parameters=[PageQuery],
        answer=page_of(Block),
        example=examples.page(examples.BLOCK),
    )
    def get(self, request: Request) -> Response:
        """The latest first. Needs the scope `read`."""
        blocks = required_player(request, Token.Scope.READ).blocks.select_related("blocked")
        return Pages("-id").respond(request, blocks, partial(serialize, Block))


class OneBlock(Endpoint):
    @operation("block", "Block a player", tag="players", answer=Block, example=examples.BLOCK, problems=[400, 404, 409])
    def put(self, request: Request, name: str) -> Response:
        """They can no longer invite you, nor join your games and tournaments. Their open invitations to you are
        declined. Needs the scope `play`."""
        player = required_player(request, Token.Scope.PLAY)
        validated(EmptyBody, request.data)
        return Response(serialize(Block, blocking.block(player, name)))

    @operation("unblock", "Unblock a player", tag="players", status=204, answer=None, problems=[404])
    def delete(self, request: Request, name: str) -> Response:
        """Needs the scope `play`."""
        blocking.unblock(required_player(request, Token.Scope.PLAY), name)
        return Response(status=204)
