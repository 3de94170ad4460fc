"""Lists of games: a player's own, and public ones."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, F, OuterRef, Prefetch, Q, QuerySet, Subquery

from games.models import Game, Participant, Player, Seat
from games.models.game import SeatState, Status

# Fills `Game.roster` for a whole list of games with one query.
ROSTER: Any = Prefetch("seats", Seat.objects.select_related("player"), to_attr="roster")


@dataclass(frozen=True)
class Filter:
    """What a caller asks of a list. The fields are the parameters of `GET /games`."""

    statuses: frozenset[str] = frozenset()
    tag: str | None = None
    waiting_on_me: bool = False
    joinable: bool = False
    player: str | None = None
    ended: bool = False

    @property
    def is_public(self) -> bool:
        """Whether the list holds public games, instead of the caller's own."""
        return self.joinable or self.player is not None

    @property
    def is_personal(self) -> bool:
        """Whether the list depends on who asks for it."""
        return self.waiting_on_me or not self.is_public

    @property
    def only_running(self) -> bool:
        """Whether no finished or cancelled game can match."""
        by_status = bool(self.statuses) and self.statuses.isdisjoint((Status.FINISHED, Status.CANCELLED))
        return self.joinable or self.waiting_on_me or by_status


def select(caller: Player | None, wanted: Filter) -> QuerySet[Game]:
    """The games that match the filter. Each has a `listed_at`, which is the time to order the list by."""
    games = _candidates(caller, wanted)
    seats = Seat.objects.filter(game=OuterRef("id"))
    if wanted.ended and wanted.only_running:
        games = games.none()
    if wanted.is_public:
        games = games.filter(public=True)
    if wanted.joinable:
        games = games.filter(Exists(seats.filter(state=SeatState.OPEN)), status=Status.LOBBY, creator__is_active=True)
    if wanted.waiting_on_me:
        # A subquery, because with `Exists` PostgreSQL may read every seat that the caller has ever had.
        waited_on = Subquery(seats.filter(number=OuterRef("waiting_on")).values("player")[:1])
        games = games.alias(waited_on=waited_on).filter(waited_on=caller and caller.id, status=Status.ACTIVE)
    if wanted.statuses:
        games = games.filter(status__in=wanted.statuses)
    if wanted.tag is not None:
        # The index of tags leaves out untagged games, and is only used by a query that does so too.
        games = games.exclude(tag="").filter(tag=wanted.tag)
    return for_listing(games)


def _candidates(caller: Player | None, wanted: Filter) -> QuerySet[Game]:
    """Whose games the list is drawn from: a named player's, everyone's or the caller's."""
    if wanted.player is not None:
        player = Player.objects.named(wanted.player).first()
        taken_seats = Seat.objects.filter(game=OuterRef("id"), player=player).exclude(state=SeatState.INVITED)
        return games_of(player, running=wanted.only_running, ended=wanted.ended).filter(Exists(taken_seats))
    if wanted.joinable:
        return Game.objects.annotate(listed_at=F("created_at"))
    return games_of(caller, running=wanted.only_running, ended=wanted.ended)


def games_of(player: Player | None, *, running: bool = False, ended: bool = False) -> QuerySet[Game]:
    """The games that a player made, sits in or is invited to: all, the `running` ones, or those that have `ended`.

    `listed_at` is when the game was made, or with `ended`, when it ended.
    """
    # One condition for one `filter`: a second call would join the participants a second time.
    condition = Q(participants__player=player)
    if running:
        condition &= Q(participants__running=True)
    if ended:
        condition &= Q(participants__ended_at__isnull=False)
    listed_at = F("participants__ended_at" if ended else "participants__created_at")
    games = Game.objects.filter(condition).annotate(listed_at=listed_at)
    return games if player else games.none()


def update_participants(game: Game) -> None:
    """Rewrite a locked game's `Participant` rows. Call it when the game's people have changed, or it has ended."""
    ended_at = game.changed_at if game.closed else None
    Participant.objects.filter(game=game).delete()
    Participant.objects.bulk_create(
        Participant(player=player, game=game, created_at=game.created_at, ended_at=ended_at, running=not game.closed)
        for player in game.people
    )


def for_listing(games: QuerySet[Game]) -> QuerySet[Game]:
    """Load the names that a list shows in a fixed number of queries, and leave out the large columns."""
    return games.select_related("creator").defer("snapshot", "position", "lead_in").prefetch_related(ROSTER)
