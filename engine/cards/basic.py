"""The cards that are not kingdom cards: the seven that every game has, and Platinum and Colony."""

from engine.core.card import Bonus, Card, define
from engine.names import plural


def define_treasure(name: str, *, cost: int, coins: int, card_set: str = "base") -> None:
    text = f"+{plural(coins, 'coin')}."
    define(Card(name, cost, ("treasure",), text, card_set, kingdom=False, coins=coins, bonus=Bonus(coins=coins)))


def define_scoring_card(
    name: str, *, cost: int, points: int, card_type: str = "victory", card_set: str = "base"
) -> None:
    text = f"{'Adds' if points > 0 else 'Takes away'} {plural(abs(points), 'point')} at the end."
    define(
        Card(name, cost, (card_type,), text, card_set, kingdom=False, points=lambda owned: points, fixed_points=points)
    )


define_treasure("copper", cost=0, coins=1)
define_treasure("silver", cost=3, coins=2)
define_treasure("gold", cost=6, coins=3)
define_treasure("platinum", cost=9, coins=5, card_set="prosperity")

define_scoring_card("estate", cost=2, points=1)
define_scoring_card("duchy", cost=5, points=3)
define_scoring_card("province", cost=8, points=6)
define_scoring_card("colony", cost=11, points=10, card_set="prosperity")
define_scoring_card("curse", cost=0, points=-1, card_type="curse")
