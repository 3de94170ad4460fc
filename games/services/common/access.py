"""Who may see a game, and from which seat."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.utils.crypto import constant_time_compare

import engine
from games.models import Game, Player
from games.models.game import SeatState, Status
from games.models.statements import Select
from games.services.common.errors import Forbidden, NotAuthenticated, NotFound, Unreadable, WrongStatus

_GAME = Select(Game, "id", related="creator")
_LOCKED_GAME = Select(Game, "id", related="creator", locked=True)
_LOCKED_PLAYER = Select(Player, "id", locked=True)


@dataclass(frozen=True)
class Viewpoint:
    """A game as one caller meets it. `named` is the seat that the caller asked for, if any."""

    game: Game
    player: Player | None
    named: int | None = None
    # The engine's game, if the request has it at hand.
    state: engine.Game | None = None

    @property
    def held(self) -> list[int]:
        """The seats that the caller speaks for in this request."""
        if self.player is None:
            return []
        own = [seat.number for seat in self.game.roster if seat.player_id == self.player.id]
        return [number for number in own if self.named in (None, number)]

    @property
    def seat(self) -> int | None:
        """The seat whose eyes the caller has: the one waited on, else the first that still plays."""
        game = self.game

        def precedence(number: int) -> tuple[bool, bool]:
            return number != game.waiting_on, game.roster[number].state != SeatState.PLAYING

        return min(self.held, key=precedence, default=None)

    @property
    def to_move(self) -> bool:
        return self.game.status == Status.ACTIVE and self.game.waiting_on in self.held

    @property
    def takes_part(self) -> bool:
        """Whether the caller made the game, or holds or is invited to a seat."""
        return self.player in self.game.people

    @property
    def undoable(self) -> str | None:
        game = self.game
        return game.undoable if game.status == Status.ACTIVE and game.undoable_by in self.held else None

    def own_seat(self) -> int:
        if (seat := self.seat) is None:
            raise Forbidden("You are watching this game, and have no seat in it.")
        return seat

    @cached_property
    def view(self) -> engine.View | None:
        """What the caller sees of the table. None before the deal, or if the game has stopped and cannot be read."""
        if self.game.snapshot is None and self.game.status in (Status.LOBBY, Status.CANCELLED):
            return None
        try:
            return (self.state or state_of(self.game)).view(self.seat)
        except Unreadable:
            if self.game.status in (Status.ACTIVE, Status.SCORING):
                raise
            return None


def state_of(game: Game, events: list[engine.Event] | None = None) -> engine.Game:
    try:
        state = engine.Game.load(game.snapshot, events)
    except engine.InvalidInput as error:
        raise Unreadable(game.id, error) from error
    if game.status != Status.CANCELLED and state.waiting_on != game.waiting_on:
        raise Unreadable(game.id, "It waits for another seat than the game does.")
    return state


def lock(game_id: UUID) -> Game:
    """The game, with every other writer shut out until the transaction ends."""
    if (game := find(game_id, locked=True)) is None:
        raise Game.DoesNotExist
    return game


def lock_players(players: Iterable[Player]) -> list[Player]:
    """Fresh copies of the players, locked until the transaction ends.

    Against deadlocks, a transaction locks its game first, and then in one call all the players that it will need.
    """
    return [fresh for player_id in sorted({player.id for player in players}) for fresh in _LOCKED_PLAYER(player_id)]


def lock_caller_and(caller: Player, others: Iterable[Player]) -> dict[int, Player]:
    """`lock_players` by id, for a request that must not outlive its account or the password that it came in under."""
    fresh = {player.id: player for player in lock_players([caller, *others])}
    if not fresh[caller.id].is_active or fresh[caller.id].password != caller.password:
        raise NotAuthenticated("The account has just been closed, or its password changed.")
    return fresh


def lock_caller(caller: Player) -> Player:
    return lock_caller_and(caller, ())[caller.id]


def find(game_id: UUID, *, locked: bool = False) -> Game | None:
    return next(iter((_LOCKED_GAME if locked else _GAME)(game_id)), None)


def visit(
    game_id: UUID, player: Player | None, seat: int | None = None, *, locked: bool = False, invite_code: str = ""
) -> Viewpoint:
    """The game as `player` meets it. Its `invite_code` opens a private game for as long as that has not started."""
    game = find(game_id, locked=locked)
    return admit(game, player, seat, as_guest=bool(game and game.snapshot is None and unlocks(game, invite_code)))


def admit(game: Game | None, player: Player | None, seat: int | None = None, *, as_guest: bool = False) -> Viewpoint:
    """Other people's private games look like games that do not exist."""
    if game is None or not (game.public or as_guest or player in game.people):
        if player is None:
            raise NotAuthenticated("Only public games can be read without a token.")
        raise NotFound("There is no such game.")
    viewpoint = Viewpoint(game, player, seat)
    if seat is not None and not viewpoint.held:
        raise Forbidden(f"Seat {seat} is not yours.")
    return viewpoint


def unlocks(game: Game, invite_code: str) -> bool:
    return bool(game.invite_code) and constant_time_compare(game.invite_code, invite_code.lower())


def require_status(game: Game, *statuses: Status, to: str) -> None:
    if game.status not in statuses:
        raise WrongStatus(f"You cannot {to} while the game's status is {game.status}.")
