"""One feed for all of a player's games. Webhooks and mail follow from its items."""

from collections.abc import Iterable

from games.models import Game, Inbox, InboxItem, Player, statements
from games.models.notifications import Notice
from games.services.common import access, wakeups
from games.services.notifications import mail, webhook_delivery

ITEMS_A_PAGE = 1000

_INBOX = statements.Select(Inbox, "player")


def notify(game: Game, notice: Notice, players: Iterable[Player], by: Player | None = None) -> None:
    """Add an item to each player's inbox, in the caller's transaction."""
    # The number is taken under a lock that is held until the commit, so a reader never sees a later one first.
    for player in access.lock_players(players):
        if player.deleted_at:
            continue
        (inbox,) = _INBOX(player.id) or [Inbox.objects.create(player=player)]
        inbox.last_seq += 1
        statements.update(inbox, ("last_seq",))
        item = InboxItem(player=player, seq=inbox.last_seq, type=notice, game=game, by=by)
        statements.insert(item)
        webhook_delivery.queue(item)
        mail.queue_notice(item)
        wakeups.after_commit(wakeups.inbox_topic(player.id))


def items_after(player: Player, after: int) -> list[InboxItem]:
    return list(player.inbox.filter(seq__gt=after).select_related("by").order_by("seq")[:ITEMS_A_PAGE])
