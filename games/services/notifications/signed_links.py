"""The tokens in mailed links. They are signed with the server's secret key, so none has to be stored."""

from datetime import timedelta

from django.contrib.auth.tokens import default_token_generator
from django.core import signing
from django.utils.crypto import salted_hmac

from engine import InvalidInput
from games.models import Player

CONFIRMATION_LIFE = timedelta(days=7)


def confirmation_token(player: Player) -> str:
    return signing.dumps([player.id, _address_digest(player)], salt="confirm")


def confirming_player(token: str) -> Player:
    """The player whose present address the token was sent to."""
    player_id, digest = _read(token, "confirm", CONFIRMATION_LIFE)
    player = _player(player_id)
    if digest != _address_digest(player):
        raise _invalid()
    return player


def reset_token(player: Player) -> str:
    return signing.dumps([player.id, default_token_generator.make_token(player)], salt="reset")


def resetting_player(token: str) -> Player:
    """A token is good for `PASSWORD_RESET_TIMEOUT`, and only until the password or the address changes."""
    player_id, proof = _read(token, "reset")
    player = _player(player_id)
    if not default_token_generator.check_token(player, proof):
        raise _invalid()
    return player


def unsubscribe_token(player: Player) -> str:
    return signing.dumps([player.id, ""], salt="unsubscribe")


def unsubscribing_player(token: str) -> Player:
    return _player(_read(token, "unsubscribe")[0])


def _address_digest(player: Player) -> str:
    # Not the address itself, because a signed token can be read by whoever sees the link.
    return salted_hmac("address", player.email, algorithm="sha256").hexdigest()[:24]


def _read(token: str, purpose: str, life: timedelta | None = None) -> tuple[int, str]:
    try:
        player_id, proof = signing.loads(token, salt=purpose, max_age=life)
    except signing.BadSignature:
        raise _invalid() from None
    return player_id, proof


def _player(player_id: int) -> Player:
    if (player := Player.objects.filter(id=player_id, is_active=True).first()) is None:
        raise _invalid()
    return player


def _invalid() -> InvalidInput:
    return InvalidInput("token", "invalid", "The link is incomplete, has expired or has been used. Ask for a new one.")
