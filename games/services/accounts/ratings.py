"""Ratings, by openskill's Plackett-Luce model, and records of wins and losses."""

from collections.abc import Sequence

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from engine.record import RESIGN
from games.models import Game, Player, Standing
from games.models.game import SeatState
from games.models.history import Mover
from games.services.common import access

MODEL = PlackettLuce()
FIRST_PLACE = 1


def standing_of(player: Player) -> Standing:
    """A player who has finished no game gets a newcomer's standing, which is not saved."""
    standing = Standing.objects.filter(player=player).first() or Standing()
    standing.player = player
    return standing


def standing_read_with(player: Player) -> Standing:
    """`standing_of` for a player from a list, which has used `select_related` to spare a query for each."""
    return getattr(player, "standing", None) or Standing(player=player)


def leaderboard() -> QuerySet[Standing]:
    return Standing.objects.filter(rated_games__gt=0, player__is_active=True).select_related("player")


def settle(game: Game, ranks: Sequence[int]) -> list[int | None]:
    """Add a locked game's result to its players' standings.

    `ranks` are by seat. Returns each seat's change of rating, which is None if the game changes no rating.
    """
    changes: list[int | None] = [None] * len(ranks)
    if game.practice:
        return changes
    # Without the lock, two games that end together would read the same rating, and one change would be lost.
    access.lock_players(game.people)
    standings = {seat.number: standing_of(seat.player) for seat in game.roster if seat.player}
    if game.rated and not _was_left_unplayed(game):
        changes = list(_rate(list(standings.values()), ranks))
    for seat, standing in standings.items():
        if ranks[seat] != FIRST_PLACE:
            standing.losses += 1
        elif ranks.count(FIRST_PLACE) > 1:
            standing.draws += 1
        else:
            standing.wins += 1
        standing.save()
    return changes


def _was_left_unplayed(game: Game) -> bool:
    """Whether a seat resigned or ran out of time before its first move.

    A move that was taken back counts as a move. An answer that a standing order gave does not.
    """
    own_moves = game.moves.filter(by=Mover.PLAYER).exclude(type=RESIGN.type)
    return any(
        seat.state != SeatState.PLAYING and not own_moves.filter(seat=seat.number).exists() for seat in game.roster
    )


def _rate(standings: Sequence[Standing], ranks: Sequence[int]) -> list[int]:
    """Update the standings in place, and return by how much each rating has changed."""
    before = [standing.rating for standing in standings]
    # openskill rates teams, so each player is a team of one.
    teams = MODEL.rate([[MODEL.rating(standing.mu, standing.sigma)] for standing in standings], ranks=list(ranks))
    for standing, (rating,) in zip(standings, teams, strict=True):
        standing.mu, standing.sigma = rating.mu, rating.sigma
        standing.rated_games += 1
    return [standing.rating - old for standing, old in zip(standings, before, strict=True)]
