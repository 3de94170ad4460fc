"""Signing up, profiles and the leaderboard."""

from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.accounts import Account, NewAccount, SignUp
from games.api.serializers.base import serialize, validated
from games.api.serializers.players import Profile
from games.api.serializers.queries import PageQuery
from games.services.accounts import accounts, ratings


class Players(Endpoint):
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
        return Response(serialize(Profile, ratings.profile(name)))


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
