"""What a bot is."""

from collections.abc import Sequence
from typing import Protocol

from engine import Game, IllegalMove, Move, Result, View


class Bot(Protocol):
    def decide(self, view: View) -> Move:
        """The move for the decision that the view's seat faces."""


def play_out(game: Game, bots: Sequence[Bot]) -> Result:
    """Let one bot a seat play the game to its end."""
    views = [game.view(seat) for seat in range(len(bots))]
    while (seat := game.waiting_on) is not None:
        move = bots[seat].decide(views[seat])
        try:
            game.apply(move)
        except IllegalMove as refusal:
            refusal.add_note(f"The bot {bots[seat]} in seat {seat} has made the move {move.to_json()}.")
            raise
    result = game.result
    assert result is not None
    return result
