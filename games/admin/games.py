"""Games. None can be edited, and the hidden cards of one that is not over take a permission of their own."""

from datetime import datetime, timedelta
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
from games.admin import search, table
from games.admin.actions import Confirmation, service_action
from games.admin.base import ReadOnly, Row, work_filters
from games.models import Game
from games.services import admin_actions
from games.services.common import access, game_time
from games.services.play import listing

SECRET = "(secret until the game is over)"


class Extension(Confirmation):
    hours = forms.FloatField(initial=24, min_value=0.01, max_value=24 * 365)


def _extend(game: Game, hours: float) -> str:
    return admin_actions.extend_deadline(game.id, timedelta(hours=hours))


def _players(game: Game) -> str:
    return ", ".join(seat.name or "(open)" for seat in game.roster)


def _time_of_day(moment: datetime | None) -> str:
    return f"{game_time.to_time_of_day(moment):%Y-%m-%d %H:%M:%S} UTC" if moment else "-"


def game_label(game: Game) -> str:
    return f"the game of {_players(game)} ({game.id})"


class SearchedByGame(ReadOnly[Row]):
    """A list of games, or of rows that belong to one, whose search box finds games. `game_field` is the row's game."""

    game_field = "game"
    # Django shows the search box only with this set.
    search_fields = ("id",)
    search_help_text = search.HELP
    show_full_result_count = False

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Row], search_term: str) -> Any:
        if search_term.strip():
            queryset = queryset.filter(**{f"{self.game_field}__in": search.game_ids(search_term)})
        return queryset, False

    def has_repair_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")


@admin.register(Game)
class GameAdmin(SearchedByGame[Game]):
    list_display = ("id", "status", "players", "creator", "tag", "move_count", "runs_out_at", "created_at")
    list_filter = ("status", *work_filters("bots", "scoring", "clocks"), "rated", "practice", "public", "created_at")
    game_field = "id"
    ordering = ("-created_at",)
    change_form_template = "admin/game.html"
    actions = (
        service_action(
            "extend",
            "Extend the deadline",
            _extend,
            permission="repair",
            asks="By how long?",
            form=Extension,
            label=game_label,
        ),
        service_action("resume", "Resume", lambda game: admin_actions.resume(game.id), permission="repair"),
        service_action(
            "rebuild", "Rebuild the snapshot", lambda game: admin_actions.rebuild(game.id), permission="repair"
        ),
        service_action(
            "cancel",
            "Cancel",
            lambda game: admin_actions.cancel(game.id),
            permission="repair",
            asks="A cancelled game has no result and cannot go on.",
            label=game_label,
        ),
    )
    fieldsets = (
        (None, {"fields": ("status", "runs_out_at", "history", "created_at", "changed_at")}),
        ("Set-up", {"fields": ("creator", "tag", ("tournament", "round"), ("rated", "practice", "public"))}),
        ("Clock", {"fields": ("seconds_to_move", "time_bank")}),
        ("Cards", {"fields": ("cards", "rules", "seed_once_over")}),
        ("Workers", {"fields": ("next_task_at", "failures", "fault")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return listing.for_listing(super().get_queryset(request))

    def get_urls(self) -> list[URLPattern]:
        reveal = self.admin_site.admin_view(require_POST(self.reveal))
        return [path("<uuid:id>/hidden-cards/", reveal, name="games_game_reveal"), *super().get_urls()]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        game = context["original"]
        context |= table.context_for(game, face_up=game.over)
        context |= {"title": f"Game of {self.players(game)}", "may_repair": self.has_repair_permission(request)}
        return super().render_change_form(request, context, *args, **kwargs)

    def reveal(self, request: HttpRequest, id: Any) -> HttpResponse:
        """Show the hidden cards, and log that. It takes a POST, so that nobody sees them just by following a link."""
        if not (self.has_view_permission(request) and request.user.has_perm("games.see_hidden_cards")):
            raise PermissionDenied
        if (game := access.find_game(id)) is None:
            raise Http404
        self.log_change(request, game, "Looked at the hidden cards.")
        context = {
            "title": f"Hidden cards of {self.players(game)}",
            "original": game,
            **table.context_for(game, face_up=True),
        }
        return TemplateResponse(request, "admin/hidden_cards.html", self.admin_site.each_context(request) | context)

    def players(self, game: Game) -> str:
        return _players(game)

    @admin.display(description="Deadline", ordering="deadline")
    def runs_out_at(self, game: Game) -> str:
        return _time_of_day(game.deadline)

    def next_task_at(self, game: Game) -> str:
        return _time_of_day(game.due_at)

    @admin.display(description="Kingdom")
    def cards(self, game: Game) -> str:
        return ", ".join(map(title, game.kingdom))

    @admin.display(description="Seed")
    def seed_once_over(self, game: Game) -> str:
        return game.seed if game.over else SECRET

    def history(self, game: Game) -> str:
        moves = reverse("admin:games_move_changelist", query={"game__id__exact": str(game.id)})
        return format_html('<a href="{}">{} moves</a>', moves, game.move_count)
