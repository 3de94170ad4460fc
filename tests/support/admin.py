"""Using the Django admin."""

from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.test import Client

from tests.support.factories import PlayerFactory


def url(model, *rest):
    return "/".join(["/admin", model._meta.app_label, model._meta.model_name, *map(str, rest), ""])


def staff(*permissions):
    user, client = PlayerFactory(is_staff=True), Client()
    user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    assert user.user_permissions.count() == len(permissions)
    client.force_login(user)
    return client


def act(client, model, action, *ids, **fields):
    """What the admin is told."""
    form = {"action": action, "_selected_action": ids, "confirmed": "yes", **fields}
    return [str(message) for message in client.post(url(model), form, follow=True).context["messages"]]


def logged():
    return list(LogEntry.objects.order_by("id").values_list("change_message", flat=True))
