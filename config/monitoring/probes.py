"""The routes for supervisors, load balancers and Prometheus: `/healthz`, `/readyz` and `/metrics`."""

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
    """Whether this process is alive. It checks no other service, whose outage a restart of this one would not mend."""
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> HttpResponse:
    """Whether players can make moves. That needs the database but not Redis, whose state is only reported."""
    # Under Django's `runserver` there is no ASGI scope, and nothing else writes heartbeats.
    scope = request.META.get("asgi.scope")
    database_is_writable = scope[heartbeat.WRITABLE_SCOPE_KEY] if scope else heartbeat.write_heartbeat()
    if not database_is_writable:
        return unavailable()
    report = {"status": "ok", "database": "ok"}
    if settings.REDIS_URL:
        report["redis"] = "ok" if redis_client.is_up(settings.REDIS_URL) else "away"
    return JsonResponse(report)


def metrics(request: HttpRequest) -> HttpResponse:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    token_matches = scheme.lower() == "bearer" and constant_time_compare(token.strip(), settings.METRICS_TOKEN)
    if not (settings.METRICS_TOKEN and token_matches):
        return problem("not_authenticated", "The metrics need the server's DOMINION_METRICS_TOKEN as a bearer token.")
    return HttpResponse(generate_latest(REGISTRY), CONTENT_TYPE_PLAIN_0_0_4)


VIEWS_BY_PATH = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}


def answer_probes(get_response: Handler) -> Handler:
    """Middleware that answers these routes before Django checks the host name or redirects to HTTPS.

    Probes do not come through the proxy, so they use plain HTTP and the process's own address.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        view = VIEWS_BY_PATH.get(request.path_info.removesuffix("/"))
        return view(request) if view else get_response(request)

    return middleware
