"""Posts inbox items to webhooks, at least once each, signed as Standard Webhooks."""

import json
from datetime import timedelta
from http import HTTPStatus

import standardwebhooks
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from rest_framework.status import is_redirect, is_success

from games.models import Delivery, InboxItem, Webhook
from games.services.common import access, task_queue
from games.services.notifications import retries, safe_http

OVERLOADED = (
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.BAD_GATEWAY,
    HTTPStatus.SERVICE_UNAVAILABLE,
    HTTPStatus.GATEWAY_TIMEOUT,
)
NO_ANSWER = safe_http.Answer(status=0)
# The most that a receiver can ask for with Retry-After.
LONGEST_PAUSE_SECONDS = 3600
SWITCH_OFF_AFTER_FAILING_FOR = timedelta(days=1)


def queue(items: list[InboxItem]) -> None:
    """Each item is for another player."""
    by_player = {item.player_id: item for item in items if item.player.is_active}
    for webhook in Webhook.objects.filter(player__in=list(by_player), active=True):
        retries.schedule(Delivery(webhook=webhook, item=by_player[webhook.player_id]), webhook.resting_until)


def deliver(webhook_id: int) -> None:
    """Try a webhook's oldest due delivery.

    A webhook has one worker at a time, and a task makes one delivery, so that a slow receiver cannot hold up others.
    """
    webhook, now = Webhook.objects.filter(id=webhook_id), timezone.now()
    claimed = webhook.filter(active=True, busy_until__lte=now).update(busy_until=now + retries.ATTEMPT_TIME_LIMIT)
    if not claimed:
        return
    try:
        if delivery := _due(webhook_id).select_related("webhook", "item__player", "item__by").first():
            answer, error = _post(delivery)
            _record_outcome(delivery, answer.status, error)
            if answer.status in OVERLOADED:
                _hold_back(delivery.webhook, _pause_asked(answer.retry_after.strip()))
    finally:
        webhook.update(busy_until=now)
    # The tasks of other deliveries may have found the webhook busy and ended, so queue one for what is left.
    if waiting := _due(webhook_id).first():
        task_queue.after_commit(waiting)


def _pause_asked(retry_after: str) -> timedelta:
    """The pause that a Retry-After header asks for, in seconds or as a date, kept within our own bounds."""
    until = parse_http_date_safe(retry_after) or 0
    seconds = float(retry_after) if retry_after.isdecimal() else until - timezone.now().timestamp()
    return timedelta(seconds=min(max(seconds, retries.PAUSES[0]), LONGEST_PAUSE_SECONDS))


def _hold_back(webhook: Webhook, pause: timedelta) -> None:
    """Send an overloaded receiver nothing at all for a while."""
    until = timezone.now() + pause
    Webhook.objects.filter(id=webhook.id).update(resting_until=until)
    webhook.deliveries.filter(try_at__lt=until).update(try_at=until, due_at=until)


def _due(webhook_id: int) -> QuerySet[Delivery]:
    return Delivery.objects.filter(webhook=webhook_id, try_at__lte=timezone.now()).order_by("try_at", "id")


def _post(delivery: Delivery) -> tuple[safe_http.Answer, str]:
    """The receiver's answer, and what went wrong, which is empty after a success."""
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
        return NO_ANSWER, str(error)
    if is_success(answer.status):
        return answer, ""
    advice = " Redirects are not followed." if is_redirect(answer.status) else ""
    return answer, f"The receiver answered with the status {answer.status}.{advice}"


@transaction.atomic
def _record_outcome(delivery: Delivery, status: int, error: str) -> None:
    # Locked, so that no move queues another delivery for a webhook that is being switched off.
    access.lock_players([delivery.item.player])
    retries.record_attempt(delivery, error)
    webhook, now = delivery.webhook, timezone.now()
    failing_since = (webhook.failing_since or now) if error else None
    has_failed_long = failing_since is not None and now - failing_since >= SWITCH_OFF_AFTER_FAILING_FOR
    is_given_up = delivery.try_at is None
    Webhook.objects.filter(id=webhook.id).update(last_error=error, failing_since=failing_since)
    if status == HTTPStatus.GONE or (is_given_up and has_failed_long):
        Webhook.objects.filter(id=webhook.id).update(active=False)
        retries.give_up(webhook.deliveries.all(), "The webhook is switched off.")
