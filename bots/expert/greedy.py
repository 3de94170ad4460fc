"""The greedy policy: the move that the network and the rules of thumb give, without looking ahead.

The network is trained on games that are played this way, and `search` plays its trial games this way.
"""

from typing import Final

from bots.expert import playing, trashing
from bots.expert.buying import MOST_BUYS, gaining, on_offer, purchases
from bots.expert.cards import COINS
from bots.expert.queries import NO_CHANGE, Cards, Evaluation, best_of
from bots.normal.answers import answer
from bots.normal.buying import REMODEL_EXTRA
from engine import Decision, Move, View

# How many cards Chapel can trash, and what the card that Workshop gains may cost.
CHAPEL_LIMIT: Final = 4
WORKSHOP_LIMIT: Final = 4


def decide(view: View) -> Evaluation[list[Move]]:
    """The next move or, once only buying is left, all the moves to the end of the turn."""
    if (move := (yield from before_buying(view))) is not None:
        return [move]
    ranked = yield from purchases(view)
    return moves_to_buy(view, ranked[0][1])


def before_buying(view: View) -> Evaluation[Move | None]:
    """The next move, or None if only the purchase is left."""
    if (question := view.question) is not None:
        choice = yield from _answer(view, question)
        return Move.choose(*choice)
    hand = view.hand
    if view.phase == "action" and view.actions:
        for card in playing.ranked_actions(view, hand):
            if card not in ("remodel", "workshop", "chapel") or (yield from _is_wanted(view, card)):
                return Move.play(card)
    return Move.play_treasures() if view.phase != "buy" and any(card in COINS for card in hand) else None


def moves_to_buy(view: View, basket: Cards) -> list[Move]:
    """The moves that buy a basket, the most expensive card first, and then end the turn if that is needed."""
    moves = [Move.buy(card) for _, card in sorted([(-view.cost(card), card) for card in basket])]
    return [*moves, Move.end_turn()] if len(moves) < min(view.buys, MOST_BUYS) else moves


def _is_wanted(view: View, card: str) -> Evaluation[bool]:
    """Whether to play Chapel, Remodel or Workshop, which can be useless or harmful."""
    hand = view.hand
    hand.remove(card)
    if card == "chapel":
        junk = yield from trashing.from_hand(view, hand, CHAPEL_LIMIT)
        return bool(junk)
    if card == "remodel":
        trashed = yield from trashing.trade(view, hand, REMODEL_EXTRA, optional=True)
        return bool(trashed)
    gained, _ = yield from best_of(view, [NO_CHANGE] + [gaining(gain) for gain in on_offer(view, WORKSHOP_LIMIT)])
    return bool(gained)


def _answer(view: View, question: Decision) -> Evaluation[Cards]:
    kind, source, options = question.kind, question.source, list(question.options)
    if kind == "gain" and source not in ("thief", "mine"):
        gained, _ = yield from best_of(view, [gaining(card) for card in options])
        return gained
    if kind == "trash" and source == "chapel":
        return (yield from trashing.from_hand(view, options, question.max))
    if kind == "trash" and source == "remodel":
        return (yield from trashing.trade(view, options, REMODEL_EXTRA, optional=False))
    if kind == "trash" and source == "sentry":
        return (yield from trashing.from_deck(view, question.options))
    if kind == "play" and source == "throne_room":
        return tuple((playing.to_double(view, options) + options[: question.min])[:1])
    if kind == "play" and source == "vassal" and options[0] in ("remodel", "workshop"):
        return ()
    if kind == "discard" and source == "cellar":
        return tuple(playing.to_discard_for_cellar(view, options))
    if kind == "discard" and source in ("militia", "poacher"):
        return tuple([card for _, card in playing.worth_in_hand(view, options)[: question.min]])
    return tuple(answer(view, question))
