"""The *version* of a topic is a word that changes whenever the topic has news.

A web process compares the versions that its waiting clients have seen with those in the database. That finds any
change whose wake-up was lost, at the cost of a few queries for all clients together.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import Any

from games.models import Game, Heartbeat, Inbox, Token
from games.services.common import wakeups

IDS_PER_QUERY = 1000
# A token has only this version. Once it is revoked, or its account suspended, it has none.
VALID_TOKEN = "valid"
EMPTY_INBOX = "0"


def of_game(changed_at: datetime) -> str:
    # Not the cursor, which stays as it is when a seat makes a private choice.
    return str(changed_at.timestamp())


def of_inbox(player_id: int) -> str:
    """Read this before the items, so that it is never newer than they are."""
    last_seq = Inbox.objects.filter(player=player_id).values_list("last_seq", flat=True).first()
    return EMPTY_INBOX if last_seq is None else str(last_seq)


def valid_tokens(token_ids: Collection[int | str]) -> set[int]:
    usable = Token.objects.filter(player__is_active=True).values_list("id", flat=True)
    return {token_id for batch in in_batches(token_ids) for token_id in usable.filter(id__in=batch)}


def read(topics: Collection[str]) -> dict[str, str]:
    """The present version of each of those topics that has one."""
    ids = defaultdict(list)
    for topic in topics:
        kind, _, row_id = topic.partition(":")
        ids[kind].append(row_id)
    versions = {wakeups.token_topic(token_id): VALID_TOKEN for token_id in valid_tokens(ids[wakeups.TOKEN])}
    for batch in in_batches(ids[wakeups.GAME]):
        games = Game.objects.filter(id__in=batch).values_list("id", "changed_at")
        versions |= {wakeups.game_topic(game_id): of_game(changed_at) for game_id, changed_at in games}
    for batch in in_batches(ids[wakeups.INBOX]):
        # An inbox gets its row with its first item.
        versions |= {wakeups.inbox_topic(player_id): EMPTY_INBOX for player_id in batch}
        inboxes = Inbox.objects.filter(player__in=batch).values_list("player", "last_seq")
        versions |= {wakeups.inbox_topic(player_id): str(last_seq) for player_id, last_seq in inboxes}
    return versions


def downtime() -> timedelta | None:
    """The length of all outages so far. When it changes, every deadline moves, though no game's version does."""
    return Heartbeat.objects.filter(part=Heartbeat.Part.WEB).values_list("downtime", flat=True).first()


def in_batches(ids: Collection[Any]) -> Iterator[list[Any]]:
    listed = list(ids)
    for start in range(0, len(listed), IDS_PER_QUERY):
        yield listed[start : start + IDS_PER_QUERY]
