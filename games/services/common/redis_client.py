"""The connection to Redis for what may be lost: wake-ups and counts. Nothing waits long for it."""

from functools import cache

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry


@cache
def connections(url: str) -> redis.ConnectionPool:
    # The one retry replaces a pooled connection that a restart of Redis has closed, or a failover made useless.
    retry = Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError, redis.ReadOnlyError))
    timeout = settings.REDIS_TIMEOUT
    return redis.ConnectionPool.from_url(url, socket_timeout=timeout, socket_connect_timeout=timeout, retry=retry)


@cache
def client(url: str) -> redis.Redis:
    return redis.Redis(connection_pool=connections(url))


def is_up(url: str) -> bool:
    """A replica, or a Redis that is out of memory, answers but takes no tasks. So this writes."""
    try:
        return bool(client(url).set("dominion:probe", "", ex=1))
    except redis.RedisError:
        return False
