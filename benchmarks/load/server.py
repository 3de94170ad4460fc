"""The `dominion` command, with two more routes: a bare POST to compare a move with, and the process's own usage."""

import re
import sys
import threading
import time
from pathlib import Path

from config import cli
from config.commands import serve


def add_routes():
    from django.db import transaction
    from django.urls import path
    from rest_framework.response import Response
    from rest_framework.views import APIView

    from games.api import urls
    from games.models import Inbox, InboxItem

    class Bare(APIView):
        """A token look-up, a row lock, one insert and one update, on two of the smallest tables."""

        def post(self, request):
            with transaction.atomic():
                inbox = Inbox.objects.select_for_update().get(player=request.user)
                inbox.last_seq += 1
                InboxItem.objects.create(player=request.user, seq=inbox.last_seq, game_id=request.data["game"])
                inbox.save(update_fields=["last_seq"])
            return Response({"seq": inbox.last_seq})

    class Usage(APIView):
        def get(self, request):
            from config.asgi import waiters

            kilobytes = int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1])
            usage = {"cpu": time.process_time(), "threads": threading.active_count(), "megabytes": kilobytes / 1000}
            return Response(usage | {"waiters": waiters.count})

    urls.urlpatterns += [path("bare", Bare.as_view()), path("usage", Usage.as_view())]


def start_django(*arguments, start=serve.start_django, **options):
    start(*arguments, **options)
    add_routes()


if __name__ == "__main__":
    serve.start_django = start_django
    sys.exit(cli.main())
