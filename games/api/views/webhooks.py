"""The caller's webhooks."""

from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import operation, page_of
from games.api.pagination import Pages
from games.api.serializers.base import EmptyBody, serialize, validated
from games.api.serializers.notifications import AddedWebhook, NewWebhook, Webhook
from games.api.serializers.queries import PageQuery
from games.models import Token
from games.services.notifications import webhooks


class Webhooks(Endpoint):
    @operation(
        "list_webhooks",
        "List your webhooks",
        tag="notifications",
        parameters=[PageQuery],
        answer=page_of(Webhook),
        example=examples.page(examples.WEBHOOK),
    )
    def get(self, request: Request) -> Response:
        """Newest first, with what last went wrong, and without their secrets. Needs the scope `account`."""
        own = required_player(request, Token.Scope.ACCOUNT).webhooks.all()
        return Pages("-id").respond(request, own, partial(serialize, Webhook))

    @operation(
        "create_webhook",
        "Add a webhook",
        tag="notifications",
        body=NewWebhook,
        body_examples={"Add": examples.NEW_WEBHOOK},
        status=201,
        answer=AddedWebhook,
        example=examples.WEBHOOK | {"secret": "whsec_example"},
        problems=[409],
    )
    def post(self, request: Request) -> Response:
        """Each new inbox item is posted there as `{"type", "timestamp", "data": item}`, signed as Standard
        Webhooks, at least once, with the same `webhook-id` on each try. Needs the scope `account`."""
        player = required_player(request, Token.Scope.ACCOUNT)
        return Response(serialize(AddedWebhook, webhooks.add(player, **validated(NewWebhook, request.data))), 201)


class OneWebhook(Endpoint):
    @operation("delete_webhook", "Remove a webhook", tag="notifications", status=204, answer=None, problems=[404])
    def delete(self, request: Request, id: int) -> Response:
        """What it has not yet received is dropped. Needs the scope `account`."""
        webhooks.remove(required_player(request, Token.Scope.ACCOUNT), id)
        return Response(status=204)


class Resumption(Endpoint):
    @operation(
        "resume_webhook",
        "Switch a webhook on again",
        tag="notifications",
        answer=Webhook,
        example=examples.WEBHOOK,
        problems=[400, 404],
    )
    def post(self, request: Request, id: int) -> Response:
        """After a new password has paused it, or failures have switched it off. It keeps its secret, and gets the
        items from now on. Needs the scope `account`."""
        player = required_player(request, Token.Scope.ACCOUNT)
        validated(EmptyBody, request.data)
        return Response(serialize(Webhook, webhooks.resume(player, id)))
