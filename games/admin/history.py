"""Seats, moves, and the log of what admins have done."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry

from games.admin.actions import service_action
from games.admin.base import ReadOnly
from games.admin.games import SECRET, SearchedByGame, game_label
from games.models import Game, Move, Seat
from games.services import admin_actions


@admin.register(Seat)
class SeatAdmin(SearchedByGame[Seat]):
    parent = Game
    list_display = ("game", "number", "player", "bot", "state")
    list_filter = ("state", "game__status")
    list_select_related = ("game", "player")
    ordering = ("-id",)
    actions = (
        service_action(
            "resign",
            "Resign",
            lambda seat: admin_actions.resign_seat(seat.game_id, seat.number),
            permission="repair",
            asks="A seat that resigns loses the game. That cannot be undone.",
            label=lambda seat: f"Seat {seat.number} ({seat.name}) in {game_label(seat.game)}",
            logged_on=lambda seat: seat.game,
        ),
    )


@admin.register(Move)
class MoveAdmin(SearchedByGame[Move]):
    parent = Game
    list_display = fields = ("game", "number", "seat", "type", "card", "choice_once_over", "by", "at", "undone")
    list_filter = ("type", "by", "undone", "at")
    list_select_related = ("game",)
    ordering = ("-id",)

    @admin.display(description="Choice")
    def choice_once_over(self, move: Move) -> str:
        return ", ".join(move.choice) if move.game.over or move.type != "choose" else SECRET


@admin.register(LogEntry)
class LogAdmin(ReadOnly[LogEntry]):
    list_display = fields = ("action_time", "user", "content_type", "object_repr", "what")
    list_filter = ("action_time",)
    list_select_related = ("user", "content_type")
    search_fields = ("user__username", "object_id", "object_repr", "change_message")

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
