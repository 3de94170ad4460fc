"""The rules of Dominion, in pure Python: no I/O, no clock and no global random state.

To use the engine, start with `Game`, which holds one game, and `View`, which shows it to one player. The names in
`__all__` are the public API, and docs/library.md describes them. A card is always referred to by its id, such as
"throne_room", and a player by a seat number that counts from 0.

To work on the engine, read its packages in this order. Each imports only those before it.

- `core`: the data that a game consists of. Its docstring defines the engine's own terms.
- `play`: the `Play` object, with which cards are written, and the loop that carries their steps out.
- `cards`: the definition of every card.
- `flow`: the moves of a turn, the change of turns, and how cards respond to each other.
- `formats`: saved games and starting positions as JSON.
"""

from engine.cards import CARDS
from engine.core.card import Card
from engine.core.scoring import Result
from engine.errors import IllegalMove, InvalidInput
from engine.events import Event
from engine.game import Game
from engine.kingdom import SETS
from engine.moves import Decision, Move
from engine.presets import PRESETS
from engine.rules import Rules
from engine.verification import verify
from engine.view import View

__all__ = [
    "CARDS",
    "PRESETS",
    "SETS",
    "Card",
    "Decision",
    "Event",
    "Game",
    "IllegalMove",
    "InvalidInput",
    "Move",
    "Result",
    "Rules",
    "View",
    "verify",
]
