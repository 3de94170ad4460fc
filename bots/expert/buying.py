"""Lists the baskets that a turn's coins and Buys could pay for, and has the network value them."""

from itertools import combinations
from random import Random
from typing import Final

from bots.expert.decks import Cards, has_varying_points, points_added
from bots.expert.queries import NO_CHANGE, Evaluation, Option, Situation, is_certain_loss
from bots.normal.answers import answer_by_rule as normal_answer
from engine import CARDS, Game, Move, View
from engine.core.card import POINT_TOKENS
from engine.flow.between_turns import END_PILES

# A turn with more Buys than this is planned a part at a time.
MOST_BUYS: Final = 6
# How many baskets of several cards the network values, and how many of the best single cards go with them.
BASKETS_TRIED: Final = 10
SINGLES_KEPT: Final = 3
# Baskets grow a card at a time, and only this many of each size grow further.
BASKETS_GROWN: Final = 14
# A card is left out of baskets if this many better ones cost no more.
MOST_BETTER_CARDS: Final = 3
# To fill a basket with a Victory card, this many numbers of copies are tried, from the most that it can pay for down.
COPY_COUNTS_TRIED: Final = 2
# A Curse is bought only to empty its pile, so only when no more than this many are left.
FEW_CURSES: Final = 2
# Taken off a basket's value for each card, so that the smaller of two equally good baskets wins.
TIE_BREAK: Final = 1e-9
# Limits on the baskets that end the game. Only very rich turns reach them.
MOST_WAYS_TO_END: Final = 12
MOST_FILLINGS: Final = 12
# A buy is followed through this many questions, to see what else it brings.
MOST_QUESTIONS: Final = 6
# In its first turns, a seat with this many coins always buys something, unless that loses the game.
OPENING_TURNS: Final = 8
OPENING_COINS: Final = 3


class Purchase:
    """A basket, the `option` that buying it amounts to, and the network's `value` for that."""

    def __init__(self, basket: Cards, option: Option, value: float) -> None:
        self.basket = basket
        self.option = option
        self.value = value


def purchases(view: View, rng: Random) -> Evaluation[list[Purchase]]:
    """The purchases that are worth considering, the best first."""
    here, coins, buys = Situation(view), view.coins, view.buys
    singles = _single_buys(view, rng)
    baskets: list[Cards] = [(), *[(card,) for card in singles]]
    options = [NO_CHANGE, *singles.values()]
    values = yield here, options
    if buys > 1 and singles:
        gains = {card: values[index + 1] - values[0] for index, card in enumerate(singles)}
        if several := _promising_baskets(view, gains, coins, buys) + _game_ending_baskets(view, coins, buys):
            best_singles = sorted([(-value, index) for index, value in enumerate(values)])[:SINGLES_KEPT]
            baskets = list(dict.fromkeys([baskets[index] for _, index in best_singles] + several))
            options = [_option_for(basket, singles) for basket in baskets]
            values = yield here, options
    order = sorted([(TIE_BREAK * len(basket) - values[index], index) for index, basket in enumerate(baskets)])
    ranked = [Purchase(baskets[index], options[index], values[index]) for _, index in order]
    if view.me.turns < OPENING_TURNS and coins >= OPENING_COINS and view.phase != "buy":
        return [purchase for purchase in ranked if purchase.basket and not is_certain_loss(purchase.value)] or ranked
    return ranked


def moves_to_buy(view: View, basket: Cards) -> list[Move]:
    """The moves that buy a basket, the most expensive card first, and then end the turn if that is needed."""
    moves = [Move.buy(card) for _, card in sorted([(-view.price(card), card) for card in basket])]
    return [*moves, Move.end_turn()] if len(moves) < min(view.buys, MOST_BUYS) else moves


def _single_buys(view: View, rng: Random) -> dict[str, Option]:
    """The cards that are worth considering, each with all that buying it brings."""
    coins = view.coins
    cards = [card for card in view.supply if view.price(card) <= coins and view.may_buy(card)]
    if view.supply["curse"] > FEW_CURSES and "curse" in cards:
        cards.remove("curse")
    responds = _something_responds_to_buys(view)
    special = [card for card in cards if responds or CARDS[card].itself is not None]
    singles = {card: Option((card,)) for card in cards}
    if special:
        guess = Game.sample(view, rng)
        for card in special:
            singles[card] = try_buying(guess.copy(), view, card)
    return singles


def _something_responds_to_buys(view: View) -> bool:
    """Whether a card in play, a waiting effect or a token on a pile may add something to a buy."""
    if any(CARDS[card].in_play is not None for card in view.me.in_play) or any(view.pile_tokens.values()):
        return True
    return any(effect.seat == view.seat and effect.when != "next_turn" for effect in view.effects)


