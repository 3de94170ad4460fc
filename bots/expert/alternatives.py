"""Picks the moves that are worth trying out beside the greedy move."""

from collections.abc import Mapping
from itertools import islice
from typing import Final, NamedTuple

from bots.expert import answers, playing, trashing
from bots.expert.buying import moves_to_buy
from bots.expert.decks import Cards
from bots.expert.greedy import Greedy
from bots.expert.hands import use_of
from bots.expert.queries import Evaluation, is_certain_loss, is_certain_win, win_chance
from bots.expert.traits import traits_of
from bots.expert.trials import LOSING_KINDS
from engine import Decision, Move, View, intents
from engine.flow.between_turns import END_PILES

# A *line* is a sequence of moves to try: one play or answer, or all the buys of a turn.
MOST_LINES: Final = 4
# Near the end, a purchase is tried if its estimated chance to win is within this much of the best one's.
CLOSE_ENOUGH: Final = 0.15
# With more cards in play than this, each further choice matters little, and trying them all out would be slow.
LONG_TURN: Final = 6
# Answers with these intents show their effects only in later turns, or not at all.
NOT_WORTH_TRYING: Final = (intents.GUESS, intents.USE_EFFECT, intents.HARM_TARGET, intents.PLACE_GAIN)


class Candidates(NamedTuple):
    """The lines to compare, the greedy one first, and how many of the seat's turns to play out for that."""

    lines: list[list[Move]]
    turns: int = 1


def candidates(view: View, greedy: Greedy) -> Evaluation[Candidates]:
    """The greedy move, and the others that may be better. With only one line, there is nothing to try out."""
    first = yield from greedy.before_planning(view)
    if first is None:
        return (yield from _purchases(view, greedy))
    if view.active == view.seat and len(view.me.in_play) > LONG_TURN and not end_is_near(view):
        return Candidates([[first]])
    if (question := view.question) is not None:
        others = [Move.choose(*choice) for choice in (yield from _answers(view, question, first, greedy))]
    else:
        others = _plays(view, first)
    return Candidates([[move] for move in dict.fromkeys([first, *others])][:MOST_LINES])


def end_is_near(view: View) -> bool:
    """Whether either kind of end is about one round of purchases away. Decks with more Buys get there sooner."""
    most_gains = max(_extra_gains(seat.owned) for seat in view.seats)
    end_pile = min(view.supply[card] for card in END_PILES if card in view.supply)
    lowest = sorted(view.supply.values())[: view.piles_to_end]
    return end_pile <= len(view.seats) + 1 + (most_gains > 0) or sum(lowest) <= len(view.seats) + 2 + most_gains


def _extra_gains(owned: Mapping[str, int]) -> float:
    """How many more cards than one a deck could gain in its very best turn."""
    return sum(
        copies * (traits_of(card).effects.buys + traits_of(card).effects.gains) for card, copies in owned.items()
    )


def _purchases(view: View, greedy: Greedy) -> Evaluation[Candidates]:
    best, *others = yield from greedy.purchases(view)
    tried = [best]
    if not is_certain_win(best.value) and end_is_near(view):
        least = win_chance(best.value) - CLOSE_ENOUGH
        hopeful = [other for other in others if not is_certain_loss(other.value)]
        tried += [other for other in hopeful if win_chance(other.value) > least][: MOST_LINES - 2]
        # Leaving the piles as they are, which may be what keeps the next seat from ending the game.
        cautious = [other for other in hopeful if _lowers_no_low_pile(view, other.basket)]
        tried += [other for other in cautious[:1] if other not in tried]
    return Candidates([moves_to_buy(view, purchase.basket) for purchase in tried], turns=2)


def _lowers_no_low_pile(view: View, basket: Cards) -> bool:
    low = sorted(view.supply.values())[view.piles_to_end - 1]
    return all(card not in END_PILES and view.supply[card] - basket.count(card) >= low for card in basket)


def _plays(view: View, first: Move) -> list[Move]:
    """Other Actions to try in place of `first`, and playing none."""
    if view.phase != "action" or not view.actions:
        return []
    hand = view.hand
    actions = [card for card in dict.fromkeys(hand) if traits_of(card).is_action]
    if first.type == "play" and first.card in actions:
        use = use_of(first.card)
        # A card that draws and gives its Action back is nearly always right to play first.
        if use.chains and use.cards >= 1 and not use.traits.risky and not any(traits_of(c).repeats for c in actions):
            return []
        may_do_harm = use.traits.risky or (use.is_terminal and use.cards > 0)
    else:
        may_do_harm = False
    moves = [Move.play(card) for card in sorted(actions, key=lambda card: -use_of(card).worth)]
    if may_do_harm and playing.plain_treasures(view, hand):
        # A draw can find Actions that cannot be played, or cause a shuffle that leaves the best cards out.
        moves.insert(MOST_LINES - 2, Move.play_treasures())
    return moves


def _answers(view: View, question: Decision, first: Move, greedy: Greedy) -> Evaluation[list[Cards]]:
    """Answers to try beside the greedy one."""
    if question.intent in NOT_WORTH_TRYING or question.ordered:
        return []
    if trashing.may_trash_several(view, question) and trashing.is_thinning(view):
        return []
    options = list(dict.fromkeys(question.options))
    if question.intent == intents.PLAY_BEST:
        return [(card,) for card in playing.best_to_repeat(view, question) + options]
    if question.intent == intents.GAIN_BEST:
        appraisal = yield from greedy.appraisal(view)
        ranked = sorted(answers.worth_gaining(view, question), key=appraisal.gain, reverse=True)
        # A gain that ends the game may look like a loss and still win, since its value leaves out this turn's purchase.
        ending = [card for card in ranked if is_certain_loss(appraisal.gain(card))]
        return [(card,) for card in ending + ranked[: MOST_LINES - 1]]
    if answers.needs_probing(question):
        return greedy.runners_up
    if question.kind == "option":
        return list(islice(question.choices(), MOST_LINES)) if question.intent == intents.SWAP_WEAK else []
    return _neighbours(question, first.choice)


def _neighbours(question: Decision, choice: Cards) -> list[Cards]:
    """The answers with one card fewer, one more, or another in place of the last. The weakest cards come first."""
    rest = list(question.options)
    for card in choice:
        rest.remove(card)
    others = sorted(set(rest), key=lambda card: (use_of(card).worth, card))
    found = [choice[:-1]] if len(choice) > question.min else []
    if question.kind in LOSING_KINDS:
        # Which card is least wanted for good is what the appraisal knows best.
        return found
    if len(choice) < question.max:
        found += [(*choice, card) for card in others[:1]]
    return found + ([(*choice[:-1], card) for card in others if card != choice[-1]] if choice else [])
