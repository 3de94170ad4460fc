"""A player's webhooks. `deliveries` posts to them."""

import base64
import secrets

from django.db import transaction

from engine import InvalidInput
from games.models import Player, Webhook
from games.services import access, outbound, quotas
from games.services.errors import NotFound


@transaction.atomic
def add(player: Player, url: str) -> Webhook:
    try:
        outbound.read_url(url)
    except outbound.Unreachable as error:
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
