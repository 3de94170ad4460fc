"""Kinds of bot, and those that can be asked for by name."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Final

from bots.bot import Bot
from bots.normal import NormalBot
from bots.random_bot import RandomBot
from bots.scripted import ScriptedBot
from bots.strategy import read_strategy
from engine import InvalidInput
from engine.kingdom import KINGDOM_SIZE, kingdom_cards


@dataclass(frozen=True)
class BotKind:
    """`make` gives the bot for one game, from the generator that is to be its only source of chance.

    `kingdom` holds the cards that the bot cannot do without.
    """

    name: str
    make: Callable[[Random], Bot]
    description: str = ""
    kingdom: tuple[str, ...] = ()

    @staticmethod
    def from_strategy(data: object, default_name: str = "strategy") -> "BotKind":
        """The bot for a strategy file's JSON."""
        strategy = read_strategy(data, default_name)
        return BotKind(strategy.name, partial(_shared, ScriptedBot(strategy)), kingdom=strategy.kingdom)


def kingdom_for(kinds: Iterable[BotKind], wanted: Iterable[str]) -> list[str]:
    """The wanted cards, and those that the bots need."""
    cards = kingdom_cards(wanted, "kingdom")
    missing = sorted({card for kind in kinds for card in kind.kingdom}.difference(cards))
    if missing and len(cards) + len(missing) > KINGDOM_SIZE:
        detail = f"The bots buy {', '.join(missing)}, for which the kingdom has no room."
        raise InvalidInput("kingdom", "invalid", detail)
    return cards + missing


def _shared(bot: Bot, rng: Random) -> Bot:
    """A bot without state or chance serves every game."""
    return bot


_KINDS: Final = (
    BotKind("normal", partial(_shared, NormalBot()), "Good money play with the kingdom's best Action or two."),
    BotKind("random", RandomBot, "Plays its cards, then buys and chooses at random."),
)

BOTS: Final[Mapping[str, BotKind]] = MappingProxyType({kind.name: kind for kind in _KINDS})
