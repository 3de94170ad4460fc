"""The top of the URL tree. `/healthz`, `/readyz` and `/metrics` are answered by `config.monitoring.probes`."""

from django.urls import include, path

from games.api import fallbacks

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("", include("games.web.urls")),
    path("admin/", include("games.admin.urls")),
]

handler400 = fallbacks.bad_request
handler404 = fallbacks.not_found
handler500 = fallbacks.server_error
