"""Keeps the moves of one simulated game, and writes them out as a record or as a log."""

from typing import Any

from bots import Bot, play_out
from bots.simulation import Match
from engine import Event, Game, Move, Result, View, record
from engine.narration import distinct_names, listing, narrate
from engine.record import Entry


class Transcript:
    """The game of a match with that number, and each move that has been made in it, with its seat."""

    def __init__(self, match: Match, number: int) -> None:
        self._match = match
        self._number = number
        self._names = [match.kinds[player].name for player in match.seating(number)]
        self._events: list[Event] = []
        self._game = self.deal(self._events)
        self.moves: list[Entry] = []

    def deal(self, events: list[Event]) -> Game:
        """The game as it is before the first move."""
        return self._match.start(self._number, events)

    def play(self) -> Result:
        bots = self._match.make_bots(self._number)
        return play_out(self._game, [_Recorded(bot, seat, self.moves) for seat, bot in enumerate(bots)])

    def record(self) -> dict[str, Any]:
        """The finished game, in the form that `engine.verify` reads."""
        seats = [{"seat": seat, "kind": "bot", "name": name} for seat, name in enumerate(self._names)]
        return record.write(self._game, self._match.seed_of(self._number), self.moves) | {"seats": seats}

    def log(self) -> str:
        """What has happened so far, with every card named that its owner saw."""
        names = distinct_names([printable(name) for name in self._names])
        lines = [
            f"Game {self._number}, with the seed {self._match.seed_of(self._number)}: {' against '.join(names)}",
            f"Kingdom: {listing(self._game.kingdom)}",
        ]
        turns = [0] * len(names)
        for event in self._events:
            sentence = narrate(event, event.seat, names)["text"]
            if event.type == "turn" and event.seat is not None:
                is_extra = bool(event.words)
                turns[event.seat] += not is_extra
                lines.append(f"Turn {turns[event.seat]}: {sentence}")
            else:
                lines.append(f"  {sentence}")
        if result := self._game.result:
            for seat in sorted(range(len(names)), key=lambda seat: result.ranks[seat]):
                lines.append(f"{result.ranks[seat]}. {names[seat]}: score {result.scores[seat]}")
        return "\n".join(lines)


def printable(name: str) -> str:
    """A bot's name may come from a file, so control characters in it must not take effect."""
    return name if name.isprintable() else repr(name)


class _Recorded:
    """Plays as `bot` does, and appends each move to `moves`."""

    def __init__(self, bot: Bot, seat: int, moves: list[Entry]) -> None:
        self._bot = bot
        self._seat = seat
        self._moves = moves

    def __str__(self) -> str:
        return str(self._bot)

    def decide(self, view: View) -> Move:
        move = self._bot.decide(view)
        self._moves.append(Entry(self._seat, move))
        return move
