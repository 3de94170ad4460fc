"""Finding, locking and listing tournaments, and who may see one."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

from games.models import Entrant, Match, Player, Tournament
from games.models.tournament import EntrantState, TournamentStatus
from games.services.common import access
from games.services.common.errors import Forbidden, NotAuthenticated, NotFound, WrongStatus

# Fills `Tournament.roster` for a whole list of tournaments with one query.
ENTRANTS: Any = Prefetch("entrants", Entrant.objects.all(), to_attr="roster")


@dataclass(frozen=True)
class TournamentViewpoint:
    """A tournament as the caller of one request sees it. `player` is None for a caller without a token."""

    tournament: Tournament
    player: Player | None

    @cached_property
    def entrant(self) -> Entrant | None:
        """The caller's entry, in whatever state."""
        return self.tournament.entrant_of(self.player)

    @property
    def entrants(self) -> list[Entrant]:
        return [entrant for entrant in self.tournament.roster if entrant.state != EntrantState.ABSENT]

    @property
    def entrant_count(self) -> int:
        return len(self.tournament.competitors)

    @property
    def my_state(self) -> str | None:
        return self.entrant.state if self.entrant and self.entrant.state != EntrantState.ABSENT else None

    @property
    def is_organiser(self) -> bool:
        return self.tournament.organiser == self.player

    @property
    def invite_code(self) -> str | None:
        """Only the organiser decides who else may enter."""
        return self.tournament.invite_code if self.is_organiser and not self.tournament.public else None

    @property
    def next_match(self) -> Match | None:
        """The caller's match in this round or, once that is over, the next one that has been paired."""
        tournament, entrant = self.tournament, self.entrant
        if tournament.status != TournamentStatus.RUNNING or entrant is None or entrant.state != EntrantState.PLAYING:
            return None
        own = matches_of(tournament).filter(Q(first=entrant) | Q(second=entrant), round__gte=tournament.round)
        for match in own[:2]:
            outcomes = [game.outcome for game in match.games.all()]
            if not outcomes or not all(outcomes):
                return match
        return None

    def require_organiser(self, *, to: str) -> None:
        if not self.is_organiser:
            raise Forbidden(f"Only its organiser can {to} a tournament.")


def _tournaments(*, locked: bool) -> QuerySet[Tournament]:
    tournaments = Tournament.objects.select_related("organiser")
    return tournaments.select_for_update(of=["self"], no_key=True) if locked else tournaments


def lock(tournament_id: UUID) -> Tournament:
    """The tournament, with every other writer shut out until the transaction ends."""
    return _tournaments(locked=True).get(id=tournament_id)


def viewpoint_of(
    tournament_id: UUID, player: Player | None, invite_code: str = "", *, locked: bool = False
) -> TournamentViewpoint:
    """A private tournament exists only for its organiser, its entrants, and whoever has its code."""
    if (tournament := _tournaments(locked=locked).filter(id=tournament_id).first()) is not None:
        viewpoint = TournamentViewpoint(tournament, player)
        if tournament.public or viewpoint.is_organiser or viewpoint.entrant:
            return viewpoint
        if access.is_invite_code(tournament, invite_code):
            return viewpoint
    if player is None:
        raise NotAuthenticated("Only public tournaments can be read without a token or an invite code.")
    raise NotFound("There is no such tournament.")


def require_status(tournament: Tournament, *statuses: TournamentStatus, to: str) -> None:
    """Refuse unless the tournament has one of these statuses. `to` completes the sentence "You cannot …"."""
    if tournament.status not in statuses:
        raise WrongStatus(f"You cannot {to} while the tournament's status is {tournament.status}.")


def select(player: Player | None, *, public: bool, statuses: Collection[str]) -> QuerySet[Tournament]:
    """The public tournaments, or those that the player organises, is in or is invited to."""
    if public:
        tournaments = Tournament.objects.filter(public=True)
    else:
        organised = Tournament.objects.filter(organiser=player).values("id")
        entered = Entrant.objects.filter(player=player).exclude(state=EntrantState.ABSENT).order_by()
        tournaments = Tournament.objects.filter(id__in=organised.union(entered.values("tournament")))
    if statuses:
        tournaments = tournaments.filter(status__in=statuses)
    return tournaments.select_related("organiser").prefetch_related(ENTRANTS)


def matches_of(tournament: Tournament) -> QuerySet[Match]:
    return tournament.matches.select_related("first__player", "second__player").prefetch_related("games")
