"""Good money play with the kingdom's best Action or two."""

from bots.normal.answers import answer
from bots.normal.buying import best_gain
from bots.normal.cards import TREASURES
from bots.normal.playing import best_action, piles_up_to
from engine import Move, View


class NormalBot:
    def decide(self, view: View) -> Move:
        if (question := view.question) is not None:
            return Move.choose(*answer(view, question))
        hand = view.hand
        if view.phase == "action" and view.actions and (action := best_action(view, hand, view.actions - 1)):
            return Move.play(action)
        if view.phase != "buy" and not TREASURES.isdisjoint(hand):
            return Move.play_treasures()
        card = best_gain(view, piles_up_to(view, view.coins))
        return Move.buy(card) if card else Move.end_turn()
