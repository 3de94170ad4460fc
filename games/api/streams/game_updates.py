"""The `update` messages of a game's streams. The game is rendered once for each different view of it."""

from collections import defaultdict
from collections.abc import Collection
from functools import partial
from hashlib import sha256
from typing import Any
from uuid import UUID

from games import models
from games.api.serializers.base import serialize
from games.api.serializers.games import Game
from games.api.serializers.history import Event
from games.api.streams.messages import MESSAGE_END, News, Progress, Reader, message_start, to_json
from games.api.streams.subscriptions import Subscription
from games.models import Player
from games.services.common import access, topic_versions
from games.services.common.access import Viewpoint
from games.services.common.errors import Refusal
from games.services.play import halting, history

# A player with a part in the game, and the seat that they have asked for.
Audience = tuple[Player | None, int | None]
# Everybody else sees the same, with a token or without.
WATCHERS: Audience = (None, None)


def read(game_id: UUID, readers: Collection[Reader]) -> dict[Reader, News]:
    """The next update for each reader that may still see the game."""
    if (game := access.find_game(game_id)) is None:
        return {}
    people = {player.id: player for player in game.people}
    audiences: dict[Audience, list[Reader]] = defaultdict(list)
    for reader in readers:
        if audience := _audience_of(reader.subscription, game, people):
            audiences[audience].append(reader)
    news: dict[Reader, News] = {}
    for (player, seat), members in audiences.items():
        viewpoint = halting.halt_if_damaged(Viewpoint(game, player, seat))
        shown = serialize(Game, viewpoint)
        progresses = {reader.progress for reader in members}
        updates = {progress: _update(viewpoint, shown, progress) for progress in progresses}
        news |= {reader: updates[reader.progress] for reader in members}
    return news


def _audience_of(subscription: Subscription, game: models.Game, people: dict[int, Player]) -> Audience | None:
    """None if the caller may no longer see the game, or no longer has the seat."""
    player_id, seat = subscription.player_id, subscription.requested_seat
    if game.public and player_id not in people and seat is None:
        return WATCHERS
    # Of a player who has no part in the game, the check needs only the id.
    player = None if player_id is None else people.get(player_id) or Player(id=player_id)
    try:
        access.require_visible(game, player, seat, as_guest=subscription.has_invite_code and not game.has_started)
    except Refusal:
        return None
    return (player, seat) if player_id in people else WATCHERS


def _update(viewpoint: Viewpoint, shown: dict[str, Any], before: Progress) -> News:
    game = viewpoint.game
    progress, version = Progress(game.cursor, _digest(shown)), topic_versions.of_game(game.changed_at)
    if progress == before:
        # Even a message with nothing new in it would give away that another seat has made a private choice.
        return News(b"", progress, version)
    # One message has all the events, however many, so that its id is always the game's cursor.
    starts = range(before.after, game.cursor, history.EVENTS_PER_PAGE) or [game.cursor]
    first_part, *further_parts = [partial(_page_of_events, viewpoint, after) for after in starts]
    text = message_start("update", game.cursor) + b'{"game":' + to_json(shown) + b',"events":[' + first_part()
    return News(text, progress, version, further_parts, is_last=game.closed)


def _page_of_events(viewpoint: Viewpoint, after: int) -> bytes:
    """A stretch of the message's list of events. The last one also ends the message."""
    events = [serialize(Event, event) for event in history.events_seen(viewpoint, after)]
    without_brackets = to_json(events)[1:-1]
    is_last_page = after + history.EVENTS_PER_PAGE >= viewpoint.game.cursor
    return without_brackets + (b"]}" + MESSAGE_END if is_last_page else b",")


def _digest(shown: dict[str, Any]) -> bytes:
    """It leaves out the time banks, which run down by themselves. That does not count as a change."""
    seats = [seat | {"time_bank": None} for seat in shown["seats"]]
    return sha256(to_json(shown | {"seats": seats})).digest()
