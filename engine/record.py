"""A *record* is a whole game as JSON: its set-up, its moves and its outcome. `verification` replays one."""

from typing import Any, Final

from engine.game import Game
from engine.moves import Move

# The version of the record format.
FORMAT: Final = 1
# A record lists resignations among the moves.
RESIGN: Final = Move("resign")


def perform(game: Game, seat: int, move: Move) -> None:
    """Carry out one entry of a record."""
    if move == RESIGN:
        game.resign(seat)
    else:
        game.apply(move)


def outcome_of(game: Game) -> dict[str, Any] | None:
    """A record's `outcome`, or None while the game runs."""
    if (result := game.result) is None:
        return None
    return {
        "end": result.end,
        "scores": list(result.scores),
        "ranks": list(result.ranks),
        "turns": list(result.turns),
        "owned": [dict(sorted(seat.owned.items())) for seat in game.view(None).seats],
    }
