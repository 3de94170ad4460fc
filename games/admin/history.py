"""Seats, moves, and the log of what admins have done."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry

from games.admin.base import ReadOnly, remedy
from games.admin.games import SECRET, Repairs
from games.models import Move, Seat
from games.services import remedies


@admin.register(Seat)
class SeatAdmin(Repairs, admin.ModelAdmin[Seat]):
    list_display = ("game", "number", "player", "bot", "state")
    list_filter = ("state", "game__status")
    list_select_related = ("game", "player")
    search_fields = ("game__id", "player__username", "bot")
    ordering = ("-id",)
    show_full_result_count = False
    actions = (
        remedy(
            "resign",
            "Resign",
            lambda seat: remedies.resign_seat(seat.game_id, seat.number),
            permission="repair",
            asks="A seat that resigns loses the game. That cannot be undone.",
        ),
    )


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin[Move]):
    list_display = fields = ("game", "number", "seat", "type", "card", "open_choice", "by", "at", "undone")
    list_filter = ("type", "by", "undone", "at")
    list_select_related = ("game",)
    search_fields = ("game__id", "card")
    ordering = ("-id",)
    show_full_result_count = False

    @admin.display(description="Choice")
    def open_choice(self, move: Move) -> str:
        return ", ".join(move.choice) if move.game.over or move.type != "choose" else SECRET


@admin.register(LogEntry)
class LogAdmin(ReadOnly, admin.ModelAdmin[LogEntry]):
    list_display = fields = ("action_time", "user", "content_type", "object_repr", "what")
    list_filter = ("action_time",)
    list_select_related = ("user", "content_type")
    search_fields = ("user__username", "object_id", "object_repr", "change_message")

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
