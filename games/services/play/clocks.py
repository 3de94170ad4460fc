"""A game's deadline, and the times at which it needs looking at. `timeouts` acts on them."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.models import Game
from games.models.game import Status

SHORTEST = timedelta(seconds=10)
LONGEST = timedelta(days=14)
DEFAULT = timedelta(days=3)
LOBBY_LIFE = timedelta(days=14)
LONGEST_WARNING = timedelta(days=1)


def restart(game: Game) -> None:
    """Start the clock of the person who is now waited on, or stop it if there is none."""
    runs = game.seconds_to_move and game.person_to_move
    game.deadline = timezone.now() + timedelta(seconds=game.seconds_to_move) if runs else None
    game.reminded = game.extended = False


def resume(game: Game) -> None:
    """Give back the time since the game was halted, which was its last change."""
    if game.deadline is not None and game.deadline > game.changed_at:
        game.deadline += timezone.now() - game.changed_at
    else:
        # The fault may be what kept the seat from moving.
        restart(game)


def warning(game: Game) -> timedelta:
    """How long before its deadline a seat is reminded: on the shortest clock, still time enough for a sweep."""
    return min(timedelta(seconds=max(game.seconds_to_move / 3, settings.SWEEP_SECONDS + 2)), LONGEST_WARNING)


def reminder_at(game: Game) -> datetime | None:
    if game.status != Status.ACTIVE or game.deadline is None or game.reminded:
        return None
    return game.deadline - warning(game)


def alarm_at(game: Game) -> datetime | None:
    if game.status not in (Status.LOBBY, Status.ACTIVE):
        return None
    return reminder_at(game) or game.deadline
