"""The seven cards that every game has."""

from engine.card import Card, define
from engine.names import plural


def treasure(name: str, *, cost: int, coins: int) -> None:
    define(Card(name, cost, ("treasure",), f"Pays {plural(coins, 'coin')}.", kingdom=False, coins=coins))


def scoring(name: str, *, cost: int, points: int, card_type: str = "victory") -> None:
    text = f"{'Adds' if points > 0 else 'Takes away'} {plural(abs(points), 'point')} at the end."
    define(Card(name, cost, (card_type,), text, kingdom=False, points=lambda owned: points))


treasure("copper", cost=0, coins=1)
treasure("silver", cost=3, coins=2)
treasure("gold", cost=6, coins=3)

scoring("estate", cost=2, points=1)
scoring("duchy", cost=5, points=3)
scoring("province", cost=8, points=6)
scoring("curse", cost=0, points=-1, card_type="curse")
