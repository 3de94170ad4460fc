"""The connection to Redis for wake-ups and rate limits. The server works without either, so timeouts are short."""

from functools import cache

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry


@cache
def connections(url: str) -> redis.ConnectionPool:
    # Retry once, because a pooled connection may have been closed by a restart, or lead to what is now a replica.
    retry = Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError, redis.ReadOnlyError))
    timeout = settings.REDIS_TIMEOUT
    return redis.ConnectionPool.from_url(url, socket_timeout=timeout, socket_connect_timeout=timeout, retry=retry)


@cache
def client(url: str) -> redis.Redis:
    return redis.Redis(connection_pool=connections(url))


def is_up(url: str) -> bool:
    """Whether Redis accepts a write. A ping is not enough: a replica or a full Redis answers it, yet takes no tasks."""
    try:
        return bool(client(url).set("dominion:probe", "", ex=1))
    except redis.RedisError:
        return False
