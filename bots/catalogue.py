"""Kinds of bot, and those that can be asked for by name."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from random import Random
from types import MappingProxyType
from typing import Final

from bots.bot import Bot
from bots.easy import EasyBot
from bots.normal import NormalBot
from bots.random_bot import RandomBot
from bots.scripted import ScriptedBot
from bots.strategy import read_strategy
from engine import InvalidInput
from engine.kingdom import KINGDOM_SIZE, kingdom_cards


@dataclass(frozen=True)
class BotKind:
    """`make` gives the bot for one game, from the generator that is to be its only source of chance.

    `kingdom` holds the cards that the bot cannot do without. `warnings` are about a strategy file's rules.
    """

    name: str
    make: Callable[[Random], Bot]
    description: str = ""
    kingdom: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()

    @staticmethod
    def from_strategy(data: object, default_name: str = "strategy") -> "BotKind":
        """The bot for a strategy file's JSON."""
        strategy = read_strategy(data, default_name)
        make = partial(_shared, ScriptedBot(strategy))
        return BotKind(strategy.name, make, kingdom=strategy.kingdom, warnings=strategy.warnings)


def kingdom_for(
    kinds: Iterable[BotKind], wanted: Iterable[str], banned: Iterable[str] = (), field: str = "kingdom"
) -> list[str]:
    """The wanted cards, and those that the bots need."""
    cards = kingdom_cards(wanted, field)
    missing = sorted({card for kind in kinds for card in kind.kingdom}.difference(cards))
    if missing and len(cards) + len(missing) > KINGDOM_SIZE:
        detail = f"The bots buy {', '.join(missing)}, for which the kingdom has no room."
        raise InvalidInput(field, "invalid", detail)
    if unwelcome := sorted(set(kingdom_cards(banned, "banned")).intersection(missing)):
        raise InvalidInput("banned", "invalid", f"The bots buy {', '.join(unwelcome)}, which cannot be banned.")
    return cards + missing


def _shared(bot: Bot, rng: Random) -> Bot:
    """A bot without state or chance serves every game."""
    return bot


def _expert(rng: Random) -> Bot:
    # Imported here, so that a simulation without the expert does not load NumPy.
    from bots.expert.search import ExpertBot

    return ExpertBot(rng)


def _sparring_partner(name: str, description: str) -> BotKind:
    strategy = json.loads(files("bots").joinpath("strategies", f"{name}.json").read_bytes())
    return replace(BotKind.from_strategy(strategy), description=description)


_KINDS: Final = (
    BotKind("easy", EasyBot, "Plays its hand soundly, but buys Actions on a whim. A beginner can beat it."),
    BotKind("normal", partial(_shared, NormalBot()), "Good money play with the kingdom's best Action or two."),
    BotKind("expert", _expert, "Finds a plan for any Base kingdom, adapts to its opponents, and sees the end coming."),
    BotKind("random", RandomBot, "Plays its cards, then buys and chooses at random."),
    _sparring_partner("big_money", "Treasure and points only: the strategy known as Big Money Ultimate."),
    _sparring_partner("smithy_money", "Money with one or two Smithies."),
    _sparring_partner("double_witch", "Money with two Witches."),
    _sparring_partner("double_militia", "Money with two Militias."),
    _sparring_partner("workshop_gardens", "Rushes Workshops, Gardens and Estates to end the game on piles."),
)

BOTS: Final[Mapping[str, BotKind]] = MappingProxyType({kind.name: kind for kind in _KINDS})
