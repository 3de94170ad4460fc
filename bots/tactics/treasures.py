"""Which Treasures a strategy's bot plays."""

from bots.normal.cards import ASKING_TREASURES, TREASURES, traits
from bots.normal.playing import treasure_move
from bots.strategy.plan import Plan
from bots.tactics.answers import answer
from bots.tactics.hand import expected
from bots.tactics.trials import worth_of_playing
from engine import CARDS, Move, View

# The cards that cannot be bought with a Copper in play (Grand Market).
_BANNED_BY_COPPER = frozenset(card.id for card in CARDS.values() if card.buy_ban and card.buy_ban([CARDS["copper"]]))


def next_move(plan: Plan, view: View, hand: list[str]) -> Move | None:
    """The next move that plays Treasures, or None if it is time to buy."""
    if not ASKING_TREASURES.isdisjoint(hand):
        for card in hand:
            if card in ASKING_TREASURES and (not traits(card).risky or worth_of_playing(plan, view, card, answer) > 0):
                return Move.play(card)
        hand = [card for card in hand if card not in ASKING_TREASURES]
    if "copper" in hand and not _BANNED_BY_COPPER.isdisjoint(plan.cards) and _keeps_coppers(plan, view, hand):
        others = [card for card in hand if card in TREASURES and card != "copper"]
        return Move.play(min(others, key=lambda card: CARDS[card].played_last)) if others else None
    return treasure_move(view, hand)


def _keeps_coppers(plan: Plan, view: View, hand: list[str]) -> bool:
    """Whether the rules would buy a card that Coppers forbid, and the other Treasures are enough for that."""
    coins, _ = expected(view, hand, 0)
    first = plan.purchase(view, int(coins))
    return first in _BANNED_BY_COPPER and plan.purchase(view, int(coins) - hand.count("copper")) == first
