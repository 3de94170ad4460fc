from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import GroupAdmin, UserAdmin
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from games.admin.actions import service_action
from games.admin.base import may_view
from games.models import Game, Player, Token, Webhook
from games.services import admin_actions
from games.services.accounts import passwords
from games.services.common.errors import Forbidden

RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")


class TokenInline(admin.TabularInline[Token, Player]):
    """Tokens can be revoked here. Only their owner can make one."""

    model = Token
    fields = readonly_fields = ("name", "scopes", "created_at")
    max_num = 0


class WebhookInline(admin.TabularInline[Webhook, Player]):
    model = Webhook
    fields = readonly_fields = ("url", "active", "paused", "failing_since", "last_error")
    max_num = 0
    can_delete = False


def _suspend(player: Player) -> str:
    if player.is_staff:
        raise Forbidden("An admin cannot be suspended. Take their admin rights away first.")
    return admin_actions.suspend(player)


@admin.register(Player)
class PlayerAdmin(UserAdmin[Player]):
    list_display = ("username", "email", "date_joined", "is_active", "is_staff")
    list_filter = ("is_active", "bot", "is_staff", "date_joined")
    search_fields = ("username", "email")
    readonly_fields = ("is_active", "confirmed_email", "last_login", "date_joined", "deleted_at")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "confirmed_email", "bot", "is_active")}),
        ("Dates", {"fields": ("date_joined", "last_login", "deleted_at")}),
        ("Admin rights", {"fields": RIGHTS}),
    )
    change_form_template = "admin/player.html"
    inlines = (TokenInline, WebhookInline)
    actions = (
        service_action(
            "suspend",
            "Suspend",
            _suspend,
            permission="change",
            asks="Their tokens and password stop working at once, until you reinstate them. They leave all lobbies "
            "and tournaments, their own lobbies and games of bots are cancelled, and their clocks run on.",
        ),
        service_action("reinstate", "Reinstate", admin_actions.reinstate, permission="change"),
    )

    # Whoever could give rights, or take over another admin's account, could get at the hidden cards.
    def get_readonly_fields(self, request: HttpRequest, obj: Player | None = None) -> tuple[str, ...]:
        return (*self.readonly_fields, *(() if _is_superuser(request) else RIGHTS))

    def has_change_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        protected = obj is not None and (obj.is_staff or obj.is_superuser) and not _is_superuser(request)
        return super().has_change_permission(request, obj) and not protected

    def has_delete_permission(self, request: HttpRequest, obj: Player | None = None) -> bool:
        return False

    def get_fieldsets(self, request: HttpRequest, obj: Player | None = None) -> Any:
        hidden = () if obj is None or self._may_set_password(request, obj) else ("password",)
        return [
            (title, options | {"fields": [field for field in options["fields"] if field not in hidden]})
            for title, options in super().get_fieldsets(request, obj)
        ]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        return super().render_change_form(
            request, context | {"may_view_games": may_view(request, Game)}, *args, **kwargs
        )

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> Any:
        before = self.get_object(request, id)
        if not self._may_set_password(request, before):
            raise PermissionDenied
        response = super().user_change_password(request, id, form_url)
        # Django tells the password validators of a new password, but not of one that is switched off.
        after = self.get_object(request, id)
        if before and after and before.has_usable_password() and not after.has_usable_password():
            passwords.revoke_access(after)
        return response

    def _may_set_password(self, request: HttpRequest, player: Player | None) -> bool:
        """Whoever sets a password can sign in with it, and see that player's hands."""
        return self.has_change_permission(request, player) and request.user.has_perm("games.see_hidden_cards")


admin.site.unregister(Group)


@admin.register(Group)
class RightsGroupAdmin(GroupAdmin):
    """A group gives rights, so only a superuser edits one."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return _is_superuser(request)

    def has_change_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return _is_superuser(request)

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return _is_superuser(request)


def _is_superuser(request: HttpRequest) -> bool:
    return isinstance(request.user, Player) and request.user.is_superuser
