"""Starting and cancelling a tournament."""

from uuid import UUID

from django.db import transaction

from games.models import Player, Tournament
from games.models.notifications import Notice
from games.models.tournament import UNFINISHED, EntrantState, TournamentStatus
from games.services.common.errors import WrongStatus
from games.services.notifications import inbox
from games.services.tournaments import dealing, finding, progress, rounds

FEWEST_ENTRANTS = 2


@transaction.atomic
def start(tournament_id: UUID, player: Player) -> Tournament:
    viewpoint = finding.viewpoint_of(tournament_id, player, locked=True)
    viewpoint.require_organiser(to="start")
    tournament = viewpoint.tournament
    if tournament.status in (TournamentStatus.RUNNING, TournamentStatus.FINISHED):
        return tournament
    finding.require_status(tournament, TournamentStatus.SIGNUP, to="start it")
    if (accepted := len(tournament.competitors)) < FEWEST_ENTRANTS:
        raise WrongStatus(f"It takes {FEWEST_ENTRANTS} entrants who have accepted to start, and there are {accepted}.")

    _close_invitations(tournament)
    tournament.status = TournamentStatus.RUNNING
    inbox.notify_of_tournament(tournament, Notice.TOURNAMENT_STARTED, rounds.followers(tournament), by=player)
    rounds.begin_first(tournament)
    # So that a small tournament's games are there when the request is answered. A worker deals any others.
    dealing.deal_some(tournament)
    progress.save_and_go_on(tournament)
    return tournament


@transaction.atomic
def cancel(tournament_id: UUID, player: Player) -> Tournament:
    viewpoint = finding.viewpoint_of(tournament_id, player, locked=True)
    viewpoint.require_organiser(to="cancel")
    tournament = viewpoint.tournament
    if tournament.status != TournamentStatus.CANCELLED:
        finding.require_status(tournament, *UNFINISHED, to="cancel it")
        mark_cancelled(tournament, by=player)
    return tournament


def mark_cancelled(tournament: Tournament, by: Player | None = None) -> None:
    """Cancel a locked tournament. A worker then cancels its running games."""
    _close_invitations(tournament)
    tournament.status = TournamentStatus.CANCELLED
    inbox.notify_of_tournament(tournament, Notice.TOURNAMENT_CANCELLED, rounds.followers(tournament), by=by)
    progress.save_and_go_on(tournament)


def _close_invitations(tournament: Tournament) -> None:
    tournament.entrants.filter(state=EntrantState.INVITED).update(state=EntrantState.ABSENT)
    for entrant in tournament.roster:
        if entrant.state == EntrantState.INVITED:
            entrant.state = EntrantState.ABSENT
