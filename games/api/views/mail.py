"""Confirming a mail address."""

from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import NO_TOKEN, operation
from games.api.serializers.accounts import MailedToken
from games.api.serializers.base import EmptyBody, validated
from games.models import Token
from games.services.notifications import mail


class ConfirmationRequest(Endpoint):
    @operation(
        "request_confirmation",
        "Have the link that confirms your address sent again",
        tag="notifications",
        status=202,
        answer=None,
        problems=[400],
    )
    def post(self, request: Request) -> Response:
        """Nothing is sent if the address is confirmed. Needs the scope `account`."""
        player = required_player(request, Token.Scope.ACCOUNT)
        validated(EmptyBody, request.data)
        mail.resend_confirmation(player, address_of(request))
        return Response(status=202)


class Confirmation(Endpoint):
    @operation(
        "confirm_address",
        "Confirm an address with the mailed token",
        tag="notifications",
        body=MailedToken,
        body_examples={"Confirm": examples.MAILED_TOKEN},
        status=204,
        answer=None,
        auth=NO_TOKEN,
    )
    def post(self, request: Request) -> Response:
        """Does what the button on the link's page does."""
        mail.confirm(**validated(MailedToken, request.data))
        return Response(status=204)
