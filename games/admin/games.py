"""Games. None can be edited, and the hidden cards of one that is not over take a permission of their own."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from engine.names import title
from games.admin import table
from games.admin.base import ReadOnly, overdue_filter, remedy
from games.models import Game
from games.services import access, listing, remedies

SECRET = "(secret until the game is over)"


class Extension(forms.Form):
    hours = forms.FloatField(initial=24, min_value=0.01, max_value=24 * 365)


def _extend(game: Game, hours: float) -> str:
    return remedies.extend_deadline(game.id, timedelta(hours=hours))


class Repairs(ReadOnly):
    def has_repair_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")


@admin.register(Game)
class GameAdmin(Repairs, admin.ModelAdmin[Game]):
    list_display = ("id", "status", "players", "creator", "tag", "move_count", "deadline", "created_at")
    list_filter = ("status", overdue_filter("bots", "scoring", "clocks"), "rated", "practice", "public", "created_at")
    search_fields = ("id", "tag", "creator__username", "seats__player__username")
    ordering = ("-created_at",)
    show_full_result_count = False
    change_form_template = "admin/game.html"
    actions = (
        remedy("extend", "Extend the deadline", _extend, permission="repair", asks="By how long?", form=Extension),
        remedy("resume", "Resume", lambda game: remedies.resume(game.id), permission="repair"),
        remedy("rebuild", "Rebuild the snapshot", lambda game: remedies.rebuild(game.id), permission="repair"),
        remedy(
            "cancel",
            "Cancel",
            lambda game: remedies.cancel(game.id),
            permission="repair",
            asks="A cancelled game has no result and cannot go on.",
        ),
    )
    fieldsets = (
        (None, {"fields": ("status", "deadline", "history", "created_at", "changed_at")}),
        ("Set-up", {"fields": ("creator", "tag", ("rated", "practice", "public"), "seconds_to_move")}),
        ("Cards", {"fields": ("cards", "rules", "open_seed")}),
        ("Workers", {"fields": ("due_at", "failures", "fault")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return listing.for_listing(super().get_queryset(request))

    def get_urls(self) -> list[URLPattern]:
        reveal = self.admin_site.admin_view(require_POST(self.reveal))
        return [path("<uuid:id>/hidden-cards/", reveal, name="games_game_reveal"), *super().get_urls()]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        game = context["original"]
        context |= table.shown(game, face_up=game.over)
        context |= {"title": f"Game of {self.players(game)}", "may_repair": self.has_repair_permission(request)}
        return super().render_change_form(request, context, *args, **kwargs)

    def reveal(self, request: HttpRequest, id: Any) -> HttpResponse:
        """A POST, so that nobody looks by following a link, and each look is in the log."""
        if not (self.has_view_permission(request) and request.user.has_perm("games.see_hidden_cards")):
            raise PermissionDenied
        if (game := access.find(id)) is None:
            raise Http404
        self.log_change(request, game, "Looked at the hidden cards.")
        context = {
            "title": f"Hidden cards of {self.players(game)}",
            "original": game,
            **table.shown(game, face_up=True),
        }
        return TemplateResponse(request, "admin/hidden_cards.html", self.admin_site.each_context(request) | context)

    def players(self, game: Game) -> str:
        return ", ".join(seat.name or "(open)" for seat in game.roster)

    @admin.display(description="Kingdom")
    def cards(self, game: Game) -> str:
        return ", ".join(map(title, game.kingdom))

    @admin.display(description="Seed")
    def open_seed(self, game: Game) -> str:
        return game.seed if game.over else SECRET

    def history(self, game: Game) -> str:
        moves = reverse("admin:games_move_changelist", query={"game__id__exact": str(game.id)})
        return format_html('<a href="{}">{} moves</a>', moves, game.move_count)
