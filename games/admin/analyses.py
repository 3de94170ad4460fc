"""The analyses of games: which are waiting, and why any has failed."""

from django.contrib import admin

from games.admin.base import ReadOnly
from games.models import Analysis, Game


@admin.register(Analysis)
class AnalysisAdmin(ReadOnly[Analysis]):
    parent = Game
    list_display = fields = ("id", "game", "status", "asked_by", "asked_at", "failures", "fault")
    list_filter = ("status",)
    list_select_related = ("game", "asked_by")
    search_fields = ("asked_by__username",)
    show_full_result_count = False
