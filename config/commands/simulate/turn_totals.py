"""Adds up a bot's points and coins by turn, for the plot."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from config.commands.simulate.transcripts import Transcript
from engine import Event


@dataclass
class TurnTotals:
    """By the number of a bot's turn, from 1: in how many games it had that turn, and the sums over those games.

    `points` are its score after the turn. `coins` are all that the turn made, whether they were spent or not.
    """

    games: Counter[int] = field(default_factory=Counter)
    points: Counter[int] = field(default_factory=Counter)
    coins: Counter[int] = field(default_factory=Counter)

    def add(self, other: "TurnTotals") -> None:
        # `update` adds, and unlike `+` it keeps sums that are negative.
        self.games.update(other.games)
        self.points.update(other.points)
        self.coins.update(other.coins)


def count_turns(transcript: Transcript, totals: Sequence[TurnTotals]) -> None:
    """Replay a finished game, and add it to the totals of each seat. An extra turn is part of the turn before it."""
    events: list[Event] = []
    game = transcript.deal(events)
    seats = game.view(None).seats
    active, coins = 0, 0
    for _, move in transcript.moves:
        events.clear()
        game.apply(move)
        for event in events:
            is_extra_turn = event.type == "turn" and bool(event.words)
            if event.type in ("turn", "end") and not is_extra_turn:
                turn = seats[active].turns
                totals[active].games[turn] += 1
                totals[active].points[turn] += seats[active].score
                totals[active].coins[turn] += coins
                active, coins = (active + 1) % len(seats), 0
            elif event.type != "buy":
                coins += event.coins
