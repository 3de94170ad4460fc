"""Picks the moves that are worth trying out beside the greedy move."""

from itertools import islice
from typing import Final, NamedTuple

from bots.expert import greedy, playing
from bots.expert.buying import gaining, purchases
from bots.expert.cards import TERMINALS
from bots.expert.queries import Evaluation, is_certain_loss, is_certain_win, situation, win_chance
from engine import Decision, Move, View

# A *line* is a sequence of moves to try: one play or answer, or all the buys of a turn.
MOST_LINES: Final = 4
# Near the end, a purchase is tried if its estimated chance to win is within this much of the best one's.
CLOSE_ENOUGH: Final = 0.12
# With more cards in play than this, the order of the rest matters little, and trying out every move would be slow.
LONG_TURN: Final = 4


class Candidates(NamedTuple):
    """The lines to compare, the greedy one first, and how many of the seat's turns to play out for that."""

    lines: list[list[Move]]
    turns: int = 1


def candidates(view: View) -> Evaluation[Candidates]:
    """The greedy move, and the others that may be better. With only one line, there is nothing to try out."""
    if (first := (yield from greedy.before_buying(view))) is None:
        return (yield from _purchases(view))
    if len(view.me.in_play) > LONG_TURN and not _end_is_near(view):
        return Candidates([[first]])
    if (question := view.question) is not None:
        others = [Move.choose(*choice) for choice in (yield from _answers(view, question))]
    else:
        others = _plays(view, first)
    return Candidates([[move] for move in dict.fromkeys([first, *others])][:MOST_LINES])


def _end_is_near(view: View) -> bool:
    lowest = sorted(view.supply.values())[: view.piles_to_end]
    # Either kind of end is about one round of purchases away.
    return view.supply["province"] <= len(view.seats) + 1 or sum(lowest) <= len(view.seats) + 2


def _purchases(view: View) -> Evaluation[Candidates]:
    ranked = yield from purchases(view)
    best_value, best_basket = ranked[0]
    baskets = [best_basket]
    if not is_certain_win(best_value) and _end_is_near(view):
        baskets += [
            basket
            for value, basket in ranked[1:]
            if not is_certain_loss(value) and win_chance(best_value) - win_chance(value) < CLOSE_ENOUGH
        ]
    return Candidates([greedy.moves_to_buy(view, basket) for basket in baskets[: MOST_LINES - 1]], turns=2)


def _plays(view: View, first: Move) -> list[Move]:
    """Other Actions to try in place of `first`. The order matters only with too few Actions, or with Throne Room."""
    if first.type != "play":
        # The greedy policy sees no use in these, but together with this turn's purchase they may end the game.
        may_end = view.actions and view.phase == "action" and _end_is_near(view)
        return [Move.play(card) for card in ("remodel", "workshop") if may_end and card in view.hand]
    if first.card in playing.NON_TERMINALS:
        return []
    hand = view.hand
    if first.card != "throne_room" and view.actions >= sum(card in TERMINALS for card in hand):
        return []
    return [Move.play(card) for card in playing.ranked_actions(view, hand)]


def _answers(view: View, question: Decision) -> Evaluation[list[tuple[str, ...]]]:
    """Answers to try beside the greedy one."""
    options = list(dict.fromkeys(question.options))
    if question.source == "throne_room":
        return [(card,) for card in playing.to_double(view, list(question.options))]
    if question.kind == "gain" and question.min == 1:
        # A gain that ends the game may look like a loss and still win, since its value leaves out this turn's purchase.
        values = yield situation(view), [gaining(card) for card in options]
        ranked = sorted(zip(values, options, strict=True), reverse=True)
        ending = [card for value, card in ranked if is_certain_loss(value)]
        return [(card,) for card in ending + [card for _, card in ranked[:2]]]
    if question.kind == "discard" and question.source in ("militia", "poacher"):
        # Keep the greedy discards, but for the last one, in whose place each other card is tried.
        spare = [card for _, card in playing.worth_in_hand(view, list(question.options))]
        return [(*spare[: question.min - 1], card) for card in spare[question.min :]]
    if question.source in ("artisan", "mine", "moneylender"):
        return list(islice(question.choices(), 2 * MOST_LINES))
    return []
