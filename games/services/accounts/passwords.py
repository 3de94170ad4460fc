"""Changing a password."""

from django.contrib.auth.hashers import make_password
from django.db import transaction

from engine import InvalidInput
from games.models import Player
from games.services.accounts import accounts, sign_in
from games.services.common import access
from games.services.notifications import signed_links, webhooks

MAX_LENGTH = 1024


def change(player: Player, current_password: str, new_password: str, address: str) -> str:
    """Return the secret of a new token, in place of the caller's."""
    sign_in.count_try(address, player.username)
    if not player.check_password(current_password):
        raise InvalidInput("current_password", "invalid", "That is not your password.")
    player = _replace(player, new_password)
    sign_in.note_success(address, player.username)
    return accounts.issue_token(player, "password change")[1]


def reset(token: str, new_password: str, address: str) -> None:
    sign_in.note_success(address, _replace(signed_links.resetting_player(token), new_password).username)


def _replace(player: Player, password: str) -> Player:
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    hashed = make_password(password)
    with transaction.atomic():
        player = access.lock_caller(player)
        player.password = hashed
        player.save(update_fields=["password"])
        shut_others_out(player)
    return player


@transaction.atomic
def shut_others_out(player: Player) -> None:
    """After a new password. Whoever knew the old one may have made tokens and webhooks, and has signed in."""
    access.lock_players([player])
    player.tokens.all().delete()
    webhooks.pause_all(player)
    Player.objects.filter(id=player.id).update(known_addresses=[])


class ShutOthersOut:
    """Listed among the password validators, which Django tells of a change by the admin or by `changepassword`."""

    def validate(self, password: str, user: Player | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return "A new password revokes the account's tokens, and pauses its webhooks."

    def password_changed(self, password: str, user: Player) -> None:
        shut_others_out(user)
