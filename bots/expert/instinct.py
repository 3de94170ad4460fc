"""The expert's moves without looking ahead. It is trained this way, and its roll-outs are played this way."""

from bots.expert import playing, trashing
from bots.expert.buying import MOST_BUYS, gaining, on_offer, purchases
from bots.expert.cards import COINS
from bots.expert.questions import NO_CHANGE, Cards, Thinking, best_of
from bots.normal.answers import answer
from engine import Decision, Move, View


def decide(view: View) -> Thinking[list[Move]]:
    """The next move. A purchase comes whole: as several moves, to the end of the turn."""
    if (move := (yield from before_buying(view))) is not None:
        return [move]
    ranked = yield from purchases(view)
    return moves_to_buy(view, ranked[0][1])


def before_buying(view: View) -> Thinking[Move | None]:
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
    moves = [Move.buy(card) for _, card in sorted([(-view.cost(card), card) for card in basket])]
    return [*moves, Move.end_turn()] if len(moves) < min(view.buys, MOST_BUYS) else moves


def _is_wanted(view: View, card: str) -> Thinking[bool]:
    """For the Actions that can do harm, or nothing."""
    hand = view.hand
    hand.remove(card)
    if card == "chapel":
        junk = yield from trashing.from_hand(view, hand, 4)
        return bool(junk)
    if card == "remodel":
        trashed = yield from trashing.trade(view, hand, 2, optional=True)
        return bool(trashed)
    best = yield from best_of(view, [NO_CHANGE] + [gaining(gain) for gain in on_offer(view, 4)])
    return bool(best[0])


def _answer(view: View, question: Decision) -> Thinking[Cards]:
    kind, source, options = question.kind, question.source, list(question.options)
    if kind == "gain" and source not in ("thief", "mine"):
        best = yield from best_of(view, [gaining(card) for card in options])
        return best[0]
    if kind == "trash" and source == "chapel":
        return (yield from trashing.from_hand(view, options, question.max))
    if kind == "trash" and source == "remodel":
        return (yield from trashing.trade(view, options, 2, optional=False))
    if kind == "trash" and source == "sentry":
        return (yield from trashing.from_deck(view, question.options))
    if kind == "play" and source == "throne_room":
        return tuple((playing.to_double(view, options) + options[: question.min])[:1])
    if kind == "play" and source == "vassal" and options[0] in ("remodel", "workshop"):
        return ()
    if kind == "discard" and source == "cellar":
        return tuple(playing.to_sift(view, options))
    if kind == "discard" and source in ("militia", "poacher"):
        return tuple([card for _, card in playing.keeping_worth(view, options)[: question.min]])
    return tuple(answer(view, question))
