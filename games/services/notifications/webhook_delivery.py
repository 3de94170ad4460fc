"""Posts inbox items to webhooks, at least once each, signed as Standard Webhooks."""

import json
from datetime import timedelta

import standardwebhooks
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.http import parse_http_date_safe

from games.models import Delivery, InboxItem, Webhook
from games.models.statements import Select
from games.services.common import access, task_queue
from games.services.notifications import retries, safe_http

GONE = 410
OVERLOADED = (429, 502, 503, 504)
LONGEST_REST = 3600
PATIENCE = timedelta(days=1)

_WEBHOOKS_OF = Select(Webhook, "player")


def queue(item: InboxItem) -> None:
    for webhook in _WEBHOOKS_OF(item.player_id):
        if webhook.active and item.player.is_active:
            retries.add(Delivery(webhook=webhook, item=item), webhook.resting_until)


def deliver(webhook_id: int) -> None:
    """Try a webhook's oldest due delivery.

    One worker at a time and one delivery a task, so that a slow receiver takes no more than its share.
    """
    webhook, now = Webhook.objects.filter(id=webhook_id), timezone.now()
    if not webhook.filter(active=True, busy_until__lte=now).update(busy_until=now + retries.CLAIM):
        return
    try:
        if delivery := _due(webhook_id).select_related("webhook", "item__player", "item__by").first():
            answer, error = _post(delivery)
            _note(delivery, answer.status, error)
            if answer.status in OVERLOADED:
                _rest(delivery.webhook, _pause_asked(answer.retry_after.strip()))
    finally:
        webhook.update(busy_until=now)
    # Looked for after letting go, because their own tasks may have come and gone meanwhile.
    if waiting := _due(webhook_id).first():
        task_queue.after_commit(waiting)


def _pause_asked(retry_after: str) -> timedelta:
    until = parse_http_date_safe(retry_after) or 0
    seconds = float(retry_after) if retry_after.isdecimal() else until - timezone.now().timestamp()
    return timedelta(seconds=min(max(seconds, retries.PAUSES[0]), LONGEST_REST))


def _rest(webhook: Webhook, pause: timedelta) -> None:
    """A receiver that is under load gets nothing at all for a while."""
    until = timezone.now() + pause
    Webhook.objects.filter(id=webhook.id).update(resting_until=until)
    webhook.deliveries.filter(try_at__lt=until).update(try_at=until, due_at=until)


def _due(webhook_id: int) -> QuerySet[Delivery]:
    return Delivery.objects.filter(webhook=webhook_id, try_at__lte=timezone.now()).order_by("try_at", "id")


def _post(delivery: Delivery) -> tuple[safe_http.Answer, str]:
    """The receiver's answer, with the status 0 if there was none, and what went wrong, if anything."""
    item, now, message_id = delivery.item.to_json(), timezone.now(), f"msg_{delivery.message_id.hex}"
    body = json.dumps({"type": item["type"], "timestamp": item["at"], "data": item})
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(delivery.webhook.secret).sign(message_id, now, body),
    }
    try:
        answer = safe_http.post(delivery.webhook.url, headers, body.encode())
    except safe_http.Unreachable as error:
        return safe_http.Answer(0), str(error)
    status = answer.status
    redirect = " Redirects are not followed." if 300 <= status < 400 else ""
    return answer, "" if 200 <= status < 300 else f"The receiver answered with the status {status}.{redirect}"


@transaction.atomic
def _note(delivery: Delivery, status: int, error: str) -> None:
    # Locked, so that no move queues another delivery for a webhook that is being switched off.
    access.lock_players([delivery.item.player])
    retries.note_try(delivery, error)
    webhook, now = delivery.webhook, timezone.now()
    failing_since = (webhook.failing_since or now) if error else None
    dead = status == GONE or (delivery.try_at is None and now - (failing_since or now) >= PATIENCE)
    Webhook.objects.filter(id=webhook.id).update(last_error=error, failing_since=failing_since)
    if dead:
        Webhook.objects.filter(id=webhook.id).update(active=False)
        retries.give_up(webhook.deliveries.all(), "The webhook is switched off.")
