"""Which ten cards a game is played with, and how many of each card the supply holds."""

import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Final

from engine.cards import CARDS
from engine.errors import InvalidInput
from engine.names import look_up, title
from engine.shuffle import shuffled

KINGDOM_SIZE: Final = 10
KINGDOM_CARDS: Final = frozenset(card.id for card in CARDS.values() if card.kingdom)
STARTING_CARDS: Final = ("copper",) * 7 + ("estate",) * 3


@dataclass(frozen=True)
class Preset:
    id: str
    edition: int
    kingdom: tuple[str, ...]

    @property
    def name(self) -> str:
        return title(self.id)


_PRESETS: Final = {
    1: {
        "first_game": "cellar market militia mine moat remodel smithy village woodcutter workshop",
        "big_money": "adventurer bureaucrat chancellor chapel feast laboratory market mine moneylender throne_room",
        "interaction": "bureaucrat chancellor council_room festival library militia moat spy thief village",
        "size_distortion": "cellar chapel feast gardens laboratory thief village witch woodcutter workshop",
        "village_square": "bureaucrat cellar festival library market remodel smithy throne_room village woodcutter",
    },
    2: {
        "first_game_2": "cellar market merchant militia mine moat remodel smithy village workshop",
        "size_distortion_2": "artisan bandit bureaucrat chapel festival gardens sentry throne_room witch workshop",
        "deck_top": "artisan bureaucrat council_room festival harbinger laboratory moneylender sentry vassal village",
        "sleight_of_hand": "cellar council_room festival gardens harbinger library militia poacher smithy throne_room",
        "improvements": "artisan cellar market merchant mine moat moneylender poacher remodel witch",
        "silver_and_gold": "bandit bureaucrat chapel harbinger laboratory merchant mine moneylender throne_room vassal",
    },
}  # fmt: skip

PRESETS: Final[Mapping[str, Preset]] = MappingProxyType(
    {
        name: Preset(name, edition, tuple(cards.split()))
        for edition, presets in _PRESETS.items()
        for name, cards in presets.items()
    }
)


def kingdom_cards(names: Iterable[str], field: str) -> list[str]:
    return [sys.intern(name) if name in KINGDOM_CARDS else _kingdom_card(name, field) for name in names]


def _kingdom_card(typed: str, field: str) -> str:
    if (card := look_up(typed, CARDS, "card", field)) not in KINGDOM_CARDS:
        raise InvalidInput(field, "invalid", f"{title(card)} is in every game, and is no kingdom card.")
    return card


def fill_kingdom(
    wanted: Iterable[str] = (), *, seed: str, edition: int = 1, banned: Iterable[str] = ()
) -> tuple[str, ...]:
    """The wanted cards, filled up to ten from the edition's Base set. The same seed draws the same cards."""
    cards = kingdom_cards(wanted, "kingdom")
    excluded = {*cards, *kingdom_cards(banned, "banned")}
    if len(cards) > KINGDOM_SIZE:
        raise InvalidInput("kingdom", "max_length", f"A kingdom has {KINGDOM_SIZE} cards, not {len(cards)}.")
    if len(set(cards)) < len(cards):
        raise InvalidInput("kingdom", "unique", f"{title(max(cards, key=cards.count))} is named more than once.")
    if missing := KINGDOM_SIZE - len(cards):
        pool = {c.id for c in CARDS.values() if c.kingdom and c.set == "base" and edition in c.editions} - excluded
        if len(pool) < missing:
            detail = f"The kingdom needs {missing} more cards, and the bans leave only {len(pool)}."
            raise InvalidInput("banned", "invalid", detail)
        cards += shuffled(pool, f"{seed}/kingdom")[:missing]
    return tuple(sorted(cards))


def full_supply(kingdom: tuple[str, ...], players: int) -> dict[str, int]:
    victory = 8 if players == 2 else 12
    supply = {"copper": 60 - 7 * players, "silver": 40, "gold": 30}
    supply |= {"estate": victory, "duchy": victory, "province": victory, "curse": 10 * (players - 1)}
    return supply | {card: victory if "victory" in CARDS[card].types else 10 for card in kingdom}
