"""Games, seats and moves. None can be edited, and a running game's secrets are not shown."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.models import Game, Move, Seat
from games.services import faults, listing

SECRET = "(secret until the game is over)"


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # By default any column can be filtered on through the URL, which would give secrets away bit by bit.
        return not {lookup, lookup.rpartition("__")[0]}.isdisjoint({"game__id", *getattr(self, "list_filter", ())})


class SeatInline(ReadOnly, admin.TabularInline[Seat, Game]):
    model = Seat
    fields = ("number", "player", "bot", "state")


@admin.register(Game)
class GameAdmin(ReadOnly, admin.ModelAdmin[Game]):
    list_display = ("id", "status", "players", "creator", "tag", "move_count", "created_at")
    list_filter = ("status", "rated", "practice", "public", "created_at")
    search_fields = ("id", "tag", "creator__username", "seats__player__username")
    ordering = ("-created_at",)
    inlines = (SeatInline,)
    actions = ("resume",)
    fieldsets = (
        (None, {"fields": ("id", "status", "waiting_on", "deadline", "history", "result", "created_at", "changed_at")}),
        (
            "Set-up",
            {
                "fields": (
                    "creator",
                    "tag",
                    "rated",
                    "practice",
                    "public",
                    "seconds_to_move",
                    "cards",
                    "rules",
                    "open_seed",
                )
            },
        ),
        ("Workers", {"fields": ("due_at", "failures", "fault")}),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return listing.for_listing(super().get_queryset(request))

    def players(self, game: Game) -> str:
        return ", ".join(seat.name or "(open)" for seat in game.roster)

    @admin.display(description="Kingdom")
    def cards(self, game: Game) -> str:
        return ", ".join(game.kingdom)

    @admin.display(description="Seed")
    def open_seed(self, game: Game) -> str:
        return game.seed if game.over else SECRET

    def history(self, game: Game) -> str:
        moves = reverse("admin:games_move_changelist", query={"game__id__exact": str(game.id)})
        return format_html('<a href="{}">{} moves</a>', moves, game.move_count)

    def has_resume_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_game")

    @admin.action(description="Resume the selected games that are halted", permissions=["resume"])
    def resume(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        resumed = [game for game in games if faults.resume(game.id)]
        for game in resumed:
            self.log_change(request, game, "Resumed.")
        self.message_user(request, f"Resumed {len(resumed)} of {len(games)}.")


@admin.register(Seat)
class SeatAdmin(ReadOnly, admin.ModelAdmin[Seat]):
    list_display = ("game", "number", "player", "bot", "state")
    list_filter = ("state", "bot", "game__status")
    list_select_related = ("game", "player")
    search_fields = ("game__id", "player__username", "bot")
    ordering = ("-id",)


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin[Move]):
    list_display = fields = ("game", "number", "seat", "type", "card", "open_choice", "by", "at", "undone")
    list_filter = ("type", "by", "undone", "at")
    list_select_related = ("game",)
    search_fields = ("game__id", "card")
    ordering = ("-id",)

    @admin.display(description="Choice")
    def open_choice(self, move: Move) -> str:
        return ", ".join(move.choice) if move.game.over or move.type != "choose" else SECRET
