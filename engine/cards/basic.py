"""The cards that are no part of a kingdom: seven that every game has, and two that come with the rule `colonies`."""

from engine.core.card import Bonus, Card, define
from engine.names import plural


def treasure(name: str, *, cost: int, coins: int, card_set: str = "base") -> None:
    text = f"+{plural(coins, 'coin')}."
    define(Card(name, cost, ("treasure",), text, card_set, kingdom=False, coins=coins, bonus=Bonus(coins=coins)))


def scoring(name: str, *, cost: int, points: int, card_type: str = "victory", card_set: str = "base") -> None:
    text = f"{'Adds' if points > 0 else 'Takes away'} {plural(abs(points), 'point')} at the end."
    define(
        Card(name, cost, (card_type,), text, card_set, kingdom=False, points=lambda owned: points, fixed_points=points)
    )


treasure("copper", cost=0, coins=1)
treasure("silver", cost=3, coins=2)
treasure("gold", cost=6, coins=3)
treasure("platinum", cost=9, coins=5, card_set="prosperity")

scoring("estate", cost=2, points=1)
scoring("duchy", cost=5, points=3)
scoring("province", cost=8, points=6)
scoring("colony", cost=11, points=10, card_set="prosperity")
scoring("curse", cost=0, points=-1, card_type="curse")
