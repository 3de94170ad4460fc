"""Signing up, changing an account, and its tokens."""

import secrets
from collections.abc import Collection
from difflib import get_close_matches
from hashlib import sha256
from typing import Any

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from bots import BOTS
from engine import InvalidInput
from engine.names import quote, to_id
from games.models import Player, Token
from games.models.player import validate_not_a_bot
from games.services.accounts import sign_in, standing_orders
from games.services.common import access, quotas, rate_limits, wakeups
from games.services.common.errors import NotAuthenticated, NotFound
from games.services.notifications import mail

# For the hint after a misspelt name: so many names with the same beginning are compared with it.
NAMES_COMPARED = 1000
LETTERS_THAT_MUST_MATCH = 2


def _check_name(username: str) -> None:
    try:
        validate_not_a_bot(username)
    except ValidationError as error:
        raise InvalidInput("username", "unique", error.messages[0]) from None
    if Player.objects.named(username).exists():
        raise _taken(username)


def _taken(username: str) -> InvalidInput:
    return InvalidInput("username", "unique", f"The user name {username} is taken.")


def sign_up(username: str, password: str, address: str, email: str = "") -> tuple[Player, str]:
    """Make an account, and return it with the secret of its first token. `address` is the client's IP address."""
    # A name that is taken does not use up the client's sign-ups.
    _check_name(username)
    rate_limits.spend(rate_limits.SIGN_UPS, address)
    if email:
        mail.count_request(address, email, rate_limits.CONFIRMATIONS)
    player = Player(username=username, email=email)
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    player.set_password(password)
    try:
        with transaction.atomic():
            player.save()
            sign_in.note_success(address, username)
            if email:
                mail.queue_confirmation(player)
            return player, issue_token(player, "sign-up")[1]
    except IntegrityError:
        raise _taken(username) from None


def named(username: str) -> Player:
    """The player whom a URL names."""
    if (player := Player.objects.named(username).first()) is None:
        raise NotFound(f"There is no player called {quote(username)}.")
    return player


def look_up(username: str, field: str) -> Player:
    """The player whom a request names in its `field`. The error for an unknown name suggests a similar one."""
    if player := Player.objects.named(username).filter(is_active=True).first():
        return player
    raise InvalidInput(field, "unknown_name", f"There is no player called {quote(username)}.{_hint_for(username)}")


def _hint_for(unknown_name: str) -> str:
    if to_id(unknown_name) in BOTS:
        return " That is a bot, whose seat has the kind 'bot'."
    candidates = Player.objects.filter(is_active=True, username__istartswith=unknown_name[:LETTERS_THAT_MUST_MATCH])
    closest = get_close_matches(unknown_name, candidates.values_list("username", flat=True)[:NAMES_COMPARED], n=1)
    return f" Did you mean {closest[0]!r}?" if closest else ""


def update(
    player: Player,
    address: str,
    email: str | None = None,
    orders: dict[str, Any] | None = None,
    mail_settings: dict[str, bool] | None = None,
    bot: bool | None = None,
) -> Player:
    """Change what is given, and leave the rest. `address` is the client's IP address."""
    if email and email != player.email:
        mail.count_request(address, email, rate_limits.CONFIRMATIONS)
    with transaction.atomic():
        player = access.lock_caller(player)
        if bot is not None:
            player.bot = bot
        if orders:
            player.orders = standing_orders.amended(player, orders)
        if mail_settings:
            wishes = mail.settings_of(player) | mail_settings
            player.muted = [notice for notice, wanted in wishes.items() if not wanted]
        if email is not None and email != player.email:
            player.email, player.confirmed_email = email, ""
            if email:
                mail.queue_confirmation(player)
        player.save(update_fields=["bot", "orders", "muted", "email", "confirmed_email"])
    return player


@transaction.atomic
def issue_token(
    player: Player, name: str = "", scopes: Collection[str] = Token.Scope.values, *, by_password: bool = False
) -> tuple[Token, str]:
    """Make a token, and return it with its secret, which nobody can look up later."""
    player = access.lock_caller(player)
    if by_password:
        quotas.revoke_tokens_over_limit(player)
    else:
        quotas.check_tokens(player)
    secret = f"dom_{secrets.token_urlsafe(32)}"
    granted = [scope for scope in Token.Scope.values if scope in scopes]
    return Token.objects.create(player=player, name=name, scopes=granted, digest=_digest(secret)), secret


def find_token(secret: str) -> Token:
    try:
        token = Token.objects.select_related("player").get(digest=_digest(secret))
    except Token.DoesNotExist:
        raise NotAuthenticated("The token is unknown or has been revoked.") from None
    if not token.player.is_active:
        raise NotAuthenticated("The account is suspended.")
    return token


def revoke_token(player: Player, token_id: int) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound("You have no token with that id.")


@receiver(post_delete, sender=Token)
def _end_streams_of(instance: Token, **details: object) -> None:
    """Django calls this for every token that is deleted, whether by a service or in the admin."""
    wakeups.after_commit(wakeups.token_topic(instance.id))


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
