"""Keeps a bot account `online` for as long as it has a stream of its inbox open in this process."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from django.db import Error

from config.database import connections
from config.server.streams import Streams
from games.services.accounts import bot_accounts
from games.services.common.topic_versions import in_batches

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_NOTES = 45.0


@asynccontextmanager
async def keeping_online(streams: Streams) -> AsyncIterator[None]:
    thread = ThreadPoolExecutor(1, "online-bots")

    async def keep_noting() -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_NOTES)
            await asyncio.get_running_loop().run_in_executor(thread, _note_waiting, streams)

    task = asyncio.create_task(keep_noting())
    try:
        yield
    finally:
        task.cancel()
        thread.shutdown(wait=False)


def _note_waiting(streams: Streams) -> None:
    player_ids = {subscription.player_id for subscription in streams.subscriptions if subscription.game_id is None}
    try:
        connections.close_if_broken()
        for batch in in_batches(player_ids):
            for bot in bot_accounts.select(only_online=False).filter(id__in=batch):
                bot_accounts.note_waiting(bot)
    except Error as error:
        logger.warning("Could not note which bot accounts are online: %s", error)
