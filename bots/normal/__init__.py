"""Good money play with the kingdom's best Action or two."""

from bots.normal.answers import answer
from bots.normal.buying import best_purchase
from bots.normal.playing import best_action, treasure_move, without_coppers
from engine import CARDS, Move, View


class NormalBot:
    def decide(self, view: View) -> Move:
        if (question := view.question) is not None:
            return Move.choose(*answer(view, question))
        hand = view.hand
        if view.phase == "action" and view.actions and (action := best_action(view, hand)):
            return Move.play(action)
        if view.phase != "buy" and (move := treasure_move(view, hand)):
            has_ban = "copper" in hand and any(CARDS[card].buy_ban for card in view.kingdom)
            return (without_coppers(view, hand) if has_ban else None) or move
        card = best_purchase(view)
        return Move.buy(card) if card else Move.end_turn()
