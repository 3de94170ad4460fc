"""A player's inbox: the news from their games and tournaments. Each item is also passed to webhooks and mail."""

from collections.abc import Iterable

from games.models import Game, Inbox, InboxItem, Player, Tournament
from games.models.notifications import Notice
from games.services.common import access, wakeups
from games.services.notifications import mail, webhook_delivery

ITEMS_PER_PAGE = 1000


def notify(game: Game, notice: Notice, players: Iterable[Player], by: Player | None = None, reason: str = "") -> None:
    """Add an item about a game to each player's inbox, in the caller's transaction."""
    _add_items(players, type=notice, game=game, by=by, reason=reason)


def notify_of_tournament(
    tournament: Tournament, notice: Notice, players: Iterable[Player], by: Player | None = None
) -> None:
    _add_items(players, type=notice, tournament=tournament, round=tournament.round or None, by=by)


def _add_items(players: Iterable[Player], **news: object) -> None:
    # The players stay locked until the commit. So items become visible in the order of their numbers, and a reader
    # who asks for those after the last one that it saw misses none.
    readers = [player for player in access.lock_players(players) if not player.deleted_at]
    last_seqs = dict(Inbox.objects.filter(player__in=readers).values_list("player", "last_seq"))
    items = [InboxItem(player=player, seq=last_seqs.get(player.id, 0) + 1, **news) for player in readers]
    inboxes = [Inbox(player=item.player, last_seq=item.seq) for item in items]
    Inbox.objects.bulk_create(inboxes, update_conflicts=True, unique_fields=["player"], update_fields=["last_seq"])
    InboxItem.objects.bulk_create(items)
    webhook_delivery.queue(items)
    for item in items:
        mail.queue_notice(item)
        wakeups.after_commit(wakeups.inbox_topic(item.player_id))


def items_after(player_id: int, after: int) -> list[InboxItem]:
    items = InboxItem.objects.filter(player=player_id, seq__gt=after).select_related("player", "by")
    return list(items.order_by("seq")[:ITEMS_PER_PAGE])
