"""Probes: trying a move on one guess at the hidden cards, to see what it does to the hand and the decks.

This is how the expert makes the choices that no rule of thumb covers: which of a card's options to take, what to trash
for a reward, and whether to play a card that may do harm. A probe stops as soon as the card has been carried out.
"""

from itertools import islice
from random import Random
from typing import Final

from bots.expert import answers
from bots.expert.appraisal import Appraisal
from bots.expert.decks import Cards, cards_in_use, opponents_of, without
from bots.expert.hands import CARD_IN_OPPONENTS_HAND, Prospects, next_turn_worth
from bots.expert.traits import traits_of
from bots.normal.answers import answer_by_rule as normal_answer
from engine import CARDS, Decision, Game, Move, View
from engine.core.card import POINT_TOKENS

# Only this many of a question's possible answers are tried.
MOST_CHOICES: Final = 16
# A probe ends after this many further questions, and tries out all answers to only the first few of them.
MOST_QUESTIONS: Final = 8
MOST_BRANCHINGS: Final = 2
# In coins: a token such as Pirate Ship's, and a card on a mat from which it can return, as a share of a drawn card.
TOKEN: Final = 2.0
CARD_ON_MAT: Final = 0.6
# Doing something to the trash is a little better than doing nothing, since a later card may gain from there.
CARD_IN_TRASH: Final = 1e-4
# In coins: what is taken off for trading a card for itself, so that leaving it alone is always better.
POINTLESS_TRADE: Final = 1.0


class Prober:
    """Probes moves from one decision. Scores are in the appraisal's unit, and only their differences mean anything."""

    def __init__(self, view: View, appraisal: Appraisal, rng: Random) -> None:
        self.moves_made = 0
        self._view = view
        self._seat = view.me.number
        self._appraisal = appraisal
        self._guess = Game.sample(view, rng)
        self._prospects = Prospects(view)
        self._cards_before = [cards_in_use(seat) for seat in view.seats]

    def ranked_answers(self, question: Decision) -> list[Cards]:
        """The answers that were tried, the best first."""
        return [choice for _, _, choice in sorted(self._try_answers(self._guess, question, MOST_BRANCHINGS))[::-1]]

    def best_play(self, cards: list[str]) -> str | None:
        """The card that is best to play, or None if none is better than leaving it in the hand.

        A card that chains takes no other card's place, so the first such card that pays is taken.
        """
        view, best, best_score = self._view, None, float("-inf")
        for card in cards:
            traits = traits_of(card)
            rest = without(view.hand, card)
            score = self._score_move(self._guess.copy(), Move.play(card), rest, MOST_BRANCHINGS)
            score += self._appraisal.coin * _unseen_worth(card)
            if traits.risky and score <= self._score(view, rest, rest, stop=traits.is_terminal):
                continue
            if not traits.is_terminal:
                return card
            if score > best_score:
                best, best_score = card, score
        return best

    def _try_answers(self, game: Game, question: Decision, branchings: int) -> list[tuple[float, int, Cards]]:
        """Each answer with its score. Between those comes a number by which the earlier of two equal answers wins."""
        # Cards that a probe has drawn stay unknown, so that a lucky guess does not decide the choice.
        known = _common(game.view(self._seat).hand, self._view.hand)
        return [
            (self._score_move(game.copy(), Move.choose(*choice), known, branchings - 1), -index, choice)
            for index, choice in enumerate(islice(question.choices(), MOST_CHOICES))
        ]

    def _score_move(self, game: Game, move: Move, known: list[str], branchings: int) -> float:
        """Make a move, answer the questions that follow from it, and score where that leads."""
        game.apply(move)
        self.moves_made += 1
        mine = game.view(self._seat)
        for _ in range(MOST_QUESTIONS):
            asked = mine if game.waiting_on == self._seat else game.view(game.waiting_on)
            if (question := asked.question) is None:
                break
            if asked is mine and branchings and answers.needs_probing(question):
                return max(self._try_answers(game, question, branchings))[0]
            game.apply(Move.choose(*self._quick_answer(asked, question)))
            self.moves_made += 1
        return self._score(mine, mine.hand, known, stop=False)

    def _quick_answer(self, view: View, question: Decision) -> Cards:
        if view.seat != self._seat:
            return tuple(normal_answer(view, question))
        choice = answers.by_traits(view, question)
        return answers.by_appraisal(view, question, self._appraisal) if choice is None else choice

    def _score(self, view: View, hand: list[str], known: list[str], *, stop: bool) -> float:
        """How well the seat stands with that hand, of which only the `known` cards count as what they are.

        With `stop`, it plays no more Actions.
        """
        appraisal, me = self._appraisal, view.me
        is_active = view.active == self._seat
        actions = 1 if not is_active else view.actions if view.phase == "action" and not stop else 0
        known = _common(hand, known + self._gained(view))
        coins, side = self._prospects.of_hand(known, float(actions), float(len(hand) - len(known)))
        if is_active:
            spending = appraisal.spending(view, view.coins + coins, view.buys)
        else:
            spending = appraisal.spending(self._view, coins, 1)
        tokens = me.tokens
        side += TOKEN * (sum(tokens.values()) - tokens[POINT_TOKENS])
        waiting_on_mats = sum(me.mat_counts.values()) - sum(me.owned.values()) + sum(cards_in_use(me).values())
        side += CARD_ON_MAT * self._prospects.live * waiting_on_mats
        score = spending + appraisal.coin * side + self._deck_change(view, self._seat) + CARD_IN_TRASH * len(view.trash)
        score -= appraisal.coin * POINTLESS_TRADE * self._has_traded_for_nothing(view)
        opponents = opponents_of(view)
        for opponent in opponents:
            hand_worth = appraisal.coin * CARD_IN_OPPONENTS_HAND * opponent.hand_count
            score -= (self._deck_change(view, opponent.number) + hand_worth) / len(opponents)
        return score

    def _has_traded_for_nothing(self, view: View) -> bool:
        """Whether the seat has trashed a card only to gain the same again, and not so as to use up a Victory pile."""
        card, before = view.last_trashed, self._view
        if card is None or "victory" in CARDS[card].types or view.supply.get(card) == before.supply.get(card):
            return False
        return view.me.owned.get(card, 0) == self._cards_before[self._seat].get(card, -1)

    def _gained(self, view: View) -> list[str]:
        before = self._cards_before[self._seat]
        return [card for card, copies in view.me.owned.items() if copies > before.get(card, 0)]

    def _deck_change(self, view: View, number: int) -> float:
        """The worth of what a seat has gained and lost since the probe began, as this seat values those cards."""
        appraisal, seat = self._appraisal, view.seats[number]
        before, after = self._cards_before[number], cards_in_use(seat)
        points = seat.score - self._view.seats[number].score
        worth = 0.0
        if before != after:
            for card in {**before, **after}:
                if change := after.get(card, 0) - before.get(card, 0):
                    worth += change * appraisal.gain(card) if change > 0 else -change * appraisal.loss(card)
                    # An appraisal includes a card's own points.
                    printed = CARDS[card].points
                    points -= change * printed(after) if printed else 0
        return worth + appraisal.point * points


def _unseen_worth(card: str) -> float:
    """The worth of what a play does only later, where a probe does not see it."""
    effects = traits_of(card).effects
    on_buys = effects.points_for_buys + effects.gains_for_buys
    return next_turn_worth(effects) + on_buys / 2


def _common(cards: list[str], others: list[str]) -> list[str]:
    """The cards that are among the others too, copy for copy."""
    rest, found = others[:], []
    for card in cards:
        if card in rest:
            rest.remove(card)
            found.append(card)
    return found
