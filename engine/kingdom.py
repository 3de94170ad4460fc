"""Setting a game up: which ten kingdom cards it uses, and how many cards each supply pile starts with."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Final

from engine.cards import CARDS
from engine.core.shuffle import shuffled
from engine.errors import InvalidInput
from engine.names import look_up, title
from engine.rules import Rules

KINGDOM_SIZE: Final = 10
SETS: Final = ("base", "intrigue", "seaside", "prosperity")
STARTING_COPPERS: Final = 7
STARTING_ESTATES: Final = 3
STARTING_CARDS: Final = ("copper",) * STARTING_COPPERS + ("estate",) * STARTING_ESTATES
# The set that brings Platinum and Colony.
COLONY_SET: Final = "prosperity"

# The sizes of the piles. The players' starting Coppers are taken from the Copper pile.
COPPERS: Final = 60
SILVERS: Final = 40
GOLDS: Final = 30
PLATINUMS: Final = 12
CURSES_PER_OPPONENT: Final = 10
KINGDOM_PILE: Final = 10
VICTORY_PILE: Final = 12
VICTORY_PILE_FOR_TWO: Final = 8


def kingdom_cards(names: Iterable[str], field: str) -> list[str]:
    """The ids for names as people type them. Any but a kingdom card raises `InvalidInput` for `field`."""
    return [sys.intern(name) if name in CARDS and CARDS[name].kingdom else _kingdom_card(name, field) for name in names]


def _kingdom_card(typed: str, field: str) -> str:
    card = CARDS[look_up(typed, CARDS, "card", field)]
    if not card.kingdom:
        where = "comes with the rule `colonies`" if card.set == COLONY_SET else "is in every game"
        raise InvalidInput(field, "invalid", f"{card.name} {where}, and is no kingdom card.")
    return card.id


def fill_kingdom(
    wanted: Iterable[str] = (),
    *,
    seed: str,
    edition: int = 1,
    banned: Iterable[str] = (),
    sets: Iterable[str] = ("base",),
) -> tuple[str, ...]:
    """The wanted cards, plus random ones from that edition of the sets, ten in all. The seed decides which."""
    cards = kingdom_cards(wanted, "kingdom")
    from_sets = [name if name in SETS else look_up(name, SETS, "set", "sets") for name in sets]
    if not from_sets:
        raise InvalidInput("sets", "min_length", f"Name at least one of the sets: {', '.join(SETS)}.")
    excluded = {*cards, *kingdom_cards(banned, "banned")}
    if len(cards) > KINGDOM_SIZE:
        raise InvalidInput("kingdom", "max_length", f"A kingdom has {KINGDOM_SIZE} cards, not {len(cards)}.")
    if len(set(cards)) < len(cards):
        raise InvalidInput("kingdom", "unique", f"{title(max(cards, key=cards.count))} is named more than once.")
    if missing := KINGDOM_SIZE - len(cards):
        in_sets = [card for card in CARDS.values() if card.kingdom and card.set in from_sets]
        pool = {card.id for card in in_sets if edition in card.editions} - excluded
        if len(pool) < missing:
            detail = f"The kingdom needs {missing} more cards, and the bans leave only {len(pool)}."
            raise InvalidInput("banned", "invalid", detail)
        cards += shuffled(pool, f"{seed}/kingdom")[:missing]
    return tuple(sorted(cards))


def settle_rules(rules: Rules, kingdom: tuple[str, ...], seed: str, position: Mapping[str, Any] | None) -> Rules:
    """Decide whether the game has Platinum and Colony, if `rules.colonies` leaves that open.

    A position has them if it names one of those piles. Any other game has them if a kingdom card picked at random is
    from Prosperity.
    """
    if rules.colonies is not None:
        return rules
    if position is not None:
        return _with_colonies(rules, "colony" in position["supply"] or "platinum" in position["supply"])
    from_set = [card for card in kingdom if CARDS[card].set == COLONY_SET]
    return _with_colonies(rules, bool(from_set) and shuffled(kingdom, f"{seed}/colonies")[0] in from_set)


@cache
def _with_colonies(rules: Rules, colonies: bool) -> Rules:
    """Cached, because making `Rules` checks them, and a simulation needs the same ones for every game."""
    return replace(rules, colonies=colonies)


def full_supply(kingdom: tuple[str, ...], players: int, colonies: bool = False) -> dict[str, int]:
    """How many cards each pile has when the game starts."""
    victory = VICTORY_PILE_FOR_TWO if players == 2 else VICTORY_PILE
    supply = {"copper": COPPERS - STARTING_COPPERS * players, "silver": SILVERS, "gold": GOLDS}
    supply |= {"estate": victory, "duchy": victory, "province": victory, "curse": CURSES_PER_OPPONENT * (players - 1)}
    if colonies:
        supply |= {"platinum": PLATINUMS, "colony": victory}
    return supply | {card: victory if "victory" in CARDS[card].types else KINGDOM_PILE for card in kingdom}


def starting_tokens(kingdom: tuple[str, ...], piles: Iterable[str]) -> dict[str, dict[str, int]]:
    """The tokens that lie on piles from the start (Trade Route's): by the card that they belong to, then by pile."""
    return {
        card: {pile: 1 for pile in piles if CARDS[card].starts_on_piles in CARDS[pile].types}
        for card in kingdom
        if CARDS[card].starts_on_piles
    }
