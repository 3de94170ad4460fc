"""The caller's own account, inbox and records."""

from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from games.addresses import address_of
from games.api.auth import required_player
from games.api.endpoint import Endpoint
from games.api.openapi import examples
from games.api.openapi.operations import operation
from games.api.serializers.accounts import Account, AccountChange
from games.api.serializers.base import serialize, validated
from games.api.serializers.notifications import Inbox
from games.api.serializers.queries import FeedQuery
from games.api.views.history import JSON_LINES, RECORD_LINE, records_response
from games.api.waiting import hold_until_change
from games.models import Token
from games.services.accounts import accounts, bot_accounts
from games.services.common import topic_versions, wakeups
from games.services.delete_account import delete_account
from games.services.notifications import inbox
from games.services.play import listing


class Me(Endpoint):
    @operation("get_me", "Read your account", tag="accounts", answer=Account, example=examples.ACCOUNT)
    def get(self, request: Request) -> Response:
        """Needs the scope `read`."""
        return Response(serialize(Account, required_player(request, Token.Scope.READ)))

    @operation(
        "update_me",
        "Change your address, standing orders or mail settings, or mark a bot account",
        tag="accounts",
        body=AccountChange,
        body_examples=examples.ACCOUNT_CHANGES,
        answer=Account,
        example=examples.ACCOUNT,
    )
    def patch(self, request: Request) -> Response:
        """What you leave out stays as it is. A new address gets a link to confirm it. Needs the scope `account`."""
        player = required_player(request, Token.Scope.ACCOUNT)
        change = validated(AccountChange, request.data)
        return Response(serialize(Account, accounts.update(player, address_of(request), **change)))

    @operation("delete_me", "Delete your account", tag="accounts", status=204, answer=None)
    def delete(self, request: Request) -> Response:
        """This resigns your running games and cannot be undone. Your games stay, with `[deleted]` for your name.
        Needs the scope `account`."""
        delete_account(required_player(request, Token.Scope.ACCOUNT))
        return Response(status=204)


class MyInbox(Endpoint):
    @operation(
        "get_inbox",
        "Read your inbox, or wait for it",
        tag="notifications",
        parameters=[FeedQuery],
        answer=Inbox,
        example=examples.INBOX,
        problems=[409],
    )
    def get(self, request: Request) -> Response:
        """Up to 1,000 items after `after`, from all your games and the last 30 days. With `wait`, the answer comes
        as soon as there is one. Needs the scope `read`."""
        player = required_player(request, Token.Scope.READ)
        query = validated(FeedQuery, request.query_params)
        after, version = query.get("after", 0), None
        if query["wait"]:
            bot_accounts.note_waiting(player)
            version = topic_versions.of_inbox(player.id)
        items = inbox.items_after(player.id, after)
        response = Response({"items": [item.to_json() for item in items], "cursor": items[-1].seq if items else after})
        if items or version is None:
            return response
        return hold_until_change(request, response, wakeups.inbox_topic(player.id), version, query["wait"])


class MyRecords(Endpoint):
    @operation(
        "list_records",
        "Download the records of your games",
        tag="history",
        answer=str,
        media_types=JSON_LINES,
        example=RECORD_LINE,
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """All your finished games, oldest first, one `Record` a line. Needs the scope `read`."""
        return records_response(request, listing.games_of(required_player(request, Token.Scope.READ)))
