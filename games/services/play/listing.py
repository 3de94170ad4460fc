"""Finding games."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery

from games.models import Game, Participant, Player, Seat
from games.models.game import SeatState, Status

ROSTER: Any = Prefetch("seats", Seat.objects.select_related("player"), to_attr="roster")


@dataclass(frozen=True)
class Filter:
    statuses: frozenset[str] = frozenset()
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
    """The caller's own games, or public ones if the filter asks for those. Order them by `listed_at`."""
    seats = Seat.objects.filter(game=OuterRef("id"))
    by_running_status = bool(wanted.statuses) and wanted.statuses.isdisjoint((Status.FINISHED, Status.CANCELLED))
    running = wanted.joinable or wanted.waiting_on_me or by_running_status
    if wanted.player is not None:
        player = Player.objects.named(wanted.player).first()
        taken = seats.filter(player=player).exclude(state=SeatState.INVITED)
        games = games_of(player, running=running).filter(Exists(taken))
    elif wanted.joinable:
        games = Game.objects.annotate(listed_at=F("created_at"))
    else:
        games = games_of(caller, running=running)
    if wanted.is_public:
        games = games.filter(public=True)
    if wanted.joinable:
        games = games.filter(Exists(seats.filter(state=SeatState.OPEN)), status=Status.LOBBY, creator__is_active=True)
    if wanted.waiting_on_me:
        # Not `Exists`, for which PostgreSQL may read every seat that the caller has ever had.
        waited_on = Subquery(seats.filter(number=OuterRef("waiting_on")).values("player")[:1])
        games = games.alias(waited_on=waited_on).filter(waited_on=caller and caller.id, status=Status.ACTIVE)
    if wanted.statuses:
        games = games.filter(status__in=wanted.statuses)
    if wanted.tag is not None:
        games = games.exclude(tag="").filter(tag=wanted.tag)
    return for_listing(games)


def games_of(player: Player | None, *, running: bool = False) -> QuerySet[Game]:
    """The games that a player made, sits in or is invited to: all of them, or only those that are `running`."""
    wanted = Q(participants__player=player) & (Q(participants__running=True) if running else Q())
    games = Game.objects.filter(wanted).annotate(listed_at=F("participants__created_at"))
    return games if player else games.none()


def index(game: Game) -> None:
    """Bring a locked game's participants up to date, after its people have changed or it has closed."""
    Participant.objects.filter(game=game).delete()
    Participant.objects.bulk_create(
        Participant(player=player, game=game, created_at=game.created_at, running=not game.closed)
        for player in game.people
    )


def for_listing(games: QuerySet[Game]) -> QuerySet[Game]:
    """With the names that a list shows, in a fixed number of queries, and without the bulky columns."""
    return games.select_related("creator").defer("snapshot", "position").prefetch_related(ROSTER)
