"""Adding, removing, pausing and resuming a player's webhooks. `webhook_delivery` posts to them."""

import base64
import secrets

from django.db import transaction

from engine import InvalidInput
from games.models import Delivery, Player, Webhook
from games.services.common import access, quotas
from games.services.common.errors import NotFound
from games.services.notifications import retries, safe_http


@transaction.atomic
def add(player: Player, url: str) -> Webhook:
    try:
        safe_http.read_url(url)
    except safe_http.Unreachable as error:
        raise InvalidInput("url", "invalid", str(error)) from None
    secret = f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"
    quotas.check_webhooks(access.lock_caller(player))
    return player.webhooks.create(url=url, secret=secret)


@transaction.atomic
def remove(player: Player, webhook_id: int) -> None:
    # Locked, so that no move is queueing a delivery for it at this moment.
    deleted, _ = access.lock_caller(player).webhooks.filter(id=webhook_id).delete()
    if not deleted:
        raise NotFound("You have no webhook with that id.")


def pause_all(player: Player) -> None:
    """Pause a locked player's webhooks until the player resumes them.

    Those that failures have switched off are paused too, because an admin could otherwise switch them on again.
    """
    player.webhooks.update(active=False, paused=True)
    retries.give_up(Delivery.objects.filter(webhook__player=player), "The webhook was paused by a new password.")


@transaction.atomic
def resume(player: Player, webhook_id: int) -> Webhook:
    """Switch a webhook on again, whether it was paused or has failed."""
    webhook = access.lock_caller(player).webhooks.filter(id=webhook_id)
    webhook.filter(active=False).update(active=True, paused=False, failing_since=None)
    if (resumed := webhook.first()) is None:
        raise NotFound("You have no webhook with that id.")
    return resumed
