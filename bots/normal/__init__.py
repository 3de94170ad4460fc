"""The bot `normal`, which buys mostly Treasure and points, with one or two of the kingdom's best Actions.

It uses some words that Dominion players use. A *terminal* Action gives no Action back, so it ends a chain of plays, and
a *village* gives two. *Junk* is what a deck is better off without. A card's *worth* is about how many coins one play of
it is as good as.

- `traits` measures what a card does, and `cards` and `hand` judge cards and hands.
- `ranking` and `playing` choose what to play, `buying` what to buy, and `answers` how to answer a question.
- `lookahead` tries choices out where no rule of thumb fits, and `outlook` scores where they lead.
"""

from bots.normal.answers import answer
from bots.normal.buying import best_purchase
from bots.normal.playing import best_action, treasure_move, without_coppers
from engine import CARDS, Move, View


class NormalBot:
    """Plays its Actions, then its Treasures, and then buys. It keeps no state, and uses no randomness of its own."""

    def decide(self, view: View) -> Move:
        if (question := view.question) is not None:
            return Move.choose(*answer(view, question))
        hand = view.hand
        if view.phase == "action" and view.actions and (action := best_action(view, hand)):
            return Move.play(action)
        if view.phase != "buy" and (move := treasure_move(view, hand)):
            # Grand Market cannot be bought with a Copper in play.
            has_ban = "copper" in hand and any(CARDS[card].buy_ban for card in view.kingdom)
            return (without_coppers(view, hand) if has_ban else None) or move
        card = best_purchase(view)
        return Move.buy(card) if card else Move.end_turn()
