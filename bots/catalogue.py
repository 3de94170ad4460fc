"""`BotKind`, which names a bot and makes one for each game, and `BOTS`, the built-in kinds."""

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
from engine import InvalidInput, Rules
from engine.kingdom import KINGDOM_SIZE, kingdom_cards


@dataclass(frozen=True)
class BotKind:
    """A kind of bot. `make(rng)` returns the bot for one game, which must take all its randomness from `rng`.

    `kingdom` holds the cards that the bot cannot do without, and `suggested` those that it would like as well.
    `colonies` asks for Platinum and Colony. `warnings` lists the parts of a strategy file that have no effect.
    """

    name: str
    make: Callable[[Random], Bot]
    description: str = ""
    kingdom: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    suggested: tuple[str, ...] = ()
    colonies: bool = False

    @staticmethod
    def from_strategy(data: object, default_name: str = "strategy", *, player: str | None = None) -> "BotKind":
        """The bot for a strategy file's parsed JSON, or for the text or bytes of a DominionSim file.

        If that has several bots, `player` is the name of the one to take.
        """
        strategy = read_strategy(data, default_name, player)
        return BotKind(
            strategy.name,
            partial(_same_bot, ScriptedBot(strategy)),
            description=strategy.description,
            kingdom=strategy.kingdom,
            warnings=strategy.warnings,
            suggested=strategy.suggested,
            colonies=strategy.colonies,
        )


def kingdom_for(
    kinds: Iterable[BotKind], wanted: Iterable[str], banned: Iterable[str] = (), field: str = "kingdom"
) -> list[str]:
    """The wanted kingdom cards, plus those that the bots need. It is an error if those are banned or do not fit.

    The cards that the bots suggest are added as far as there is room.
    """
    kinds, banned = list(kinds), list(banned)
    cards = kingdom_cards(wanted, field)
    missing = sorted({card for kind in kinds for card in kind.kingdom}.difference(cards))
    if missing and len(cards) + len(missing) > KINGDOM_SIZE:
        detail = f"The bots buy {', '.join(missing)}, for which the kingdom has no room."
        raise InvalidInput(field, "invalid", detail)
    if needed_but_banned := sorted(set(kingdom_cards(banned, "banned")).intersection(missing)):
        raise InvalidInput("banned", "invalid", f"The bots buy {', '.join(needed_but_banned)}, which cannot be banned.")
    cards += missing
    left_out = {*cards, *kingdom_cards(banned, "banned")}
    suggested = dict.fromkeys(card for kind in kinds for card in kind.suggested if card not in left_out)
    return cards + list(suggested)[: max(0, KINGDOM_SIZE - len(cards))]


def rules_for(kinds: Iterable[BotKind], rules: Rules) -> Rules:
    """The rules, with Platinum and Colony if they leave that open and a bot asks for them."""
    is_asked_for = rules.colonies is None and any(kind.colonies for kind in kinds)
    return replace(rules, colonies=True) if is_asked_for else rules


def _same_bot(bot: Bot, rng: Random) -> Bot:
    """A `make` for a bot that has no state and no randomness, so that one instance can play every game."""
    return bot


def _expert(rng: Random) -> Bot:
    # Imported here, so that a simulation without the expert does not load NumPy.
    from bots.expert.search import ExpertBot

    return ExpertBot(rng)


def _built_in_strategy(name: str, description: str) -> BotKind:
    strategy = json.loads(files("bots").joinpath("strategies", f"{name}.json").read_bytes())
    return replace(BotKind.from_strategy(strategy), description=description)


_KINDS: Final = (
    BotKind("easy", EasyBot, "Plays its hand soundly, but buys Actions on a whim. A beginner can beat it."),
    BotKind("normal", partial(_same_bot, NormalBot()), "Good money play with the kingdom's best Action or two."),
    BotKind("expert", _expert, "Finds a plan for any kingdom, adapts to its opponents, and sees the end coming."),
    BotKind("random", RandomBot, "Plays its cards, then buys and chooses at random."),
    _built_in_strategy("big_money", "Treasure and points only: the strategy known as Big Money Ultimate."),
    _built_in_strategy("smithy_money", "Money with one or two Smithies."),
    _built_in_strategy("double_witch", "Money with two Witches."),
    _built_in_strategy("double_militia", "Money with two Militias."),
    _built_in_strategy("workshop_gardens", "Rushes Workshops, Gardens and Estates to end the game on piles."),
)

BOTS: Final[Mapping[str, BotKind]] = MappingProxyType({kind.name: kind for kind in _KINDS})
