"""Who may see a game, and from which seat."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import Prefetch, Q, QuerySet

import engine
from games.models import Game, Player, Seat
from games.models.game import SeatState, Status
from games.services.errors import Forbidden, NotAuthenticated, NotFound


@dataclass(frozen=True)
class Viewpoint:
    """A game as one caller meets it. `named` is the seat that the caller asked for, if any."""

    game: Game
    player: Player | None
    named: int | None = None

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

    @cached_property
    def view(self) -> engine.View | None:
        """What the caller sees of the table. None only for a game that is halted because it cannot be read."""
        try:
            return engine.Game.load(self.game.snapshot).view(self.seat)
        except engine.InvalidInput:
            if self.game.status != Status.HALTED:
                raise
            return None


def lock(game_id: UUID) -> Game:
    """The game, with every other writer shut out until the transaction ends."""
    return Game.objects.select_related("creator").select_for_update(of=["self"], no_key=True).get(id=game_id)


def visit(game_id: UUID, player: Player | None, seat: int | None = None, *, locked: bool = False) -> Viewpoint:
    """The game as `player` meets it. Other people's private games look like games that do not exist."""
    try:
        game = lock(game_id) if locked else Game.objects.select_related("creator").get(id=game_id)
    except Game.DoesNotExist:
        game = None
    if game is None or not _may_watch(game, player):
        if player is None:
            raise NotAuthenticated("Only public games can be read without a token.")
        raise NotFound("There is no such game.")
    viewpoint = Viewpoint(game, player, seat)
    if seat is not None and not viewpoint.held:
        raise Forbidden(f"Seat {seat} is not yours.")
    return viewpoint


def _may_watch(game: Game, player: Player | None) -> bool:
    return game.public or game.creator == player or bool(Viewpoint(game, player).held)


def games_of(player: Player) -> QuerySet[Game]:
    """The games that a player made or sits in."""
    seated = Seat.objects.filter(player=player).values("game")
    return for_listing(Game.objects.filter(Q(creator=player) | Q(id__in=seated)))


def for_listing(games: QuerySet[Game]) -> QuerySet[Game]:
    """With the names that a list shows, in a fixed number of queries, and without the bulky columns."""
    seats = Prefetch("seats", Seat.objects.select_related("player"), to_attr="roster")
    games = games.select_related("creator").defer("snapshot", "position")
    return games.prefetch_related(seats)  # type: ignore[no-redef]
