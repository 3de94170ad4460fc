"""What cards are worth to the deck that a strategy builds. The unit is the coin, as in a card's cost."""

from typing import Final

from bots.normal.buying import points
from bots.normal.cards import is_unplayable, traits
from bots.strategy.measures import gains_to_end
from bots.strategy.plan import Plan
from bots.tactics.hand import NEEDS_COPPERS, USUAL
from engine import CARDS, View

POINT: Final = 1.6
# What it is worth to be rid of a card that does nothing in a hand, and of a Copper, at the start of the game.
DEAD_CARD: Final = 3.5
SPARE_COPPER: Final = 2.0
# Both count this many times for rules that buy Chapel. Such a deck pays off only once it is thin.
THIN_DECK: Final = 1.75
# Coppers are junk only while the rest of the deck gives at least this many coins.
LEAST_MONEY: Final = 6
# The share of a card's cost that counts if no rule wants it now, and if it is a kingdom card that no rule names.
NOT_WANTED_NOW: Final = 0.7
NEVER_WANTED: Final = 0.4
# Whatever a rule wants is worth at least this much, even a Copper.
LEAST_WORTH: Final = 0.5
# What a coin is worth that changes no purchase. It may yet do so, since the coins of a hand are an estimate.
SPARE_COIN: Final = 0.2
# With two seats, a card in the deck has its full worth while the end is this many gains away, and less from then on.
FULL_GAME: Final = 7
# With less than this share of the game left, Estates and Coppers are kept.
LATE: Final = 0.6


def share_left(view: View) -> float:
    """How much of the game is still to come, from 0 to 1."""
    return min(1.0, gains_to_end(view) * 2 / len(view.seats) / FULL_GAME)


def junk(plan: Plan, view: View, cards: list[str]) -> list[str]:
    """Those of the seat's cards that the deck is better off without, the worst first."""
    if plan.lists_trash:
        return plan.to_trash(view, cards, len(cards))
    found = [card for card in cards if card == "curse"]
    if share_left(view) < LATE:
        return found
    owned = view.me.owned
    if "estate" in cards and not plan.wants(view, "estate"):
        spare = owned.get("estate", 0) - min(2, 2 * owned.get("baron", 0))
        found += ["estate"] * min(cards.count("estate"), spare)
    if "copper" in cards:
        found += ["copper"] * min(cards.count("copper"), _spare_coppers(plan, view))
    return found


def _spare_coppers(plan: Plan, view: View) -> int:
    """How many Coppers the deck could do without."""
    if not NEEDS_COPPERS.isdisjoint(plan.cards) or plan.wants(view, "copper"):
        return 0
    return max(0, sum([USUAL[card].coins * copies for card, copies in view.me.owned.items()]) - LEAST_MONEY)


class Appraisal:
    """What it is worth to gain or lose a card, in one position. It must not be kept beyond the next move."""

    def __init__(self, plan: Plan, view: View) -> None:
        self.plan: Final = plan
        self.view: Final = view
        self.share: Final = share_left(view)

    def of_gain(self, card: str) -> float:
        return self._of_wanted(card) if self.plan.wants(self.view, card) else self.of_unwanted(card)

    def of_unwanted(self, card: str) -> float:
        if is_unplayable(card):
            return POINT * points(self.view, card) - DEAD_CARD * self.share
        if card == "copper":
            return -SPARE_COPPER * self.share
        return self._of_wanted(card) * (NOT_WANTED_NOW if self._belongs(card) else NEVER_WANTED)

    def of_junk(self, card: str) -> float:
        """What it is worth to be rid of a card that is junk."""
        weight = self.share * (THIN_DECK if "chapel" in self.plan.cards else 1.0)
        if card == "copper":
            return SPARE_COPPER * weight
        return DEAD_CARD * weight + (POINT if card == "curse" else 0.0)

    def of_keeping(self, card: str) -> float:
        """What it costs to lose a card that is not junk."""
        if card == "copper":
            # Early on the deck needs it, or it would be junk. Late, no Copper is junk, but few are missed.
            is_spare = self.share < LATE and not self.plan.lists_trash and _spare_coppers(self.plan, self.view) > 0
            return 0.0 if is_spare else CARDS["silver"].cost * self.share
        if card == "curse":
            return 0.0
        if self._has_done_its_work(card):
            return LEAST_WORTH
        return self._of_wanted(card) * (1.0 if self._belongs(card) else NEVER_WANTED)

    def of_losing(self, cards: list[str]) -> float:
        """How much better the deck is without these cards. It is negative if the deck is worse."""
        bad = junk(self.plan, self.view, cards) if cards else []
        total = sum([self.of_junk(card) for card in bad], 0.0)
        for card in set(cards):
            total -= self.of_keeping(card) * (cards.count(card) - bad.count(card))
        return total

    def of_turn(self, view: View, coins: float, buys: int) -> float:
        """What the rules would buy with these coins and Buys. `view` may be that of a trial, with other prices."""
        return sum([self._of_wanted(card) for card in self.plan.basket(view, int(coins), buys)], SPARE_COIN * coins)

    def worst_first(self, cards: list[str]) -> list[str]:
        """The order in which to give cards up for good."""
        bad, rest = junk(self.plan, self.view, cards), list(cards)
        for card in bad:
            rest.remove(card)
        return bad + sorted(rest, key=self.of_keeping)

    def _of_wanted(self, card: str) -> float:
        score = POINT * points(self.view, card)
        return max(LEAST_WORTH, score, 0.0 if is_unplayable(card) else CARDS[card].cost * self.share)

    def _belongs(self, card: str) -> bool:
        """Whether the deck has a use for the card. Any deck has one for a Gold, even if it never buys one."""
        return card in self.plan.cards or not CARDS[card].kingdom

    def _has_done_its_work(self, card: str) -> bool:
        """Whether the card only trashes junk or only gives Curses, and none are left."""
        if card in ("chapel", "moneylender", "loan", "lookout", "trading_post"):
            owned = self.view.me.owned
            return len(junk(self.plan, self.view, [name for name in owned for _ in range(owned[name])])) <= 1
        return bool(traits(card).curses) and not any(USUAL[card]) and not self.view.supply["curse"]
