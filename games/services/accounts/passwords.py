"""Changing and resetting a password."""

from django.contrib.auth.hashers import make_password
from django.db import transaction

from engine import InvalidInput
from games.models import Player
from games.services.accounts import accounts, sign_in
from games.services.common import access
from games.services.notifications import signed_links, webhooks

MAX_LENGTH = 1024


def change(player: Player, current_password: str, new_password: str, address: str) -> str:
    """Set a new password. That revokes all tokens, the caller's too, so the secret of a new one is returned."""
    sign_in.count_try(address, player.username)
    if not player.check_password(current_password):
        raise InvalidInput("current_password", "invalid", "That is not your password.")
    player = _replace(player, new_password)
    sign_in.note_success(address, player.username)
    return accounts.issue_token(player, "password change")[1]


def reset(token: str, new_password: str, address: str) -> None:
    """Set a new password for the player to whom the link with this token was mailed."""
    player = _replace(signed_links.resetting_player(token), new_password)
    sign_in.note_success(address, player.username)


def _replace(player: Player, password: str) -> Player:
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    hashed = make_password(password)
    with transaction.atomic():
        player = access.lock_caller(player)
        player.password = hashed
        player.save(update_fields=["password"])
        revoke_access(player)
    return player


@transaction.atomic
def revoke_access(player: Player) -> None:
    """Shut out whoever knew the old password: revoke all tokens, pause the webhooks, forget the known addresses."""
    access.lock_players([player])
    player.tokens.all().delete()
    webhooks.pause_all(player)
    Player.objects.filter(id=player.id).update(known_addresses=[])


class RevokeAccessOnChange:
    """Calls `revoke_access` when a password is changed in the admin or by `manage.py changepassword`.

    It is listed among the password validators, because those are what Django tells of such a change.
    """

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return "A new password revokes the account's tokens, and pauses its webhooks."

    def password_changed(self, password: str, user: Player) -> None:
        revoke_access(user)
