"""Middleware that gives each request an id, and records the request in the log and in the metrics.

The id is in every log line that the request causes and in its response, so that an operator can match the two.
"""

import logging
import re
import secrets
import time
from http import HTTPMethod

from django.http import HttpRequest, HttpResponse

from config.monitoring import metrics
from games.api.fallbacks import Handler
from games.api.waiting import repeat_reason
from games.services.common import log_context, request_priority

logger = logging.getLogger("dominion.requests")

HEADER = "X-Request-ID"
ACCEPTABLE_ID = re.compile(r"[\w-]{8,64}", re.ASCII)
GAME_IN_PATH = re.compile(r"/games?/([0-9a-f-]{36})\b")
NEW_ID_BYTES = 8


def choose_id(id_from_client: str) -> str:
    """The id that the client or a proxy has sent, if it is safe to write to the log. Otherwise a new one."""
    return id_from_client if ACCEPTABLE_ID.fullmatch(id_from_client) else secrets.token_hex(NEW_ID_BYTES)


def identify_and_log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        game_in_path = GAME_IN_PATH.search(request.path_info)
        # These two are never reset, because Django logs some errors after the last middleware has returned. They cannot
        # leak into another request, since each runs in a context of its own.
        log_context.request_id.set(choose_id(request.META.get("HTTP_X_REQUEST_ID", "")))
        log_context.game_id.set(game_in_path[1] if game_in_path else "-")
        request_priority.note_request()
        started_at = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - started_at
        response[HEADER] = log_context.request_id.get()
        _log_and_count(request, response, seconds)
        return response

    return middleware


def _log_and_count(request: HttpRequest, response: HttpResponse, seconds: float) -> None:
    # The route's pattern is recorded, and not the path. A path can hold a secret from a mailed link, and clients could
    # make up any number of paths, each of which would become a series in Prometheus.
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    method = request.method if request.method in HTTPMethod.__members__ else "other"
    metrics.REQUESTS.labels(method, route, response.status_code).observe(seconds)
    # A long poll calls its view again each time that it is woken.
    suffix = " (looking again)" if repeat_reason(request) else ""
    logger.info("%s %s %s in %.0f ms%s", method, route, response.status_code, 1000 * seconds, suffix)
