"""Changing and resetting a password."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation
from games.api.serializers.accounts import Address, FreshToken, PasswordChange, PasswordReset
from games.api.serializers.base import serialize, validated
from games.models import Token
from games.services.accounts import passwords
from games.services.notifications import mail


class MyPassword(Endpoint):
    @operation(
        "change_password",
        "Change your password",
        tag="accounts",
        body=PasswordChange,
        body_examples={"Change": examples.PASSWORD_CHANGE},
        answer=FreshToken,
        example=examples.SECRET | {"paused_webhooks": 0},
    )
    def post(self, request: Request) -> Response:
        """All your tokens are revoked, and the answer holds a new one. Your webhooks are paused until you resume
        them. Needs the scope `account`."""
        player = required_player(request, Token.Scope.ACCOUNT)
        secret = passwords.change(player, **validated(PasswordChange, request.data), address=address_of(request))
        return Response(serialize(FreshToken, {"token": secret, "paused_webhooks": player.webhooks.count()}))


class ResetRequest(Endpoint):
    @operation(
        "request_password_reset",
        "Ask for a link to reset your password",
        tag="accounts",
        body=Address,
        body_examples={"Ask": examples.ADDRESS},
        status=202,
        answer=None,
        auth=NO_TOKEN,
    )
    def post(self, request: Request) -> Response:
        """The link is mailed if an account has confirmed the address. The answer is the same either way."""
        mail.offer_reset(validated(Address, request.data)["email"], address_of(request))
        return Response(status=202)


class Reset(Endpoint):
    @operation(
        "reset_password",
        "Set a new password with the mailed token",
        tag="accounts",
        body=PasswordReset,
        body_examples={"Reset": examples.PASSWORD_RESET},
        status=204,
        answer=None,
        auth=NO_TOKEN,
    )
    def post(self, request: Request) -> Response:
        """All the account's tokens are revoked, and its webhooks are paused until they are resumed."""
        passwords.reset(**validated(PasswordReset, request.data), address=address_of(request))
        return Response(status=204)
