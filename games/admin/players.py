from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest

from games.admin.base import remedy
from games.models import Player, Token, Webhook
from games.services import remedies
from games.services.errors import Forbidden

RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")


class TokenInline(admin.TabularInline[Token, Player]):
    """Tokens can be revoked here. Only their owner can make one."""

    model = Token
    fields = readonly_fields = ("name", "scopes", "created_at")
    max_num = 0


class WebhookInline(admin.TabularInline[Webhook, Player]):
    model = Webhook
    fields = readonly_fields = ("url", "active", "failing_since", "last_error")
    max_num = 0
    can_delete = False


def _suspend(player: Player) -> str:
    if player.is_staff:
        raise Forbidden("An admin cannot be suspended. Take their admin rights away first.")
    return remedies.suspend(player)


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "date_joined", "is_active", "is_staff")
    list_filter = ("is_active", "is_staff", "date_joined")
    search_fields = ("username", "email")
    readonly_fields = ("is_active", "confirmed_email", "last_login", "date_joined", "deleted_at")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "confirmed_email", "is_active")}),
        ("Dates", {"fields": ("date_joined", "last_login", "deleted_at")}),
        ("Admin rights", {"fields": RIGHTS}),
    )
    inlines = (TokenInline, WebhookInline)
    actions = (
        remedy(
            "suspend",
            "Suspend",
            _suspend,
            permission="change",
            asks="Their tokens and password stop working at once, until you reinstate them. Their clocks run on.",
        ),
        remedy("reinstate", "Reinstate", remedies.reinstate, permission="change"),
    )

    # Whoever could give rights, or take over another admin's account, could get at the hidden cards.
    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> tuple[str, ...]:
        return (*self.readonly_fields, *(() if _is_superuser(request) else RIGHTS))

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        protected = obj is not None and (obj.is_staff or obj.is_superuser) and not _is_superuser(request)
        return super().has_change_permission(request, obj) and not protected

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        """As with any new password, the account's tokens go."""
        before = self.get_object(request, id)
        response = super().user_change_password(request, id, form_url)
        if before is not None:
            Token.objects.filter(player=before).exclude(player__password=before.password).delete()
        return response


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_superuser
