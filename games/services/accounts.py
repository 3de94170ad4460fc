"""Players and their tokens."""

import secrets
from collections.abc import Collection
from hashlib import sha256

from django.contrib.auth import authenticate
from django.db import IntegrityError, transaction

from bots import BOTS
from engine import InvalidInput
from engine.names import to_id
from games.models import Player, Token
from games.services.errors import NotAuthenticated, NotFound


def sign_up(username: str, password: str, email: str = "") -> tuple[Player, str]:
    """Make an account, and return it with the secret of its first token."""
    if to_id(username) in BOTS:
        raise InvalidInput("username", "unique", f"{username} is the name of a bot.")
    player = Player(username=username, email=email)
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    player.set_password(password)
    try:
        with transaction.atomic():
            player.save()
            return player, issue_token(player, "sign-up")[1]
    except IntegrityError:
        raise InvalidInput("username", "unique", f"The user name {username} is taken.") from None


def sign_in(username: str, password: str) -> Player:
    player = authenticate(username=username, password=password)
    if player is None:
        raise NotAuthenticated("The user name or the password is wrong.")
    return player


def issue_token(player: Player, name: str = "", scopes: Collection[str] = Token.Scope.values) -> tuple[Token, str]:
    """Make a token, and return it with its secret, which nobody can look up later."""
    secret = f"dom_{secrets.token_urlsafe(32)}"
    granted = [scope for scope in Token.Scope.values if scope in scopes]
    return Token.objects.create(player=player, name=name, scopes=granted, digest=_digest(secret)), secret


def find_token(secret: str) -> Token:
    try:
        return Token.objects.select_related("player").get(digest=_digest(secret), player__is_active=True)
    except Token.DoesNotExist:
        raise NotAuthenticated("The token is unknown or has been revoked.") from None


def revoke_token(player: Player, token_id: int) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound("You have no token with that id.")


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
