"""Which moves, beside the one that instinct gives, are worth looking ahead for."""

from itertools import islice
from typing import Final, NamedTuple

from bots.expert import instinct, playing
from bots.expert.buying import gaining, purchases
from bots.expert.cards import TERMINALS
from bots.expert.questions import CERTAIN, Thinking, chance, situation
from engine import Decision, Move, View

MOST_LINES: Final = 4
# How far a purchase's estimated chance may be behind the best one's, near the end.
CLOSE: Final = 0.12
# After this many Actions a turn is running, its order matters little, and looking ahead at every step would add up.
LONG_TURN: Final = 4


class Choice(NamedTuple):
    """Sequences of moves, instinct's first, and how many of the seat's turns must be played out to compare them."""

    lines: list[list[Move]]
    turns: int = 1


def weigh_up(view: View) -> Thinking[Choice]:
    if (first := (yield from instinct.before_buying(view))) is None:
        return (yield from _purchases(view))
    if len(view.me.in_play) > LONG_TURN and not _end_is_near(view):
        return Choice([[first]])
    if (question := view.question) is not None:
        others = [Move.choose(*choice) for choice in (yield from _answers(view, question))]
    else:
        others = _plays(view, first)
    return Choice([[move] for move in dict.fromkeys([first, *others])][:MOST_LINES])


def _end_is_near(view: View) -> bool:
    lowest = sorted(view.supply.values())[: view.piles_to_end]
    return view.supply["province"] <= len(view.seats) + 1 or sum(lowest) <= len(view.seats) + 2


def _purchases(view: View) -> Thinking[Choice]:
    ranked = yield from purchases(view)
    best = ranked[0][0]
    # What wins needs no looking, and what loses deserves none.
    close = [basket for value, basket in ranked[1:] if value > -CERTAIN / 2 and chance(best) - chance(value) < CLOSE]
    baskets = [ranked[0][1], *(close if best < CERTAIN / 2 and _end_is_near(view) else [])]
    return Choice([instinct.moves_to_buy(view, basket) for basket in baskets[: MOST_LINES - 1]], turns=2)


def _plays(view: View, first: Move) -> list[Move]:
    """Order matters only where an Action is used up, or doubled."""
    if first.type != "play":
        # Instinct sees no use in these, but they may end the game with this turn's purchase.
        may_end = view.actions and view.phase == "action" and _end_is_near(view)
        return [Move.play(card) for card in ("remodel", "workshop") if may_end and card in view.hand]
    if first.card in playing.CHAINING:
        return []
    hand = view.hand
    if first.card != "throne_room" and view.actions >= sum(card in TERMINALS for card in hand):
        return []
    return [Move.play(card) for card in playing.ranked_actions(view, hand)]


def _answers(view: View, question: Decision) -> Thinking[list[tuple[str, ...]]]:
    options = list(dict.fromkeys(question.options))
    if question.source == "throne_room":
        return [(card,) for card in playing.to_double(view, list(question.options))]
    if question.kind == "gain" and question.min == 1:
        # A gain that ends the game on piles may win by this turn's purchase, which instinct leaves out.
        values = yield situation(view), [gaining(card) for card in options]
        ranked = sorted(zip(values, options, strict=True), reverse=True)
        ending = [card for value, card in ranked if value < -CERTAIN / 2]
        return [(card,) for card in ending + [card for _, card in ranked[:2]]]
    if question.kind == "discard" and question.source in ("militia", "poacher"):
        spare = [card for _, card in playing.keeping_worth(view, list(question.options))]
        return [(*spare[: question.min - 1], card) for card in spare[question.min :]]
    if question.source in ("artisan", "mine", "moneylender"):
        return list(islice(question.choices(), 2 * MOST_LINES))
    return []
