"""The bots that can be asked for by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Final

from bots.bot import Bot
from bots.normal import NormalBot
from bots.random_bot import RandomBot


@dataclass(frozen=True)
class BotKind:
    """`make` takes the generator that is to be the bot's only source of chance."""

    name: str
    description: str
    make: Callable[[Random], Bot]


_KINDS: Final = (
    BotKind("normal", "Good money play with the kingdom's best Action or two.", lambda rng: NormalBot()),
    BotKind("random", "Plays its cards, then buys and chooses at random.", RandomBot),
)

BOTS: Final[Mapping[str, BotKind]] = MappingProxyType({kind.name: kind for kind in _KINDS})
