"""The admin's actions: each calls a service for the chosen rows, and logs what that has done."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.utils.http import url_has_allowed_host_and_scheme

from games.services.common.errors import DamagedGame, Refusal

Action = Callable[[Any, HttpRequest, QuerySet[Any]], HttpResponse | None]


class Repeated(Exception):
    """Raised to roll an action back when the same form has carried it out already."""


class Confirmation(forms.Form):
    """The form that confirms an action.

    It remembers the admin log's last entry at the time it was shown. A newer entry by the same admin about the same row
    means that the form has been sent twice.
    """

    last_log_entry = forms.IntegerField(
        widget=forms.HiddenInput,
        required=False,
        initial=lambda: LogEntry.objects.order_by("id").values_list("id", flat=True).last() or 0,
    )


def service_action(
    name: str,
    title: str,
    act: Callable[..., str],
    *,
    permission: str,
    asks: str = "",
    form: type[Confirmation] = Confirmation,
    label: Callable[[Any], str] = str,
    logged_on: Callable[[Any], Model] = lambda row: row,
) -> Action:
    """Make an admin action that calls `act` for each chosen row, and logs its answer on the row that `logged_on` gives.

    With `asks`, it first shows that text, each row's `label` and the `form`, whose fields are passed on to `act`.
    """

    def action(page: admin.ModelAdmin[Any], request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
        back = request.POST.get("back", "")
        back = back if url_has_allowed_host_and_scheme(back, None) else request.get_full_path()
        answers = form(request.POST if "confirmed" in request.POST or not asks else None)
        if not answers.is_valid():
            labels = {row.pk: label(row) for row in rows}
            context = {"title": title, "asks": asks, "labels": labels, "form": answers, "action": name, "back": back}
            return TemplateResponse(request, "admin/confirm.html", page.admin_site.each_context(request) | context)
        last_log_entry = answers.cleaned_data.pop("last_log_entry")
        for row in rows:
            try:
                with transaction.atomic():
                    done = act(row, **answers.cleaned_data)
                    # Checked after acting, which has locked the row: a simultaneous request has finished by now.
                    if earlier := _logged_since(last_log_entry, request, row):
                        raise Repeated(earlier)
                    page.log_change(request, logged_on(row), done)
            except Repeated as earlier:
                page.message_user(request, f"{row}: {earlier} The form came twice, and counts once.", messages.INFO)
            except (Refusal, DamagedGame) as refusal:
                page.message_user(request, f"{row}: {refusal}", messages.ERROR)
            else:
                page.message_user(request, f"{row}: {done}", messages.SUCCESS)
        return HttpResponseRedirect(back)

    action.__name__ = name
    return admin.action(action, description=title, permissions=[permission])


def _logged_since(entry_id: int | None, request: HttpRequest, row: Model) -> str | None:
    """What this admin has done to the row since that entry, if anything."""
    if entry_id is None:
        return None
    about_row = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(row), object_id=str(row.pk))
    return about_row.filter(user=request.user.pk, id__gt=entry_id).values_list("change_message", flat=True).first()
