"""Checking a password, with limits that stop a guesser and do not lock the owner out."""

from django.utils.crypto import salted_hmac

from games.models import Player
from games.services.common import rate_limits
from games.services.common.errors import NotAuthenticated

ADDRESSES_REMEMBERED = 10


def with_password(username: str, password: str, address: str) -> Player:
    count_try(address, username)
    player = Player.objects.named(username).first()
    if player is None:
        # Hash the password anyway, so that the time of the answer does not tell which names exist.
        Player().set_password(password)
    if player is None or not player.check_password(password):
        raise NotAuthenticated("The user name or the password is wrong.")
    note_success(address, username)
    if not player.is_active:
        raise NotAuthenticated("The account is suspended.")
    return player


def count_try(address: str, username: str) -> None:
    """Count a try against the limits. Call this before checking the password, so that simultaneous tries count too.

    The limits on a name do not apply to IP addresses from which it has signed in before, so a guesser elsewhere cannot
    lock its owner out.
    """
    name, name_at_address = _keys(address, username)
    rate_limits.spend(rate_limits.TRIES_FROM_ADDRESS, address)
    rate_limits.spend(rate_limits.TRIES_OF_NAME_FROM_ADDRESS, name_at_address)
    if _digest(address) in _known_addresses(username):
        return
    # An address's first tries are counted apart from its later ones. A guesser with a few addresses uses up only the
    # limit on later tries, and the owner can still sign in from a new device.
    is_first_try = rate_limits.allows(rate_limits.FIRST_TRIES, name_at_address)
    rate_limits.spend(rate_limits.FIRST_TRIES_OF_NAME if is_first_try else rate_limits.LATER_TRIES_OF_NAME, name)


def note_success(address: str, username: str) -> None:
    """The password was right, or has just been set: clear the counts, and remember the address."""
    name, name_at_address = _keys(address, username)
    for rate in (rate_limits.TRIES_OF_NAME_FROM_ADDRESS, rate_limits.FIRST_TRIES):
        rate_limits.forget(rate, name_at_address)
    known = _known_addresses(username)
    if (here := _digest(address)) not in known:
        rate_limits.forget(rate_limits.FIRST_TRIES_OF_NAME, name)
        Player.objects.named(username).update(known_addresses=[here, *known][:ADDRESSES_REMEMBERED])


def _keys(address: str, username: str) -> tuple[str, str]:
    return username.lower(), f"{address}/{username.lower()}"


def _known_addresses(username: str) -> list[str]:
    return Player.objects.named(username).values_list("known_addresses", flat=True).first() or []


def _digest(address: str) -> str:
    return salted_hmac("known address", address, algorithm="sha256").hexdigest()[:16]
