"""Which card the normal bot plays next."""

from typing import Final

from bots.normal.answers import answer_by_rule
from bots.normal.buying import best_gain, on_sale
from bots.normal.cards import ASKING_TREASURES, TREASURES, traits
from bots.normal.lookahead import pays_to_play
from bots.normal.ranking import ranked_actions
from engine import CARDS, Move, View

PLAY_TREASURES: Final = Move.play_treasures()


def best_action(view: View, hand: list[str]) -> str | None:
    return _first_that_pays(view, ranked_actions(view, hand, view.actions - 1))


def treasure_move(view: View, hand: list[str]) -> Move | None:
    """The next move that plays Treasures, or None if there is none to make.

    Treasures that ask a question come first, while there are still cards in the hand for them to work on.
    """
    if not ASKING_TREASURES.isdisjoint(hand):
        if card := _first_that_pays(view, [card for card in hand if card in ASKING_TREASURES]):
            return Move.play(card)
        hand = [card for card in hand if card not in ASKING_TREASURES]
    if TREASURES.isdisjoint(hand) and not any("treasure" in view.types(card) for card in hand):
        return None
    return PLAY_TREASURES


def without_coppers(view: View, hand: list[str]) -> Move | None:
    """The next move towards buying a card that Coppers in play would forbid (Grand Market).

    None if the bot does not want such a card, or cannot afford it without its Coppers.
    """
    others = [card for card in hand if card in TREASURES and card != "copper"]
    coins = view.coins + sum([CARDS[card].coins for card in others])
    card = best_gain(view, on_sale(view, coins + hand.count("copper")))
    if card is None or view.price(card) > coins:
        return None
    ban = CARDS[card].buy_ban
    if ban is None or not ban([CARDS["copper"]]):
        return None
    return Move.play(others[0]) if others else Move.buy(card)


def _first_that_pays(view: View, cards: list[str]) -> str | None:
    """The first card that is safe to play, or that turns out well when it is tried."""
    for card in cards:
        if not traits(card).risky or pays_to_play(view, card, answer_by_rule):
            return card
    return None
