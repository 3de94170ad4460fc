"""Every error under /api/ as an RFC 9457 problem."""

import logging
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.http import Http404, JsonResponse
from rest_framework import exceptions
from rest_framework.settings import api_settings

from engine import IllegalMove, InvalidInput
from games.api.serializers.fields import MAX_ERRORS
from games.services.common.errors import DATABASE_TROUBLE, DamagedGame, RateLimited, Refusal
from games.services.jobs import outages
from games.services.play import halting

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
RETRY_SECONDS = 2
# DRF's messages quote a wrong value in full, so longer ones are cut in the middle.
MAX_DETAIL = 200

# The status and the title for each code. The codes of moves that the engine refuses all have those of ILLEGAL_MOVE.
PROBLEMS = {
    "malformed": (400, "Malformed request"),
    "invalid": (400, "Invalid request"),
    "not_authenticated": (401, "Not authenticated"),
    "forbidden": (403, "Forbidden"),
    "missing_scope": (403, "Missing scope"),
    "not_found": (404, "Not found"),
    "method_not_allowed": (405, "Method not allowed"),
    "wrong_status": (409, "Wrong status"),
    "stale_decision": (409, "Stale decision"),
    "game_full": (409, "Game full"),
    "cannot_undo": (409, "Cannot undo"),
    "limit_reached": (409, "Limit reached"),
    "idempotency_conflict": (409, "Idempotency conflict"),
    "too_large": (413, "Request too large"),
    "unsupported_media_type": (415, "Unsupported media type"),
    "rate_limited": (429, "Too many requests"),
    "server_error": (500, "Server error"),
    "unavailable": (503, "Unavailable"),
}
ILLEGAL_MOVE = (422, "Illegal move")


def problem(code: str, detail: str, kind: tuple[int, str] | None = None, **members: Any) -> JsonResponse:
    status, title = kind or PROBLEMS[code]
    body = {"title": title, "status": status, "code": code, "detail": detail, **members}
    response = JsonResponse(body, status=status, content_type=MEDIA_TYPE)
    if status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if status == 503:
        response["Retry-After"] = RETRY_SECONDS
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    """DRF's exception handler. Any other error is a bug, which Django logs and answers with a 500."""
    match error:
        case RateLimited():
            response = problem(error.code, str(error))
            response["Retry-After"] = error.retry_after
            return response
        case Refusal():
            return problem(error.code, str(error))
        case DamagedGame():
            # The request's transaction is over by now. The game halts at once, so that no clock runs out on it.
            halting.halt(error.game_id, error)
            return problem("wrong_status", "The game's stored state is damaged, until an admin rebuilds it.")
        case IllegalMove():
            return problem(error.code, str(error), ILLEGAL_MOVE)
        case InvalidInput():
            return _invalid([{"field": error.field, "code": error.code, "detail": error.detail}])
        case exceptions.ValidationError():
            return _invalid(list(islice(_flatten(error.detail), MAX_ERRORS)))
        case exceptions.ParseError() | exceptions.NotAcceptable():
            return problem("malformed", str(error.detail))
        case Http404() | exceptions.NotFound():
            return problem("not_found", "There is no such format or version.")
        case exceptions.MethodNotAllowed():
            return problem("method_not_allowed", str(error.detail))
        case exceptions.UnsupportedMediaType():
            return problem("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.")
        case RequestDataTooBig():
            return problem("too_large", str(error))
        case SuspiciousOperation():
            return problem("malformed", "The request has too many parameters or an unknown Host header.")
        case _ if isinstance(error, DATABASE_TROUBLE):
            outages.disk_may_be_full.set()
            logger.error("The database is unavailable: %s", error)
            return unavailable()
    return None


def unavailable() -> JsonResponse:
    return problem("unavailable", "The database is unavailable. Send the request again shortly.")


def _invalid(errors: list[dict[str, str]]) -> JsonResponse:
    first = errors[0]
    detail = f"{first['field']}: {first['detail']}" if first["field"] else first["detail"]
    return problem("invalid", detail, errors=errors)


def _flatten(detail: object, path: tuple[str, ...] = ()) -> Iterator[dict[str, str]]:
    """DRF's nested errors as a flat list, each with the dotted path of its field."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            yield from _flatten(inner, path if key == api_settings.NON_FIELD_ERRORS_KEY else (*path, str(key)))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, path)
    else:
        text = str(detail)
        if len(text) > MAX_DETAIL:
            text = f"{text[: MAX_DETAIL // 2]}…{text[-MAX_DETAIL // 2 :]}"
        yield {"field": ".".join(path), "code": getattr(detail, "code", "invalid"), "detail": text}
