"""An appraisal: what gaining or losing each card is worth to a seat at one point in a game.

One query to the network makes it. With it, the rest of a turn's choices can be compared by simple sums, in the
network's own unit (see `queries.CERTAIN`).
"""

from typing import Final

from bots.expert.decks import JUNK, Cards
from bots.expert.queries import NO_CHANGE, Evaluation, Option, Situation
from engine import CARDS, View

# The worth of a coin is the rise from the best purchase with the first amount to that with the second, for each coin.
POOR_HAND: Final = 2
RICH_HAND: Final = 9
LEAST_COIN_WORTH: Final = 0.004
# An option that ends the game has a huge value, which must not make every coin seem that precious.
MOST_COIN_WORTH: Final = 0.4
# Estimates of coins are uncertain. So this share of a hand's worth goes by its coins, not by what exactly they can buy.
SMOOTHING: Final = 0.35
MOST_BUYS: Final = 4
# The network's estimates are noisy. So losing a card other than junk counts as this much worse per coin of cost.
RELUCTANCE: Final = 0.006
# Each of these is never better to lose than the one before it.
MONEY: Final = ("copper", "silver", "gold", "platinum")


class Appraisal:
    """`gains` and `losses` say, by card, how much the seat's value changes with one copy more or one less."""

    def __init__(self, view: View, gains: dict[str, float], losses: dict[str, float], point: float) -> None:
        self.gains = gains
        self.losses = losses
        self.point = point
        self._wanted = sorted([(gain, card) for card, gain in gains.items() if gain > 0 and view.supply.get(card)])[
            ::-1
        ]
        rise = self._purchase(view, RICH_HAND, 1) - self._purchase(view, POOR_HAND, 1)
        self.coin = min(MOST_COIN_WORTH, max(LEAST_COIN_WORTH, rise / (RICH_HAND - POOR_HAND)))

    def gain(self, card: str) -> float:
        return self.gains.get(card, -self.losses.get(card, 0.0))

    def loss(self, card: str) -> float:
        return self.losses.get(card, -self.gains.get(card, 0.0))

    def spending(self, view: View, coins: float, buys: int) -> float:
        """The worth of having about that many coins to spend."""
        whole = int(coins)
        worth = self._purchase(view, whole, buys)
        if coins > whole:
            worth += (coins - whole) * (self._purchase(view, whole + 1, buys) - worth)
        return (1 - SMOOTHING) * worth + SMOOTHING * self.coin * coins

    def basket(self, view: View, coins: int, buys: int, but: str = "") -> Cards:
        """A good purchase, found quickly: the best card that the coins pay for, then the best for the rest."""
        basket: Cards = ()
        for _, card in self._wanted:
            if len(basket) == buys:
                break
            if card == but:
                continue
            price = view.price(card)
            while price <= coins and len(basket) < min(buys, MOST_BUYS) and basket.count(card) < view.supply[card]:
                basket += (card,)
                coins -= price
        return basket

    def worth_of(self, basket: Cards) -> float:
        worth = 0.0
        for card in basket:
            worth += self.gains[card]
        return worth

    def _purchase(self, view: View, coins: int, buys: int) -> float:
        return self.worth_of(self.basket(view, coins, buys))


def appraise(view: View) -> Evaluation[Appraisal]:
    to_gain = [card for card, left in view.supply.items() if left]
    if (question := view.question) is not None and question.kind == "gain":
        # Such as cards in the trash.
        to_gain += [card for card in dict.fromkeys(question.options) if card in CARDS and card not in to_gain]
    to_lose = list(view.me.owned)
    options = [NO_CHANGE, Option(earned=1)]
    options += [Option((card,)) for card in to_gain] + [Option((), (card,)) for card in to_lose]
    values = yield Situation(view), options
    changes = [value - values[0] for value in values[2:]]
    gains = {card: changes[index] for index, card in enumerate(to_gain)}
    losses = {card: changes[len(to_gain) + index] for index, card in enumerate(to_lose)}
    return Appraisal(view, gains, _with_common_sense(losses), max(0.0, values[1] - values[0]))


def _with_common_sense(estimates: dict[str, float]) -> dict[str, float]:
    """Losses by which no card is trashed on a whim, and no better money while worse is left."""
    losses = {card: loss - (0.0 if card in JUNK else RELUCTANCE * CARDS[card].cost) for card, loss in estimates.items()}
    most = 0.0
    for card in MONEY:
        if card in losses:
            if card not in JUNK:
                losses[card] = min(losses[card], most - RELUCTANCE)
            most = min(most, losses[card])
    return losses
