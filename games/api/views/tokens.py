"""Listing, making and revoking tokens."""

from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import TOKEN_OR_NONE, operation, page_of
from games.api.pagination import Pages
from games.api.serializers.accounts import IssuedToken, NewToken, TokenInfo
from games.api.serializers.base import serialize, validated
from games.api.serializers.queries import PageQuery
from games.models import Token
from games.services.accounts import accounts, sign_in


class Tokens(Endpoint):
    @operation(
        "list_tokens",
        "List your tokens",
        tag="accounts",
        parameters=[PageQuery],
        answer=page_of(TokenInfo),
        example=examples.page(examples.TOKEN),
    )
    def get(self, request: Request) -> Response:
        """Newest first, without their secrets. Needs the scope `account`."""
        tokens = required_player(request, Token.Scope.ACCOUNT).tokens.all()
        return Pages("-id").respond(request, tokens, partial(serialize, TokenInfo))

    @operation(
        "create_token",
        "Make a token",
        tag="accounts",
        body=NewToken,
        body_examples=examples.NEW_TOKENS,
        status=201,
        answer=IssuedToken,
        example=examples.TOKEN | examples.SECRET,
        problems=[409],
        auth=TOKEN_OR_NONE,
    )
    def post(self, request: Request) -> Response:
        """Needs a `username` and `password`, or a token with the scope `account`."""
        body = validated(NewToken, request.data)
        by_password = "password" in body
        if by_password:
            player = sign_in.with_password(body.pop("username"), body.pop("password"), address_of(request))
        else:
            player = required_player(request, Token.Scope.ACCOUNT)
        token, secret = accounts.issue_token(player, **body, by_password=by_password)
        return Response(serialize(TokenInfo, token) | {"token": secret}, 201)


class OneToken(Endpoint):
    @operation("revoke_token", "Revoke a token", tag="accounts", status=204, answer=None, problems=[404])
    def delete(self, request: Request, id: int) -> Response:
        """It stops working at once. Needs the scope `account`."""
        accounts.revoke_token(required_player(request, Token.Scope.ACCOUNT), id)
        return Response(status=204)
