"""What happens to a request under /api/ before it reaches a view, or when no view can answer it."""

import sys
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views import defaults

from games.api.problems import problem, unavailable
from games.services.common.errors import DATABASE_TROUBLE

Handler = Callable[[HttpRequest], HttpResponse]


def _is_api(request: HttpRequest) -> bool:
    return f"{request.path_info}/".startswith("/api/")


def optional_trailing_slash(get_response: Handler) -> Handler:
    """Middleware. A redirect would do for a browser, but many clients drop a POST's body when they follow one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if _is_api(request):
            request.path_info = request.path_info.removesuffix("/")
        return get_response(request)

    return middleware


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return problem("malformed", "The request's Host header is not one that this server answers to.")
    return defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return problem("not_found", "There is no such route or id. /api/v1/docs lists the routes.")
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), DATABASE_TROUBLE):
        return unavailable()
    if _is_api(request):
        return problem("server_error", "The server has run into a fault, and has logged it.")
    return defaults.server_error(request)
