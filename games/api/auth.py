"""Finds out who is calling, from the bearer token, and checks the token's scopes.

Authentication itself never refuses a request. A view asks for its caller with `required_player` or `optional_player`,
and only those refuse a bad token. So an outdated token does not keep a client from signing in again.
"""

from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from games.addresses import address_of
from games.models import Player, Token
from games.services.accounts import accounts
from games.services.common.errors import MissingScope, NotAuthenticated


class BearerAuthentication(BaseAuthentication):
    """Sets `request.auth` to the token, to the refusal that a bad one has earned, or to None if none was sent."""

    def authenticate(self, request: Request) -> tuple[Player, Token] | tuple[AnonymousUser, NotAuthenticated] | None:
        try:
            token = _token_in(request.META.get("HTTP_AUTHORIZATION", ""))
        except NotAuthenticated as refusal:
            return AnonymousUser(), refusal
        return None if token is None else (token.player, token)


def _token_in(header: str) -> Token | None:
    match header.split():
        case []:
            return None
        case [scheme, secret] if scheme.lower() == "bearer":
            return accounts.find_token(secret)
    raise NotAuthenticated("The Authorization header must read: Bearer <token>.")


class Caller(NamedTuple):
    """Whom limits count a request against."""

    key: str
    signed_in: bool


def caller_of(request: Request) -> Caller:
    """The account whose token was sent, whatever its scopes. Without a good token, the IP address."""
    if isinstance(token := request.auth, Token):
        return Caller(f"player:{token.player_id}", signed_in=True)
    return Caller(f"address:{address_of(request)}", signed_in=False)


def token_id_of(request: Request) -> int | None:
    return request.auth.id if isinstance(request.auth, Token) else None


def optional_player(request: Request, scope: Token.Scope) -> Player | None:
    """The caller, or None without a token. A token that is sent must be good and have the scope."""
    token = request.auth
    if isinstance(token, NotAuthenticated):
        raise token
    if not isinstance(token, Token):
        return None
    if scope not in token.scopes:
        raise MissingScope(f"This needs a token with the scope '{scope}'.")
    return token.player


def required_player(request: Request, scope: Token.Scope) -> Player:
    if (player := optional_player(request, scope)) is None:
        raise NotAuthenticated("This needs the header Authorization: Bearer <token>.")
    return player