def try_buying(game: Game, before: View, card: str) -> Option:
    """Buy the card in a guess at the game, and return all that this has brought."""
    me = game.view(before.seat).me
    game.apply(Move.buy(card))
    for _ in range(MOST_QUESTIONS):
        asked = game.view(game.waiting_on)
        if (question := asked.question) is None or asked.active != before.seat:
            break
        game.apply(Move.choose(*normal_answer(asked, question)))
    had, has = before.me.owned, me.owned
    gained = [name for name in has for _ in range(has[name] - had.get(name, 0))]
    lost = [name for name in had for _ in range(had[name] - has.get(name, 0))]
    if card not in gained:
        # It was trashed as it came, but its pile is smaller all the same.
        gained.append(card)
        lost.append(card)
    return Option(tuple(gained), tuple(lost), me.tokens[POINT_TOKENS] - before.me.tokens[POINT_TOKENS])


def _option_for(basket: Cards, singles: dict[str, Option]) -> Option:
    gained: Cards = ()
    lost: Cards = ()
    earned = 0
    for index, card in enumerate(basket):
        single = singles.get(card) or Option((card,))
        gained += single.gained
        earned += single.earned
        # What a second copy would trash has gone with the first (Mint).
        if card in single.lost or card not in basket[:index]:
            lost += single.lost
    return Option(gained, lost, earned)


def _promising_baskets(view: View, gains: dict[str, float], coins: int, buys: int) -> list[Cards]:
    """Affordable baskets of several cards: the best by the sum of what each card would gain alone."""
    shortlist: list[tuple[str, int, float]] = []
    for gain, card in sorted([(gain, card) for card, gain in gains.items()], reverse=True):
        price = view.price(card)
        if gain > 0 and len([1 for better in shortlist if better[1] <= price]) < MOST_BETTER_CARDS:
            shortlist.append((card, price, gain))
    found: list[tuple[float, Cards]] = []
    # An entry is a basket's worth, its cards, the coins left, and the first index of the shortlist that may still be
    # added, so that no basket is made twice.
    growing: list[tuple[float, Cards, int, int]] = [(0.0, (), coins, 0)]
    for _ in range(min(buys, MOST_BUYS)):
        grown: list[tuple[float, Cards, int, int]] = []
        for total, basket, left, first in growing:
            for index in range(first, len(shortlist)):
                card, price, gain = shortlist[index]
                copies = basket.count(card)
                if price <= left and copies < view.supply[card]:
                    # A second copy is seldom as good as the first, unless it is for its points.
                    more = gain if CARDS[card].points else gain / (1 + copies / 2)
                    grown.append((total + more, (*basket, card), left - price, index))
        found += [(entry[0], entry[1]) for entry in grown if len(entry[1]) > 1]
        growing = sorted(grown, reverse=True)[:BASKETS_GROWN]
    return [basket for _, basket in sorted(found, reverse=True)[:BASKETS_TRIED]]


def _game_ending_baskets(view: View, coins: int, buys: int) -> list[Cards]:
    """Baskets that end the game in this turn, with the remaining coins and Buys spent on points."""
    supply = view.supply
    low = [card for card, left in supply.items() if left <= buys and left * view.price(card) <= coins]
    low = [card for card in low if view.may_buy(card)]
    is_over = any(supply.get(card) == 0 for card in END_PILES)
    missing = 0 if is_over else max(0, view.piles_to_end - list(supply.values()).count(0))
    ways: list[Cards] = [(card,) for card in END_PILES if card in low]
    ways += combinations(low, missing)
    affordable: list[tuple[int, Cards]] = []
    for piles in ways:
        price = sum([supply[card] * view.price(card) for card in piles])
        if price <= coins and sum([supply[card] for card in piles]) <= buys:
            affordable.append((price, tuple([card for card in piles for _ in range(supply[card])])))
    if not affordable:
        return []
    scoring = _scoring_piles(view)
    found: list[Cards] = []
    for price, basket in sorted(affordable)[:MOST_WAYS_TO_END]:
        found += _with_points(view, basket, coins - price, buys - len(basket), scoring)
    return found


def _scoring_piles(view: View) -> list[str]:
    """The piles from which a card adds points, the one with most first.

    A Copper can, by being the tenth card for a Gardens, or by the token that a buy may bring.
    """
    owned = view.me.owned
    vary = has_varying_points(owned)
    points = [(points_added(owned, (card,), (), vary=vary), card) for card in view.supply if view.may_buy(card)]
    piles = [card for added, card in sorted(points, reverse=True) if added > 0 and CARDS[card].points]
    any_card_counts = vary or _something_responds_to_buys(view)
    return [*piles, "copper"] if any_card_counts and view.may_buy("copper") else piles


def _with_points(view: View, basket: Cards, coins: int, buys: int, piles: list[str]) -> list[Cards]:
    """The ways to fill the basket up from these piles that may score most."""
    if not piles or not buys:
        return [basket]
    card, price = piles[0], view.price(piles[0])
    most = min(buys, view.supply[card] - basket.count(card), coins // price if price else buys)
    found: list[Cards] = []
    for copies in range(most, max(-1, most - COPY_COUNTS_TRIED), -1):
        found += _with_points(view, basket + (card,) * copies, coins - copies * price, buys - copies, piles[1:])
    return found[:MOST_FILLINGS]
