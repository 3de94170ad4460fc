"""Taking a player out of their games, when the account is suspended or deleted."""

from uuid import UUID

from django.db import transaction

from games.models import Game, Player
from games.models.game import Status
from games.services.common import access
from games.services.common.errors import Unreadable
from games.services.lobby import seats
from games.services.play import halting, listing, moves


def withdraw(player: Player, *, resigning: bool) -> None:
    """Leave all lobbies, and cancel the player's own, and the games that they have left to bots.

    One transaction a game, to keep to the order of locks. A halted game resigns the seat when it is resumed.
    """
    for game_id in list(listing.games_of(player, running=True).values_list("id", flat=True)):
        try:
            _withdraw_from(game_id, player, resigning)
        except Unreadable as error:
            # A snapshot that cannot be read must not keep anyone from leaving.
            halting.halt(game_id, error)


@transaction.atomic
def _withdraw_from(game_id: UUID, player: Player, resigning: bool) -> None:
    game = access.lock(game_id)
    if game.status == Status.LOBBY:
        _leave_lobby(game, player)
        return
    if resigning:
        moves.resign_everywhere(game, player)
    if game.status in (Status.ACTIVE, Status.HALTED) and seats.is_left_to_bots(game):
        seats.close(game)


def _leave_lobby(game: Game, player: Player) -> None:
    if game.creator == player:
        seats.close(game)
        return
    for seat in game.roster:
        if seat.player == player:
            seats.vacate(game, seat)
