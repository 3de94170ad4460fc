"""Tells waiting readers to look again. A wake-up is only a hint: losing one delays a reader, no more."""

import logging
from collections.abc import Callable
from functools import cache, partial
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

CHANNEL = "dominion:wakeups"

# Called with each topic, in the thread that committed. Other processes hear of it through Redis.
listeners: set[Callable[[str], None]] = set()


def game_topic(game_id: UUID) -> str:
    return f"game:{game_id}"


def inbox_topic(player_id: int) -> str:
    return f"inbox:{player_id}"


def after_commit(topic: str) -> None:
    transaction.on_commit(partial(announce, topic), robust=True)


def announce(topic: str) -> None:
    for listener in tuple(listeners):
        listener(topic)
    if settings.REDIS_URL:
        try:
            _publisher(settings.REDIS_URL).publish(CHANNEL, topic)
        except redis.RedisError as error:
            logger.warning("Could not publish a wake-up: %s", error)


@cache
def _publisher(url: str) -> redis.Redis:
    # The one retry replaces a pooled connection that a restart of Redis has closed.
    retry = Retry(NoBackoff(), 1, supported_errors=(redis.ConnectionError,))
    timeout = settings.REDIS_TIMEOUT
    return redis.Redis.from_url(url, socket_timeout=timeout, socket_connect_timeout=timeout, retry=retry)
