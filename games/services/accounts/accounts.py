"""Players and their tokens."""

import secrets
from collections.abc import Collection
from difflib import get_close_matches
from hashlib import sha256
from typing import Any

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from bots import BOTS
from engine import InvalidInput
from engine.names import quote, to_id
from games.models import Player, Token
from games.models.player import validate_not_a_bot
from games.models.statements import Select
from games.services.accounts import sign_in, standing_orders
from games.services.common import access, quotas
from games.services.common.errors import NotAuthenticated, NotFound
from games.services.notifications import mail

_TOKEN = Select(Token, "digest", related="player")


def check_name(username: str) -> None:
    try:
        validate_not_a_bot(username)
    except ValidationError as error:
        raise InvalidInput("username", "unique", error.messages[0]) from None
    if Player.objects.named(username).exists():
        raise _taken(username)


def _taken(username: str) -> InvalidInput:
    return InvalidInput("username", "unique", f"The user name {username} is taken.")


def sign_up(username: str, password: str, address: str, email: str = "") -> tuple[Player, str]:
    """Make an account whose name has passed `check_name`, and return it with the secret of its first token."""
    player = Player(username=username, email=email)
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    player.set_password(password)
    try:
        with transaction.atomic():
            player.save()
            sign_in.note_success(address, username)
            if email:
                mail.ask_to_confirm(player)
            return player, issue_token(player, "sign-up")[1]
    except IntegrityError:
        raise _taken(username) from None


def look_up(username: str, field: str) -> Player:
    """The player whom someone names in a request's `field`."""
    active = Player.objects.filter(is_active=True)
    if player := Player.objects.named(username).filter(is_active=True).first():
        return player
    alike = active.filter(username__istartswith=username[:2]).values_list("username", flat=True)[:1000]
    hint = "".join(f" Did you mean {name!r}?" for name in get_close_matches(username, alike, n=1))
    if to_id(username) in BOTS:
        hint = " That is a bot, whose seat has the kind 'bot'."
    raise InvalidInput(field, "unknown_name", f"There is no player called {quote(username)}.{hint}")


@transaction.atomic
def update(
    player: Player,
    email: str | None = None,
    orders: dict[str, Any] | None = None,
    mail_settings: dict[str, bool] | None = None,
) -> Player:
    """Change what is given, and leave the rest."""
    player = access.lock_caller(player)
    if orders:
        player.orders = standing_orders.amended(player, orders)
    if mail_settings:
        player.muted = [notice for notice, wanted in (mail.settings_of(player) | mail_settings).items() if not wanted]
    if email is not None and email != player.email:
        player.email, player.confirmed_email = email, ""
        if email:
            mail.ask_to_confirm(player)
    player.save(update_fields=["orders", "muted", "email", "confirmed_email"])
    return player


@transaction.atomic
def issue_token(
    player: Player, name: str = "", scopes: Collection[str] = Token.Scope.values, *, by_password: bool = False
) -> tuple[Token, str]:
    """Make a token, and return it with its secret, which nobody can look up later."""
    (quotas.free_spare_token if by_password else quotas.check_tokens)(access.lock_caller(player))
    secret = f"dom_{secrets.token_urlsafe(32)}"
    granted = [scope for scope in Token.Scope.values if scope in scopes]
    return Token.objects.create(player=player, name=name, scopes=granted, digest=_digest(secret)), secret


def find_token(secret: str) -> Token:
    for token in _TOKEN(_digest(secret)):
        if not token.player.is_active:
            raise NotAuthenticated("The account is suspended.")
        return token
    raise NotAuthenticated("The token is unknown or has been revoked.")


def revoke_token(player: Player, token_id: int) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound("You have no token with that id.")


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
