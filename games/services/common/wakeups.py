"""Tells long polls and streams that something has changed, so that they read the database again.

A wake-up carries only a topic, which names a game, an inbox or a token. A lost one only makes an answer late:
see `topic_versions`.
"""

import logging
from collections.abc import Callable
from functools import partial
from uuid import UUID

import redis
from django.conf import settings
from django.db import transaction

from games.services.common import redis_client

logger = logging.getLogger(__name__)

# The kinds of topic.
GAME, INBOX, TOKEN = "game", "inbox", "token"

# This process's listeners, which are called in the thread that made the change. Other processes are told by Redis.
listeners: set[Callable[[str], None]] = set()


def channel(redis_url: str) -> str:
    # Channels are shared by all databases of a Redis server, so the database's number keeps installations apart.
    return f"dominion:wakeups:{redis_client.connections(redis_url).connection_kwargs.get('db', 0)}"


def game_topic(game_id: UUID) -> str:
    return f"{GAME}:{game_id}"


def inbox_topic(player_id: int) -> str:
    return f"{INBOX}:{player_id}"


def token_topic(token_id: int) -> str:
    """Woken when the token stops working."""
    return f"{TOKEN}:{token_id}"


def after_commit(topic: str) -> None:
    transaction.on_commit(partial(announce, topic), robust=True)


def announce(topic: str) -> None:
    for listener in tuple(listeners):
        listener(topic)
    if settings.REDIS_URL:
        try:
            redis_client.client(settings.REDIS_URL).publish(channel(settings.REDIS_URL), topic)
        except redis.RedisError as error:
            logger.warning("Could not publish a wake-up: %s", error)
