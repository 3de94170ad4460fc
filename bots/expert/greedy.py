"""The greedy policy: the move that the network, probes and rules of thumb give, without playing the turn out.

The network is trained on games that are played this way, and `search` plays its trial games this way.
"""

from random import Random
from typing import Final

from bots.expert import answers, playing, trashing
from bots.expert.appraisal import Appraisal, appraise
from bots.expert.buying import Purchase, moves_to_buy, purchases
from bots.expert.decks import Cards
from bots.expert.hands import Prospects
from bots.expert.probing import Prober
from bots.expert.queries import Evaluation
from bots.expert.traits import traits_of
from engine import CARDS, Decision, Move, View

PLAY_TREASURES: Final = Move.play_treasures()
# Making a guess for probes takes about as long as this many moves.
MOVES_PER_GUESS: Final = 4


class Greedy:
    """Plays one seat. It remembers only what saves time: its last appraisal, and the buys that it has planned."""

    def __init__(self, rng: Random) -> None:
        # How many moves its probes have made.
        self.effort = 0
        # The buys still to make in this turn, and the end of the turn.
        self.plan: list[Move] = []
        # The best answers that its last probes have found, for `alternatives`.
        self.runners_up: list[Cards] = []
        self._rng = rng
        self._appraisal: Appraisal | None = None
        self._appraised_at = (-1, -1, -1)

    def decide(self, view: View) -> Evaluation[Move]:
        move = yield from self.before_planning(view)
        if move is None:
            ranked = yield from self.purchases(view)
            move = self.start_buying(view, ranked[0].basket)
        return move

    def before_planning(self, view: View) -> Evaluation[Move | None]:
        """The next move, or None if it is time to plan a purchase."""
        question = view.question
        if question is not None:
            choice = answers.by_traits(view, question)
            if choice is None:
                choice = yield from self._answer_by_appraisal(view, question)
            return Move.choose(*choice)
        if self.plan:
            planned = self.plan.pop(0)
            if not planned.card or (view.may_buy(planned.card) and view.price(planned.card) <= view.coins):
                return planned
            self.plan = []
        if view.phase == "action" and view.actions:
            cards, need_probing = playing.next_actions(view)
            if need_probing:
                cards = yield from self._best_by_probing(view, cards)
            if cards:
                return Move.play(cards[0])
        if view.phase == "buy":
            return None
        return (yield from self._play_treasures(view))

    def purchases(self, view: View) -> Evaluation[list[Purchase]]:
        return purchases(view, self._rng)

    def start_buying(self, view: View, basket: Cards) -> Move:
        self.plan = moves_to_buy(view, basket)
        return self.plan.pop(0)

    def appraisal(self, view: View) -> Evaluation[Appraisal]:
        """An appraisal holds until the next turn, or until any card is gained or trashed."""
        now = (view.me.turns * len(view.seats) + view.active, sum(view.supply.values()), sum(view.me.owned.values()))
        appraisal = self._appraisal
        if appraisal is None or now != self._appraised_at:
            appraisal = yield from appraise(view)
            self._appraisal, self._appraised_at = appraisal, now
        return appraisal

    def _best_by_probing(self, view: View, cards: list[str]) -> Evaluation[list[str]]:
        """The best of the cards to play, or none."""
        appraisal = yield from self.appraisal(view)
        prober = Prober(view, appraisal, self._rng)
        card = prober.best_play(cards)
        self.effort += MOVES_PER_GUESS + prober.moves_made
        return [card] if card else []

    def _answer_by_appraisal(self, view: View, question: Decision) -> Evaluation[Cards]:
        appraisal = yield from self.appraisal(view)
        if answers.needs_probing(question):
            prober = Prober(view, appraisal, self._rng)
            self.runners_up = prober.ranked_answers(question)
            self.effort += MOVES_PER_GUESS + prober.moves_made
            return self.runners_up[0]
        if trashing.may_trash_several(view, question):
            return (yield from trashing.trash_several(view, question, appraisal))
        return answers.by_appraisal(view, question, appraisal)

    def _play_treasures(self, view: View) -> Evaluation[Move | None]:
        hand = view.hand
        # Treasures that ask something come first, while the hand still has cards for them to work on.
        for card in playing.asking_treasures(hand):
            if not traits_of(card).risky or (yield from self._best_by_probing(view, [card])):
                return Move.play(card)
        treasures = playing.plain_treasures(view, hand)
        if not treasures:
            return None
        banned = _piles_banned_by(view, treasures)
        if banned and (held_back := (yield from self._to_hold_back(view, treasures, banned))):
            allowed = [card for card in treasures if card not in held_back]
            return Move.play(min([(CARDS[card].played_last, card) for card in allowed])[1]) if allowed else None
        return PLAY_TREASURES

    def _to_hold_back(self, view: View, treasures: list[str], banned: list[str]) -> Evaluation[list[str]]:
        """The Treasures to leave in the hand, because they would forbid buying a better card (Grand Market)."""
        prospects = Prospects(view)
        for pile in banned:
            spoiling = [card for card in treasures if _bans(pile, card)]
            coins = view.coins + int(prospects.of_hand([card for card in treasures if card not in spoiling], 0.0)[0])
            if coins >= view.price(pile):
                appraisal = yield from self.appraisal(view)
                all_coins = view.coins + int(prospects.of_hand(treasures, 0.0)[0])
                with_pile = appraisal.basket(view, coins, view.buys)
                other = appraisal.basket(view, all_coins, view.buys, but=pile)
                if pile in with_pile and appraisal.worth_of(with_pile) > appraisal.worth_of(other):
                    return spoiling
        return []


def _bans(pile: str, card_in_play: str) -> bool:
    ban = CARDS[pile].buy_ban
    return ban is not None and ban([CARDS[card_in_play]]) is not None


def _piles_banned_by(view: View, treasures: list[str]) -> list[str]:
    piles = [pile for pile in view.kingdom if CARDS[pile].buy_ban is not None and view.may_buy(pile)]
    return [pile for pile in piles if any(_bans(pile, card) for card in treasures)]
