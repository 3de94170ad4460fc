"""The routes that machines watch."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from config.monitoring.metrics import REGISTRY
from config.server import heartbeat
from games.api.fallbacks import Handler
from games.api.problems import problem, unavailable
from games.services.common import redis_client


def healthz(request: HttpRequest) -> HttpResponse:
    """Whether this process answers. It asks no other service, so that their outages do not get it restarted."""
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> HttpResponse:
    """Whether people can move. They can without Redis, so that is only reported."""
    # Only `runserver` has no ASGI scope, and no heartbeat of its own.
    scope = request.META.get("asgi.scope")
    if not (scope[heartbeat.CAN_STORE] if scope else heartbeat.beat()):
        return unavailable()
    redis = {"redis": "ok" if redis_client.is_up(settings.REDIS_URL) else "away"} if settings.REDIS_URL else {}
    return JsonResponse({"status": "ok", "database": "ok", **redis})


def metrics(request: HttpRequest) -> HttpResponse:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    is_right = scheme.lower() == "bearer" and constant_time_compare(token.strip(), settings.METRICS_TOKEN)
    if not (settings.METRICS_TOKEN and is_right):
        return problem("not_authenticated", "The metrics need the server's DOMINION_METRICS_TOKEN as a bearer token.")
    return HttpResponse(generate_latest(REGISTRY), CONTENT_TYPE_PLAIN_0_0_4)


PROBES = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}


def answer_probes(get_response: Handler) -> Handler:
    """Middleware, because probes come straight to the process: over plain HTTP, and without the site's host name."""

    def middleware(request: HttpRequest) -> HttpResponse:
        return PROBES.get(request.path_info.removesuffix("/"), get_response)(request)

    return middleware
