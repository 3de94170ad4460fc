"""Picks the set-up of each practice game: its seats, its kingdom, and any scripted opponents."""

from random import Random
from typing import Final

from bots.catalogue import BOTS, BotKind
from bots.expert.hands import use_of
from engine import CARDS, PRESETS, SETS, Game, Rules
from engine.kingdom import KINGDOM_SIZE

# The weights with which a game has two, three or four seats.
SEAT_WEIGHTS: Final = [90, 5, 5]
# The weights of the ways to choose a kingdom.
KINGDOM_WEIGHTS: Final = {"all sets": 58, "base": 22, "two sets": 12, "preset": 4, "both editions": 4}
# The share of scripted opponents that are `normal`. The others play money with a few copies of one card.
NORMAL_SHARE: Final = 0.35


def start_game(rng: Random, seed: str, left_out: tuple[str, ...]) -> Game:
    """A game in whose kingdom none of the cards that are `left_out` occurs."""
    seats, edition = rng.choices([2, 3, 4], SEAT_WEIGHTS)[0], rng.choice([1, 2])
    way = rng.choices(list(KINGDOM_WEIGHTS), list(KINGDOM_WEIGHTS.values()))[0]
    sets = {"base": ["base"], "two sets": rng.sample(list(SETS), 2)}.get(way, list(SETS))
    pool = [
        card.id
        for card in CARDS.values()
        if card.kingdom and card.set in sets and (way == "both editions" or edition in card.editions)
    ]
    preset = PRESETS[rng.choice(list(PRESETS))]
    if way == "preset" and set(preset.kingdom).isdisjoint(left_out):
        return Game.start(seats, seed=seed, kingdom=preset.kingdom, rules=Rules(preset.edition))
    kingdom = rng.sample([card for card in pool if card not in left_out], KINGDOM_SIZE)
    return Game.start(seats, seed=seed, kingdom=kingdom, rules=Rules(edition))


def scripted_opponent(rng: Random, kingdom: tuple[str, ...]) -> BotKind:
    """`normal`, or money with one kingdom card and random thresholds. Stronger cards are picked more often."""
    if rng.random() < NORMAL_SHARE:
        return BOTS["normal"]
    (card,) = rng.choices(kingdom, [0.1 + max(0.0, use_of(card).worth) ** 3 for card in kingdom])
    return money_with(card, rng.choice([0, 1, 2, 2, 2, 3]), rng.randint(10, 18), rng.randint(3, 5))


def money_with(card: str, copies: int, money_for_provinces: int = 15, duchy_at: int = 4) -> BotKind:
    """A money strategy that buys up to that many copies of one card, and Platinum and Colony if the game has them."""
    own_card = {"card": card, "if": {"own_fewer_than": copies}}
    # A card that costs as much as a Gold would otherwise never be bought.
    before_gold = CARDS[card].cost >= CARDS["duchy"].cost
    buy = [
        {"card": "colony"},
        {"card": "platinum", "if": {"supply_at_least": {"colony": 4, "province": 4}}},
        {"card": "province", "if": {"money_over": money_for_provinces}},
        {"card": "duchy", "if": {"supply_at_most": {"province": duchy_at}}},
        {"card": "estate", "if": {"supply_at_most": {"province": 2}}},
        *([own_card, {"card": "gold"}] if before_gold else [{"card": "gold"}, own_card]),
        {"card": "silver"},
    ]
    return BotKind.from_strategy({"name": f"money_{card}", "buy": buy, "avoid_losing_buy": True})
