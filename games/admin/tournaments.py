"""Tournaments and their entrants."""

from django.contrib import admin
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from games.admin.actions import service_action
from games.admin.base import ReadOnly, Row, work_filters
from games.models import Entrant, Tournament
from games.services import admin_actions
from games.services.tournaments import standings


class Repairable(ReadOnly[Row]):
    def has_repair_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_tournament")


@admin.register(Tournament)
class TournamentAdmin(Repairable[Tournament]):
    list_display = ("name", "status", "format", "organiser", "round", "rounds", "public", "created_at")
    list_filter = ("status", "format", "public", *work_filters("tournaments"))
    list_select_related = ("organiser",)
    search_fields = ("name", "organiser__username")
    ordering = ("-created_at",)
    actions = (
        service_action(
            "cancel",
            "Cancel",
            lambda tournament: admin_actions.cancel_tournament(tournament.id),
            permission="repair",
            asks="Its running games are cancelled too, and it cannot go on.",
        ),
    )
    fieldsets = (
        (None, {"fields": ("status", ("round", "rounds"), "table", "lists", "created_at")}),
        ("Set-up", {"fields": ("organiser", "format", "games_per_match", "public", "same_kingdoms", "game_options")}),
        ("Workers", {"fields": ("changed_at", "failures", "fault")}),
    )

    @admin.display(description="Standings")
    def table(self, tournament: Tournament) -> str:
        lines = [(line.rank, line.entrant.name, f"{line.points:g}", line.played) for line in standings.of(tournament)]
        return format_html_join(mark_safe("<br>"), "{}. {}: {} from {} games", lines) or "-"

    def lists(self, tournament: Tournament) -> str:
        query = {"tournament__id__exact": str(tournament.id)}
        entrants, games = (reverse(f"admin:games_{model}_changelist", query=query) for model in ("entrant", "game"))
        return format_html('<a href="{}">Entrants</a> · <a href="{}">Games</a>', entrants, games)


@admin.register(Entrant)
class EntrantAdmin(Repairable[Entrant]):
    parent = Tournament
    list_display = fields = ("tournament", "number", "player", "bot", "state")
    list_filter = ("state", "tournament__status")
    list_select_related = ("tournament", "player")
    search_fields = ("tournament__name", "player__username")
    ordering = ("-id",)
    actions = (
        service_action(
            "remove",
            "Remove from the tournament",
            admin_actions.remove_entrant,
            permission="repair",
            asks="After the start, they forfeit what is left and cannot come back.",
        ),
    )
