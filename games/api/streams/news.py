"""Reads the news for all streams of one topic at once."""

from collections.abc import Collection
from uuid import UUID

from games.api.streams import game_updates
from games.api.streams.messages import MESSAGE_END, News, Progress, Reader, message_start, to_json
from games.services.common import topic_versions
from games.services.notifications import inbox


def read(readers: Collection[Reader]) -> dict[Reader, News]:
    """The readers must all have the same topic. One that has lost its access is left out of the answer."""
    subscription = next(iter(readers)).subscription
    if subscription.game_id is not None:
        news = game_updates.read(UUID(subscription.game_id), readers)
    else:
        assert subscription.player_id is not None
        news = _read_inbox(subscription.player_id, readers)
    # The tokens are checked last, so that nothing is sent which has happened after one was revoked.
    valid = topic_versions.valid_tokens({token for reader in news if (token := reader.subscription.token_id)})
    allowed = {None, *valid}
    return {reader: its_news for reader, its_news in news.items() if reader.subscription.token_id in allowed}


def _read_inbox(player_id: int, readers: Collection[Reader]) -> dict[Reader, News]:
    version = topic_versions.of_inbox(player_id)
    starts = {reader.progress.after for reader in readers}
    news_by_start = {after: _items_after(player_id, after, version) for after in starts}
    return {reader: news_by_start[reader.progress.after] for reader in readers}


def _items_after(player_id: int, after: int, version: str) -> News:
    items = inbox.items_after(player_id, after)
    text = b"".join(message_start("item", item.seq) + to_json(item.to_json()) + MESSAGE_END for item in items)
    progress = Progress(items[-1].seq if items else after)
    return News(text, progress, version, more_is_waiting=len(items) == inbox.ITEMS_PER_PAGE)
