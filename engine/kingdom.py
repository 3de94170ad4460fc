"""Which ten cards a game is played with, and how many of each card the supply holds."""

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
STARTING_CARDS: Final = ("copper",) * 7 + ("estate",) * 3
# The set that brings Platinum and Colony.
COLONY_SET: Final = "prosperity"


def kingdom_cards(names: Iterable[str], field: str) -> list[str]:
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
    """The wanted cards, filled up to ten from that edition of the sets. The same seed draws the same cards."""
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
        pool = {c.id for c in CARDS.values() if c.kingdom and c.set in from_sets and edition in c.editions} - excluded
        if len(pool) < missing:
            detail = f"The kingdom needs {missing} more cards, and the bans leave only {len(pool)}."
            raise InvalidInput("banned", "invalid", detail)
        cards += shuffled(pool, f"{seed}/kingdom")[:missing]
    return tuple(sorted(cards))


def settle_rules(rules: Rules, kingdom: tuple[str, ...], seed: str, position: Mapping[str, Any] | None) -> Rules:
    """Decide about Colonies, if the rules leave that open: by a position's piles, or by a random kingdom card."""
    if rules.colonies is not None:
        return rules
    if position is not None:
        return _with_colonies(rules, "colony" in position["supply"] or "platinum" in position["supply"])
    from_set = [card for card in kingdom if CARDS[card].set == COLONY_SET]
    return _with_colonies(rules, bool(from_set) and shuffled(kingdom, f"{seed}/colonies")[0] in from_set)


@cache
def _with_colonies(rules: Rules, colonies: bool) -> Rules:
    return replace(rules, colonies=colonies)


def full_supply(kingdom: tuple[str, ...], players: int, colonies: bool = False) -> dict[str, int]:
    victory = 8 if players == 2 else 12
    supply = {"copper": 60 - 7 * players, "silver": 40, "gold": 30}
    supply |= {"estate": victory, "duchy": victory, "province": victory, "curse": 10 * (players - 1)}
    if colonies:
        supply |= {"platinum": 12, "colony": victory}
    return supply | {card: victory if "victory" in CARDS[card].types else 10 for card in kingdom}


def starting_tokens(kingdom: tuple[str, ...], piles: Iterable[str]) -> dict[str, dict[str, int]]:
    return {
        card: {pile: 1 for pile in piles if CARDS[card].starts_on_piles in CARDS[pile].types}
        for card in kingdom
        if CARDS[card].starts_on_piles
    }
