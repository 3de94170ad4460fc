"""Finding games."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, QuerySet

from games.models import Game, Player, Seat
from games.models.game import SeatState, Status


@dataclass(frozen=True)
class Filter:
    status: str | None = None
    tag: str | None = None
    waiting_on_me: bool = False
    joinable: bool = False
    player: str | None = None

    @property
    def is_public(self) -> bool:
        return self.joinable or self.player is not None

    @property
    def is_personal(self) -> bool:
        return self.waiting_on_me or not self.is_public


def select(caller: Player | None, wanted: Filter) -> QuerySet[Game]:
    """The caller's own games, or public ones if the filter asks for those."""
    games = games_of(caller) if caller and not wanted.is_public else Game.objects.filter(public=True)
    seats = Seat.objects.filter(game=OuterRef("id"))
    if wanted.player is not None:
        taken = Seat.objects.filter(player__in=Player.objects.named(wanted.player)).exclude(state=SeatState.INVITED)
        games = games.filter(id__in=taken.values("game"))
    if wanted.joinable:
        games = games.filter(Exists(seats.filter(state=SeatState.OPEN)), status=Status.LOBBY)
    if wanted.waiting_on_me:
        games = games.filter(Exists(seats.filter(player=caller, number=OuterRef("waiting_on"))), status=Status.ACTIVE)
    if wanted.status is not None:
        games = games.filter(status=wanted.status)
    if wanted.tag is not None:
        games = games.filter(tag=wanted.tag)
    return for_listing(games)


def games_of(player: Player) -> QuerySet[Game]:
    """The games that a player made, sits in or is invited to."""
    # A union, because with OR the database would read every game.
    seated = Seat.objects.filter(player=player).order_by().values("game")
    return Game.objects.filter(id__in=seated.union(player.created_games.values("id"), all=True))


def for_listing(games: QuerySet[Game]) -> QuerySet[Game]:
    """With the names that a list shows, in a fixed number of queries, and without the bulky columns."""
    seats = Prefetch("seats", Seat.objects.select_related("player"), to_attr="roster")
    games = games.select_related("creator").defer("snapshot", "position")
    return games.prefetch_related(seats)  # type: ignore[no-redef]
