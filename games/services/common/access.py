"""Who may see a game and from which seat, and the locks under which games and players are changed.

To rule out deadlocks, every transaction takes its locks in the same order: first a tournament, if it needs one,
then one game, and then, in a single call, all the players that it will need.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.utils.crypto import constant_time_compare

import engine
from games.models import Game, Player, Tournament
from games.models.game import SeatState, Status
from games.services.common.errors import DamagedGame, Forbidden, NotAuthenticated, NotFound, WrongStatus


@dataclass(frozen=True)
class Viewpoint:
    """A game as the caller of one request sees it. `player` is None for a caller without a token."""

    game: Game
    player: Player | None
    # In a practice game a caller can have several seats, and may name the one that the request is about.
    requested_seat: int | None = None
    # The engine's state, if the request has already loaded it.
    state: engine.Game | None = None

    @property
    def own_seats(self) -> list[int]:
        """The caller's seats, or only the requested one if it is among them."""
        if self.player is None:
            return []
        own = [seat.number for seat in self.game.roster if seat.player_id == self.player.id]
        return [number for number in own if self.requested_seat in (None, number)]

    @property
    def seat(self) -> int | None:
        """The seat whose hand the caller sees, or None for a watcher.

        Of several own seats, that is the one whose move it is, or else the first that has not left the game.
        """
        own = self.own_seats
        if self.game.waiting_on in own:
            return self.game.waiting_on
        still_playing = [number for number in own if self.game.roster[number].state == SeatState.PLAYING]
        return min(still_playing or own, default=None)

    @property
    def to_move(self) -> bool:
        return self.game.status == Status.ACTIVE and self.game.waiting_on in self.own_seats

    @property
    def takes_part(self) -> bool:
        """Whether the caller made the game, or holds or is invited to a seat."""
        return self.player in self.game.people

    @property
    def undoable(self) -> str | None:
        """The id of the decision whose move the caller can take back, if there is one."""
        game = self.game
        return game.undoable if game.status == Status.ACTIVE and game.undoable_by in self.own_seats else None

    def require_seat(self) -> int:
        """The caller's seat. A watcher is refused."""
        if (seat := self.seat) is None:
            raise Forbidden("You are watching this game, and have no seat in it.")
        return seat

    @cached_property
    def view(self) -> engine.View | None:
        """What the caller sees of the table. None before the deal, and for a damaged game that no longer runs."""
        if not self.game.has_started:
            return None
        try:
            return (self.state or load_state(self.game)).view(self.seat)
        except DamagedGame:
            if self.game.is_running:
                raise
            return None


def load_state(game: Game, events: list[engine.Event] | None = None) -> engine.Game:
    """The engine's game, from the stored snapshot. Moves made on it add their events to `events`."""
    try:
        state = engine.Game.load(game.snapshot, events)
    except engine.InvalidInput as error:
        raise DamagedGame(game.id, error) from error
    if game.status != Status.CANCELLED and state.waiting_on != game.waiting_on:
        raise DamagedGame(game.id, "It waits for another seat than the game does.")
    return state


def find_game(game_id: UUID, *, locked: bool = False) -> Game | None:
    games = Game.objects.select_related("creator")
    if locked:
        # `no_key` lets other transactions go on adding rows that refer to this one.
        games = games.select_for_update(of=["self"], no_key=True)
    try:
        return games.get(id=game_id)
    except Game.DoesNotExist:
        return None


def lock_game(game_id: UUID) -> Game:
    """The game, with every other writer shut out until the transaction ends."""
    if (game := find_game(game_id, locked=True)) is None:
        raise Game.DoesNotExist
    return game


def lock_players(players: Iterable[Player]) -> list[Player]:
    """Lock the players in the order of their ids, until the transaction ends, and return them as they now are."""
    ids = [player.id for player in players]
    return list(Player.objects.select_for_update(no_key=True).filter(id__in=ids).order_by("id"))


def lock_caller_and(caller: Player, others: Iterable[Player]) -> dict[int, Player]:
    """Lock the caller and other players, and return them by id.

    The request is refused if the caller's account was closed, or its password changed, after the token was checked.
    """
    locked = {player.id: player for player in lock_players([caller, *others])}
    if not locked[caller.id].is_active or locked[caller.id].password != caller.password:
        raise NotAuthenticated("The account has just been closed, or its password changed.")
    return locked


def lock_caller(caller: Player) -> Player:
    return lock_caller_and(caller, ())[caller.id]


def viewpoint_of(
    game_id: UUID, player: Player | None, seat: int | None = None, *, locked: bool = False, invite_code: str = ""
) -> Viewpoint:
    """Find a game that `player` may see. Until a private game starts, its `invite_code` also lets a caller see it."""
    game = find_game(game_id, locked=locked)
    is_guest = is_invite_code(game, invite_code) and game is not None and not game.has_started
    return require_visible(game, player, seat, as_guest=is_guest)


def require_visible(
    game: Game | None, player: Player | None, seat: int | None = None, *, as_guest: bool = False
) -> Viewpoint:
    """Refuse a game that the caller may not see in the same way as one that does not exist."""
    if game is None or not (game.public or as_guest or player in game.people or _is_in_its_tournament(game, player)):
        if player is None:
            raise NotAuthenticated("Only public games can be read without a token.")
        raise NotFound("There is no such game.")
    viewpoint = Viewpoint(game, player, seat)
    if seat is not None and not viewpoint.own_seats:
        raise Forbidden(f"Seat {seat} is not yours.")
    return viewpoint


def _is_in_its_tournament(game: Game, player: Player | None) -> bool:
    """The organiser and the entrants of a tournament may watch all of its games."""
    if game.tournament_id is None or player is None:
        return False
    return game.is_refereed_by(player) or player.entries.filter(tournament=game.tournament_id).exists()


def is_invite_code(host: Game | Tournament | None, typed: str) -> bool:
    return host is not None and bool(host.invite_code) and constant_time_compare(host.invite_code, typed.lower())


def require_status(game: Game, *statuses: Status, to: str) -> None:
    """Refuse unless the game has one of these statuses. `to` completes the sentence "You cannot …"."""
    if game.status not in statuses:
        raise WrongStatus(f"You cannot {to} while the game's status is {game.status}.")
