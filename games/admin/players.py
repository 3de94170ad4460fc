from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from games.models import Player, Token


class TokenInline(admin.TabularInline[Token, Player]):
    """Tokens can be revoked here. Only their owner can make one."""

    model = Token
    fields = readonly_fields = ("name", "scopes", "created_at")
    max_num = 0


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "date_joined", "is_active", "is_staff")
    list_filter = ("is_active", "is_staff", "date_joined")
    search_fields = ("username", "email")
    readonly_fields = ("last_login", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "is_active", "date_joined", "last_login")}),
        ("Admin rights", {"fields": ("is_staff", "is_superuser", "groups", "user_permissions")}),
    )
    inlines = (TokenInline,)
