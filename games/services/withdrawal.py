"""Taking a player out of their games and tournaments, when the account is suspended or deleted."""

from uuid import UUID

from django.db import transaction

from games.models import Game, Player
from games.models.game import Status
from games.services.common import access
from games.services.common.errors import DamagedGame
from games.services.lobby import seats
from games.services.play import halting, listing, moves
from games.services.tournaments import entries


def withdraw(player: Player, *, resigning: bool) -> None:
    """Leave all lobbies and tournaments. Cancel those of the player's own that have not started, and the player's
    games in which only bots still play.

    With `resigning`, also resign all running games. In a halted game, that happens when it is resumed.
    Each game gets a transaction of its own, because a transaction may lock only one (see `access`).
    """
    entries.withdraw_everywhere(player)
    for game_id in list(listing.games_of(player, running=True).values_list("id", flat=True)):
        try:
            _withdraw_from(game_id, player, resigning)
        except DamagedGame as error:
            # A snapshot that cannot be read must not keep anyone from leaving.
            halting.halt(game_id, error)


@transaction.atomic
def _withdraw_from(game_id: UUID, player: Player, resigning: bool) -> None:
    game = access.lock_game(game_id)
    if game.status == Status.LOBBY:
        _leave_lobby(game, player)
        return
    if resigning:
        moves.resign_everywhere(game, player)
    if game.status in (Status.ACTIVE, Status.HALTED) and seats.is_left_to_bots(game):
        seats.mark_cancelled(game)


def _leave_lobby(game: Game, player: Player) -> None:
    if game.creator == player:
        seats.mark_cancelled(game)
        return
    for seat in game.roster:
        if seat.player == player:
            seats.vacate(game, seat)
