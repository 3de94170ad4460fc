"""Players that are programs, and a simulator that plays them against each other.

A bot is any object with a method `decide(view)` that returns a move. It gets its seat's view of the game, and nothing
else. `catalogue` lists the built-in bots: `easy`, `normal`, `expert`, `random_bot`, and those in `strategies/`, which
`scripted` plays. docs/library.md describes the names in `__all__`, and docs/bots.md how the bots play.
"""

from bots.bot import Bot, play_out
from bots.catalogue import BOTS, BotKind
from bots.simulation import simulate

__all__ = ["BOTS", "Bot", "BotKind", "play_out", "simulate"]
