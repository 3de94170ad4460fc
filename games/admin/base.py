"""What the admin's pages share."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

from games.services import overview
from games.services.errors import Refusal, Unreadable

Action = Callable[[Any, HttpRequest, QuerySet[Any]], HttpResponse | None]


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any column can be filtered on through the URL, which would give secrets away bit by bit.
        filters = [getattr(entry, "parameter_name", entry) for entry in getattr(self, "list_filter", ())]
        return not {lookup, lookup.rpartition("__")[0]}.isdisjoint({"game__id", "webhook__id", *filters})


def overdue_filter(*kinds: str) -> type[admin.SimpleListFilter]:
    class Overdue(admin.SimpleListFilter):
        title, parameter_name = "overdue work", "overdue"

        def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
            return [(kind, kind.capitalize()) for kind in kinds]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            kind = self.value()
            return queryset.filter(pk__in=overview.overdue(kind)) if kind in kinds else queryset

    return Overdue


def remedy(
    name: str,
    title: str,
    act: Callable[..., str],
    *,
    permission: str,
    asks: str = "",
    form: type[forms.Form] = forms.Form,
) -> Action:
    """An action that calls a service for each row, and logs what that has done. It first `asks`, if given."""

    def action(page: admin.ModelAdmin[Any], request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        back = request.POST.get("back", "")
        back = back if url_has_allowed_host_and_scheme(back, None) else request.get_full_path()
        answers = form(request.POST if "confirmed" in request.POST or not asks else None)
        if not answers.is_valid():
            context = {"title": title, "asks": asks, "rows": rows, "form": answers, "action": name, "back": back}
            return TemplateResponse(request, "admin/confirm.html", page.admin_site.each_context(request) | context)
        for row in rows:
            try:
                with transaction.atomic():
                    done = act(row, **answers.cleaned_data)
                    page.log_change(request, row, done)
            except (Refusal, Unreadable) as refusal:
                page.message_user(request, f"{row}: {refusal}", messages.ERROR)
            else:
                page.message_user(request, f"{row}: {done}", messages.SUCCESS)
        return HttpResponseRedirect(back)

    action.__name__ = name
    return admin.action(action, description=title, permissions=[permission])
