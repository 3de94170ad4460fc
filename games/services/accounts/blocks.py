"""Who has blocked whom. `services.blocking` adds a block, because that also declines invitations."""

from collections.abc import Iterable

from games.models import Block, Player
from games.services.common.errors import Forbidden


def has_blocked(player: Player, other: Player) -> bool:
    return player.blocks.filter(blocked=other).exists()


def check_inviting(host: Player, guests: Iterable[Player]) -> None:
    """Lock the guests first, so that none of them is blocking the host at this very moment."""
    if block := Block.objects.filter(player__in=guests, blocked=host).select_related("player").first():
        raise Forbidden(f"{block.player.name} takes no invitations from you.")


def check_joining(host: Player, guest: Player) -> None:
    if has_blocked(host, guest):
        raise Forbidden(f"{host.name} does not let you join.")
