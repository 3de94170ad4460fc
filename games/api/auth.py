"""Bearer tokens and their scopes."""

from contextlib import suppress
from typing import NamedTuple

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.addresses import address_of
from games.models import Player, Token
from games.services.accounts import accounts
from games.services.common.errors import MissingScope, NotAuthenticated


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        match request.META.get("HTTP_AUTHORIZATION", "").split():
            case []:
                return None
            case [scheme, secret] if scheme.lower() == "bearer":
                token = accounts.find_token(secret)
                return token.player, token
        raise NotAuthenticated("The Authorization header must read: Bearer <token>.")


class Caller(NamedTuple):
    """Whom limits count a request against."""

    key: str
    signed_in: bool


def caller_of(request: Request) -> Caller:
    """The account whose token was sent, whatever its scopes. Without a good token, the address."""
    with suppress(NotAuthenticated):
        if isinstance(token := request.auth, Token):
            return Caller(f"player:{token.player_id}", signed_in=True)
    return Caller(f"address:{address_of(request)}", signed_in=False)


def optional_player(request: Request, scope: Token.Scope) -> Player | None:
    """The caller, or None without a token. A token that is sent must be good and have the scope."""
    token = request.auth
    if not isinstance(token, Token):
        return None
    if scope not in token.scopes:
        raise MissingScope(f"This needs a token with the scope '{scope}'.")
    return token.player


def required_player(request: Request, scope: Token.Scope) -> Player:
    if (player := optional_player(request, scope)) is None:
        raise NotAuthenticated("This needs the header Authorization: Bearer <token>.")
    return player
