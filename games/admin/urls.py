"""Django's admin, with an overview on its first page and a limit on password tries."""

from collections.abc import Callable
from http import HTTPStatus
from unicodedata import normalize

from django.conf import settings
from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import path, reverse

from games.addresses import address_of
from games.admin.base import may_view
from games.models import Delivery, Game, Letter, Tournament
from games.services import stats
from games.services.accounts import sign_in
from games.services.common import redis_client
from games.services.common.errors import RateLimited
from games.services.jobs import outages

View = Callable[[HttpRequest], HttpResponse]

LISTS: dict[str, type[Model]] = {"tournaments": Tournament, "webhooks": Delivery, "mail": Letter}
WEBHOOKS_SHOWN = 5
# Far longer than any user name. Normalising a huge text would be slow.
LONGEST_NAME_READ = 200


def first_page(request: HttpRequest) -> HttpResponse:
    swept, failing = stats.last_sweep(), stats.failing_webhooks()
    backlogs = [(backlog, _list_url(request, backlog.work)) for backlog in stats.backlogs()]
    context = {
        "statuses": stats.games_by_status(),
        "backlogs": backlogs,
        "swept": swept,
        "sweep_is_late": not stats.is_recent(swept),
        "nothing_is_stored": not outages.people_can_move(),
        "mail_error": stats.last_mail_error(),
        "redis_is_away": bool(settings.REDIS_URL) and not redis_client.is_up(settings.REDIS_URL),
        "failing_count": failing.count(),
        "failing": failing.select_related("player").order_by("-failing_since")[:WEBHOOKS_SHOWN],
    }
    return admin.site.index(request, context)


def _list_url(request: HttpRequest, work: str) -> str | None:
    """The URL of the list that shows a kind of work, if this admin may open it."""
    model = LISTS.get(work, Game)
    return reverse(f"admin:games_{model._meta.model_name}_changelist") if may_view(request, model) else None


def limiting_tries(view: View, name_in: Callable[[HttpRequest], str]) -> View:
    """Put the limits on password tries around a view that checks a password and redirects if it is right."""

    def limited(request: HttpRequest) -> HttpResponse:
        if request.method != "POST":
            return view(request)
        username = name_in(request)
        try:
            sign_in.count_try(address_of(request), username)
        except RateLimited as refusal:
            context = admin.site.each_context(request) | {"title": "Too many tries", "refusal": refusal}
            headers = {"Retry-After": refusal.retry_after}
            return TemplateResponse(request, "admin/refusal.html", context, status=429, headers=headers)
        response = view(request)
        if response.status_code == HTTPStatus.FOUND:
            sign_in.note_success(address_of(request), username)
        return response

    return limited


def _typed_name(request: HttpRequest) -> str:
    # Normalised as the login form does it, or each way to write a name would get its own share of tries.
    return normalize("NFKC", request.POST.get("username", "").strip()[:LONGEST_NAME_READ])


def _own_name(request: HttpRequest) -> str:
    return request.user.get_username()


urlpatterns = [
    path("", admin.site.admin_view(first_page)),
    path("login/", limiting_tries(admin.site.login, _typed_name)),
    path("password_change/", admin.site.admin_view(limiting_tries(admin.site.password_change, _own_name))),
    path("", admin.site.urls),
]
