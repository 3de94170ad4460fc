from django.contrib import admin
from django.http import HttpRequest, JsonResponse
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from games.api import fallbacks


def healthz(request: HttpRequest) -> JsonResponse:
    """Whether this process answers. It asks no other service, so that their outages do not get it restarted."""
    return JsonResponse({"status": "ok"})


urlpatterns = [
    path("", RedirectView.as_view(pattern_name="docs")),
    path("api/v1/", include("games.api.urls")),
    path("mail/", include("games.pages")),
    path("admin/", admin.site.urls),
    re_path(r"^healthz/?$", healthz),
]

handler400 = fallbacks.bad_request
handler404 = fallbacks.not_found
handler500 = fallbacks.server_error
