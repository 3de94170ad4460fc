"""The rules of Dominion. Pure Python: no I/O, no clock and no global random state."""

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
