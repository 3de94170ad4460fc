"""Ratings, by openskill's Plackett-Luce model, and records of wins and losses."""

from collections.abc import Sequence

from django.db.models import QuerySet
from openskill.models import PlackettLuce

from engine.names import quote
from engine.record import RESIGN
from games.models import Game, Player, Standing
from games.models.game import SeatState
from games.models.history import Mover
from games.services.common import access
from games.services.common.errors import NotFound

MODEL = PlackettLuce()


def standing_of(player: Player) -> Standing:
    standing = Standing.objects.filter(player=player).first() or Standing()
    standing.player = player
    return standing


def profile(username: str) -> Standing:
    if (player := Player.objects.named(username).first()) is None:
        raise NotFound(f"There is no player called {quote(username)}.")
    return standing_of(player)


def leaderboard() -> QuerySet[Standing]:
    return Standing.objects.filter(rated_games__gt=0, player__is_active=True).select_related("player")


def settle(game: Game, ranks: Sequence[int]) -> list[int | None]:
    """Enter a locked game's result in its players' standings, and return each seat's change of rating."""
    changes: list[int | None] = [None] * len(ranks)
    if game.practice:
        return changes
    # Locked before they are read, so that two games which end together build on each other.
    access.lock_players(game.people)
    standings = {seat.number: standing_of(seat.player) for seat in game.roster if seat.player}
    if game.rated and not _was_left_unplayed(game):
        changes = list(_rate(list(standings.values()), ranks))
    for seat, standing in standings.items():
        standing.wins += ranks[seat] == 1 and ranks.count(1) == 1
        standing.draws += ranks[seat] == 1 and ranks.count(1) > 1
        standing.losses += ranks[seat] > 1
        standing.save()
    return changes


def _was_left_unplayed(game: Game) -> bool:
    """Whether a seat left before its first move. One that was taken back counts as a move, and an order does not."""
    own_moves = game.moves.filter(by=Mover.PLAYER).exclude(type=RESIGN.type)
    return any(
        seat.state != SeatState.PLAYING and not own_moves.filter(seat=seat.number).exists() for seat in game.roster
    )


def _rate(standings: Sequence[Standing], ranks: Sequence[int]) -> list[int]:
    before = [standing.rating for standing in standings]
    teams = MODEL.rate([[MODEL.rating(standing.mu, standing.sigma)] for standing in standings], ranks=list(ranks))
    for standing, (rating,) in zip(standings, teams, strict=True):
        standing.mu, standing.sigma = rating.mu, rating.sigma
        standing.rated_games += 1
    return [standing.rating - old for standing, old in zip(standings, before, strict=True)]
