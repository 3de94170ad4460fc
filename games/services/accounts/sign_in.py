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
        # Takes as long as a check, so that the time does not tell which names exist.
        Player().set_password(password)
    if player is None or not player.check_password(password):
        raise NotAuthenticated("The user name or the password is wrong.")
    note_success(address, username)
    if not player.is_active:
        raise NotAuthenticated("The account is suspended.")
    return player


def count_try(address: str, username: str) -> None:
    """Counted before the password is checked, so that many tries at once get no further than tries in a row."""
    name, name_here = _keys(address, username)
    rate_limits.spend(rate_limits.TRIES_FROM_ADDRESS, address)
    rate_limits.spend(rate_limits.TRIES_OF_NAME_FROM_ADDRESS, name_here)
    if _digest(address) in _known_addresses(username):
        return
    # First tries have a limit of their own, which a few addresses cannot use up.
    is_early = rate_limits.allows(rate_limits.FIRST_TRIES, name_here)
    rate_limits.spend(rate_limits.FIRST_TRIES_OF_NAME if is_early else rate_limits.LATER_TRIES_OF_NAME, name)


def note_success(address: str, username: str) -> None:
    """The password was right, or has just been set."""
    name, name_here = _keys(address, username)
    for rate in (rate_limits.TRIES_OF_NAME_FROM_ADDRESS, rate_limits.FIRST_TRIES):
        rate_limits.forget(rate, name_here)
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
