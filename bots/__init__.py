"""Players that are programs, and the simulator. A bot gets its seat's view of the game, and nothing else."""

from bots.bot import Bot, play_out
from bots.catalogue import BOTS, BotKind
from bots.simulation import simulate

__all__ = ["BOTS", "Bot", "BotKind", "play_out", "simulate"]
