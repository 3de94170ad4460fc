"""Webhooks, and what is on its way by webhook or mail."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.admin.actions import service_action
from games.admin.base import ReadOnly, Row, work_filters
from games.models import Delivery, Letter, Webhook
from games.services import admin_actions, stats


class AllowsResending(ReadOnly[Row]):
    def has_resend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_webhook")


class Failing(admin.SimpleListFilter):
    title, parameter_name = "health", "failing"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("yes", "Failing")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Webhook]) -> QuerySet[Webhook]:
        return queryset & stats.failing_webhooks() if self.value() else queryset


@admin.register(Webhook)
class WebhookAdmin(AllowsResending[Webhook]):
    list_display = fields = ("id", "player", "url", "active", "paused", "failing_since", "last_error", "its_deliveries")
    list_filter = (Failing, "active")
    list_select_related = ("player",)
    search_fields = ("player__username", "url")
    actions = (
        service_action("resend", "Send again what has failed", admin_actions.send_failed_again, permission="resend"),
    )

    @admin.display(description="Deliveries")
    def its_deliveries(self, webhook: Webhook) -> str:
        url = reverse("admin:games_delivery_changelist", query={"webhook__id__exact": str(webhook.id)})
        return format_html('<a href="{}">Deliveries</a>', url)


@admin.register(Delivery)
class DeliveryAdmin(AllowsResending[Delivery]):
    parent = Webhook
    list_display = fields = ("id", "webhook", "item", "state", "failures", "try_at", "error")
    list_filter = work_filters("webhooks")
    list_select_related = ("webhook", "item__player")
    search_fields = ("item__player__username", "webhook__url")
    show_full_result_count = False
    actions = (service_action("resend", "Send again", admin_actions.send_again, permission="resend"),)

    def state(self, delivery: Delivery) -> str:
        if delivery.try_at:
            return "waiting"
        return "given up" if delivery.error else "delivered"


@admin.register(Letter)
class LetterAdmin(ReadOnly[Letter]):
    list_display = fields = ("id", "kind", "address", "failures", "try_at", "error")
    list_filter = (*work_filters("mail"), "kind")
    search_fields = ("address",)
