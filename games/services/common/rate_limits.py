"""How often something may be done.

The counts are kept in Redis, so that all processes share them. Without Redis, or while it is down, each process
counts for itself. An "address" here is the client's IP address.
"""

import logging
import time
from functools import cache
from hashlib import sha256
from math import ceil
from typing import NamedTuple

import redis
from django.conf import settings
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage, RedisStorage, Storage
from limits.strategies import FixedWindowRateLimiter

from games.services.common import redis_client
from games.services.common.errors import RateLimited

logger = logging.getLogger(__name__)

# After a failure Redis is left alone for this long, so that its timeouts do not slow every request.
PAUSE_SECONDS = 2.0


class Rate(NamedTuple):
    """A limit. `what` names it in the refusal, and is also part of the key under which it is counted."""

    what: str
    most: RateLimitItem


ACCOUNT_REQUESTS = Rate("requests of an account", parse("30000 per minute"))
STRANGER_REQUESTS = Rate("requests without a token from an address", parse("3000 per minute"))
SIGN_UPS = Rate("sign-ups from an address", parse("30 per hour"))
TRIES_FROM_ADDRESS = Rate("password tries from an address", parse("100 per 10 minutes"))
TRIES_OF_NAME_FROM_ADDRESS = Rate("wrong passwords for a name from an address", parse("10 per 30 minutes"))
# These three apply to addresses from which the account has never signed in. See `sign_in.count_try`.
FIRST_TRIES = Rate("tries for a name from an address that count as its first", parse("2 per hour"))
FIRST_TRIES_OF_NAME = Rate("wrong passwords for a name from new addresses", parse("100 per hour"))
LATER_TRIES_OF_NAME = Rate("wrong passwords for a name", parse("100 per hour"))
MAIL_FROM_ADDRESS = Rate("mails asked for from an address", parse("30 per hour"))
CONFIRMATIONS = Rate("confirmation mails to one mailbox", parse("5 per hour"))
RESETS = Rate("reset mails to one mailbox", parse("5 per hour"))
INVITATION_MAIL = Rate("invitations mailed to a player", parse("20 per hour"))
NEW_TOURNAMENTS = Rate("new tournaments of an account", parse("60 per hour"))
ANALYSES = Rate("analyses for an account", parse("100 per day"))
OPENED_RECORDS = Rate("records opened by an account", parse("60 per hour"))
EXTENSIONS = Rate("extensions by an account in one game", parse("60 per hour"))


class Counts:
    """Counts in Redis, or in memory when Redis cannot be reached."""

    def __init__(self, redis_url: str) -> None:
        self._in_memory = MemoryStorage()
        self._in_redis = RedisStorage(redis_url, redis_client.connections(redis_url)) if redis_url else None
        self._paused_until = 0.0

    def hit(self, rate: Rate, who: str) -> float | None:
        """Count one. Past the limit, return the time at which it is lifted."""
        if self._in_redis is not None and time.monotonic() >= self._paused_until:
            try:
                return _hit(self._in_redis, rate, who)
            except redis.RedisError as error:
                self._pause(error)
        return _hit(self._in_memory, rate, who)

    def clear(self, rate: Rate, who: str) -> None:
        FixedWindowRateLimiter(self._in_memory).clear(rate.most, _key(rate, who))
        if self._in_redis is not None and time.monotonic() >= self._paused_until:
            try:
                FixedWindowRateLimiter(self._in_redis).clear(rate.most, _key(rate, who))
            except redis.RedisError as error:
                self._pause(error)

    def _pause(self, error: Exception) -> None:
        logger.warning("Rates are counted in this process until Redis is back: %s", error)
        self._paused_until = time.monotonic() + PAUSE_SECONDS


def _hit(storage: Storage, rate: Rate, who: str) -> float | None:
    limiter, key = FixedWindowRateLimiter(storage), _key(rate, who)
    if limiter.hit(rate.most, key):
        return None
    lifted_at = limiter.get_window_stats(rate.most, key).reset_time
    if lifted_at > time.time() + rate.most.get_expiry() + 1:
        # The window began in what is now the future: the machine's clock has been set back.
        limiter.clear(rate.most, key)
        return None
    return lifted_at


def _key(rate: Rate, who: str) -> str:
    # Hashed, because `who` may be a user name, and people sometimes type their password into that field.
    return sha256(f"{rate.what}/{who}".encode(errors="replace")).hexdigest()[:32]


@cache
def counts(redis_url: str) -> Counts:
    return Counts(redis_url)


def allows(rate: Rate, who: str) -> bool:
    """Count one use, and return whether it is within the limit."""
    return not settings.RATE_LIMITS or counts(settings.REDIS_URL).hit(rate, who) is None


def spend(rate: Rate, who: str) -> None:
    """Count one use, and refuse it if it is past the limit."""
    if settings.RATE_LIMITS and (lifted_at := counts(settings.REDIS_URL).hit(rate, who)) is not None:
        seconds = max(1, ceil(lifted_at - time.time()))
        raise RateLimited(f"Too many {rate.what}: the limit is {rate.most}. Try again in {seconds} seconds.", seconds)


def forget(rate: Rate, who: str) -> None:
    """Set the count back to zero."""
    if settings.RATE_LIMITS:
        counts(settings.REDIS_URL).clear(rate, who)
