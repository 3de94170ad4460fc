"""Gives each request an id, and notes it in the log and the metrics."""

import logging
import re
import secrets
import time
from http import HTTPMethod

from django.http import HttpRequest, HttpResponse

from config.monitoring import metrics
from games.api.fallbacks import Handler
from games.api.waiting import recall_of
from games.services.common import log_context, request_priority

logger = logging.getLogger("dominion.requests")

HEADER = "X-Request-ID"
SENSIBLE_ID = re.compile(r"[\w-]{8,64}", re.ASCII)
GAME_IN_PATH = re.compile(r"/games?/([0-9a-f-]{36})\b")


def id_for(sent: str) -> str:
    """The id that the client or a proxy has sent, or else a new one."""
    return sent if SENSIBLE_ID.fullmatch(sent) else secrets.token_hex(8)


def trace(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        sent, game = request.META.get("HTTP_X_REQUEST_ID", ""), GAME_IN_PATH.search(request.path_info)
        # Left set, for what Django logs after the last middleware. Each request has a context of its own.
        log_context.request_id.set(id_for(sent))
        log_context.game_id.set(game[1] if game else "-")
        request_priority.note_request()
        began = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - began
        response[HEADER] = log_context.request_id.get()
        # The route and not the path, which is the client's to choose and can hold a mailed token.
        route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
        method = request.method if request.method in HTTPMethod.__members__ else "other"
        metrics.REQUESTS.labels(method, route, response.status_code).observe(seconds)
        again = " (looking again)" if recall_of(request) else ""
        logger.info("%s %s %s in %.0f ms%s", method, route, response.status_code, 1000 * seconds, again)
        return response

    return middleware
