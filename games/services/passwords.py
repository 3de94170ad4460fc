"""Changing a password. Whoever knew the old one may have made tokens, so all of them go."""

from django.contrib.auth.hashers import make_password
from django.db import transaction

from engine import InvalidInput
from games.models import Player
from games.services import access, accounts, links, rates

MAX_LENGTH = 1024


def change(player: Player, current_password: str, new_password: str, address: str) -> str:
    """Return the secret of a new token, in place of the caller's."""
    rates.try_password(address, player.username)
    if not player.check_password(current_password):
        raise InvalidInput("current_password", "invalid", "That is not your password.")
    rates.forgive_tries(address, player.username)
    return accounts.issue_token(_replace(player, new_password), "password change")[1]


def reset(token: str, new_password: str, address: str) -> None:
    rates.forgive_tries(address, _replace(links.resetting_player(token), new_password).username)


def _replace(player: Player, password: str) -> Player:
    # Hashing is slow on purpose, so it is done before the transaction takes SQLite's one write lock.
    hashed = make_password(password)
    with transaction.atomic():
        player = access.lock_caller(player)
        player.password = hashed
        player.save(update_fields=["password"])
        player.tokens.all().delete()
    return player
