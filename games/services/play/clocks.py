"""Works out a game's deadline, its reminder and its seats' time banks. `jobs.timeouts` acts when the time comes."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Game, Seat
from games.models.game import Status
from games.services.common import game_time
from games.services.common.errors import WrongStatus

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
    game.deadline, game.reminded, game.extended = None, False, False
    if game.seconds_to_move and game.person_to_move and game.waiting_on is not None:
        bank = game.roster[game.waiting_on].time_bank
        game.deadline = game_time.now() + timedelta(seconds=game.seconds_to_move) + bank


def bank_left(seat: Seat) -> timedelta:
    """What is in the seat's time bank right now."""
    return _bank_before(seat, seat.deadline)


def spend_bank(seat: Seat) -> None:
    """Store what is left in the bank of the seat that the game's `deadline` is for, before that deadline changes."""
    if (left := _bank_before(seat, seat.game.deadline)) != seat.time_bank:
        seat.time_bank = left
        seat.save(update_fields=["time_bank"])


def _bank_before(seat: Seat, deadline: datetime | None) -> timedelta:
    """The bank is the last stretch before the deadline."""
    if deadline is None or not seat.time_bank:
        return seat.time_bank
    return max(timedelta(), min(seat.time_bank, deadline - game_time.now()))


def extend(game: Game, by: timedelta) -> datetime:
    """Move the deadline of a locked game or lobby on, and return it. One that has passed is counted from now."""
    if game.deadline is None:
        raise WrongStatus("No clock is running.")
    if game.waiting_on is not None:
        spend_bank(game.roster[game.waiting_on])
    game.deadline = max(game.deadline, game_time.now()) + by
    # After a short extension, a second reminder would be due at once.
    game.reminded = game.deadline - warning_time(game) <= game_time.now()
    return game.deadline


def resume(game: Game) -> None:
    """Give back the time since the game was halted."""
    if game.deadline is not None and game.halted_at is not None and game.deadline > game.halted_at:
        game.deadline += game_time.now() - game.halted_at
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
