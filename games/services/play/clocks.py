"""Works out a game's deadline and the time for its reminder. `jobs.timeouts` acts when those times come."""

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
# The reminder comes when this much of the clock is left.
WARNING_SHARE = 1 / 3
# For a worker to send the reminder, once a sweep has found that it is due.
SECONDS_TO_REMIND = 2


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
        # Its time ran out before the game halted, perhaps because of the same fault. So the seat gets a new clock.
        restart(game)


def warning_time(game: Game) -> timedelta:
    """How long before its deadline a seat is reminded. Even on the shortest clock, a sweep must fit in between."""
    seconds = max(game.seconds_to_move * WARNING_SHARE, settings.SWEEP_SECONDS + SECONDS_TO_REMIND)
    return min(timedelta(seconds=seconds), LONGEST_WARNING)


def reminder_at(game: Game) -> datetime | None:
    if game.status != Status.ACTIVE or game.deadline is None or game.reminded:
        return None
    return game.deadline - warning_time(game)


def next_check_at(game: Game) -> datetime | None:
    """When a worker must next look at the clock: for the reminder, or else at the deadline."""
    if game.status not in (Status.LOBBY, Status.ACTIVE):
        return None
    return reminder_at(game) or game.deadline
