"""Joining and leaving a tournament."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q

from games.models import Entrant, Player, Tournament
from games.models.tournament import UNFINISHED, EntrantState, TournamentStatus
from games.services.accounts import blocks
from games.services.common import access, quotas
from games.services.common.errors import Forbidden, GameFull
from games.services.tournaments import finding, progress, running
from games.services.tournaments.creation import most_entrants


@transaction.atomic
def join(tournament_id: UUID, player: Player, invite_code: str = "") -> Tournament:
    viewpoint = finding.viewpoint_of(tournament_id, player, invite_code, locked=True)
    tournament, entrant = viewpoint.tournament, viewpoint.entrant
    if entrant is not None and entrant.state == EntrantState.PLAYING:
        return tournament
    finding.require_status(tournament, TournamentStatus.SIGNUP, to="join")
    if entrant is None or entrant.state != EntrantState.INVITED:
        blocks.check_joining(tournament.organiser, player)
        taken = [other for other in tournament.roster if other.state != EntrantState.ABSENT]
        if len(taken) >= most_entrants(tournament.format):
            raise GameFull("Every place is taken, or kept for someone else.")
    quotas.check_entering(access.lock_caller(player))
    if entrant is None:
        entrant = Entrant(tournament=tournament, number=len(tournament.roster) + 1, player=player)
        tournament.roster.append(entrant)
    entrant.state = EntrantState.PLAYING
    entrant.save()
    return tournament


@transaction.atomic
def leave(tournament_id: UUID, player: Player) -> Tournament:
    viewpoint = finding.viewpoint_of(tournament_id, player, locked=True)
    tournament, entrant = viewpoint.tournament, viewpoint.entrant
    if entrant is None:
        raise Forbidden("You have not entered this tournament.")
    if entrant.state in (EntrantState.INVITED, EntrantState.PLAYING):
        finding.require_status(tournament, *UNFINISHED, to="leave")
        take_out(tournament, entrant)
    return tournament


def take_out(tournament: Tournament, entrant: Entrant) -> bool:
    """Take an entrant out of a locked tournament. Return False if it is out already."""
    if entrant.state not in (EntrantState.INVITED, EntrantState.PLAYING):
        return False
    has_started = tournament.status != TournamentStatus.SIGNUP
    entrant.state = EntrantState.LEFT if has_started else EntrantState.ABSENT
    entrant.save(update_fields=["state"])
    if has_started:
        # A worker forfeits the entrant's games, each in a transaction of its own.
        progress.save_and_go_on(tournament)
    return True


@transaction.atomic
def decline(tournament_id: UUID, player: Player) -> None:
    """Decline the player's invitation, if it is still open."""
    tournament = finding.lock(tournament_id)
    if (entrant := tournament.entrant_of(player)) and entrant.state == EntrantState.INVITED:
        take_out(tournament, entrant)


def withdraw_everywhere(player: Player) -> None:
    """For an account that is suspended or deleted. A tournament that it has started goes on without its organiser."""
    concerned = Q(id__in=player.entries.values("tournament")) | Q(id__in=player.tournaments.values("id"))
    for tournament_id in list(Tournament.objects.filter(concerned, status__in=UNFINISHED).values_list("id", flat=True)):
        with transaction.atomic():
            tournament = finding.lock(tournament_id)
            if tournament.status == TournamentStatus.SIGNUP and tournament.organiser == player:
                running.mark_cancelled(tournament)
            elif tournament.status in UNFINISHED and (entrant := tournament.entrant_of(player)):
                take_out(tournament, entrant)
