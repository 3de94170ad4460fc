from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from games.models import Player, Token, Webhook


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


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "date_joined", "is_active", "is_staff")
    list_filter = ("is_active", "is_staff", "date_joined")
    search_fields = ("username", "email")
    readonly_fields = ("confirmed_email", "last_login", "date_joined", "deleted_at")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "confirmed_email", "is_active")}),
        ("Dates", {"fields": ("date_joined", "last_login", "deleted_at")}),
        ("Admin rights", {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
    )
    inlines = (TokenInline, WebhookInline)
