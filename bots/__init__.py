"""Players that are programs. Each gets its seat's view of the game, and nothing else."""

from bots.bot import Bot, play_out
from bots.catalogue import BOTS

__all__ = ["BOTS", "Bot", "play_out"]
