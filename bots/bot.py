"""The interface that every bot has, and the loop in which bots play one game."""

from collections.abc import Sequence
from typing import Protocol

from engine import Game, IllegalMove, Move, Result, View


class Bot(Protocol):
    def decide(self, view: View) -> Move:
        """The move to make. This is called only when the game waits on the view's seat."""


def play_out(game: Game, bots: Sequence[Bot]) -> Result:
    """Play the game to its end, with one bot for each seat."""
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
