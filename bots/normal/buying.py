"""Which card the normal bot wants next."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from bots.normal.cards import deck_size, end_pile, is_a, is_late, is_terminal, money, piles_are_low, traits
from engine import CARDS, View

# The worth from which a terminal Action deserves a Silver's place, a second copy, and a Gold's place.
FAIR: Final = 2.5
GOOD: Final = 3.5
STRONG: Final = 4.25
# The worth from which any other card beats a Silver, and a Gold.
BEATS_SILVER: Final = 2.15
BEATS_GOLD: Final = 3.2
MOST_COPIES: Final = 4
# The chaining Base Actions that beat a Silver, and how many of each.
BETTER_THAN_SILVER: Final = {"laboratory": 10, "sentry": 1, "market": 10, "festival": 2, "poacher": 3}


def best_purchase(view: View) -> str | None:
    offered = on_sale(view, view.coins)
    card = best_gain(view, offered)
    # A deck that has been robbed of its money has to start again.
    if card is None and money(view) < 5 and "copper" in offered and view.rank_after("copper") is None:
        return "copper"
    return card


def on_sale(view: View, coins: int) -> list[str]:
    return [card for card in view.supply if view.price(card) <= coins and view.may_buy(card)]


def piles_up_to(view: View, cost: int) -> list[str]:
    return [card for card in view.supply if view.cost(card) <= cost]


def best_gain(view: View, offered: Collection[str]) -> str | None:
    """The card to take of those offered, or None if none is wanted."""
    cards = [card for card in offered if view.supply.get(card)]
    by_points = sorted(cards, key=lambda card: points(view, card), reverse=True)
    if view.rank_after() is not None:
        return next((card for card in by_points if points(view, card) > 0), None)
    if winning := next((card for card in by_points if view.rank_after(card) == 1), None):
        return winning
    return next((card for card in wishes(view) if card in cards and view.rank_after(card) is None), None)


def forced_gain(view: View, offered: Collection[str]) -> str:
    """As `best_gain`, for when one must be taken."""

    def harmlessness(card: str) -> tuple[bool, bool, bool, int]:
        return view.rank_after(card) in (None, 1), card != "curse", not is_a(card, "victory"), view.cost(card)

    return best_gain(view, offered) or max(offered, key=harmlessness)


def to_remodel(view: View, cards: Sequence[str]) -> str | None:
    """The card that gains most by being traded for one costing up to 2 more."""
    if "gold" in cards and is_late(view) and best_gain(view, ["province"]):
        return "gold"
    if "curse" in cards:
        return "curse"
    if "estate" in cards and not is_late(view):
        return "estate"
    wanted = [card for card in wishes(view) if view.supply.get(card)]
    spare = sorted((card for card in cards if not is_a(card, "victory")), key=view.cost)
    return next((card for card in spare if any(view.cost(w) == view.cost(card) + 2 for w in wanted)), None)


def points(view: View, card: str) -> int:
    worth = CARDS[card].points
    return 0 if worth is None else worth({**view.me.owned, card: view.me.owned.get(card, 0) + 1})


def wishes(view: View) -> Iterator[str]:
    """The cards that the bot would take now, the best first."""
    # With more seats, more of the pile goes between two of one's turns.
    left = 1.0 if piles_are_low(view) else end_pile(view) * 2 / len(view.seats)
    has_colonies = "colony" in view.supply

    if has_colonies:
        yield "colony"
        if left > 3:
            yield "platinum"
    if gives_away_last_province(view):
        yield "duchy"
    if (left <= 6 if has_colonies else money(view) > 15) or is_late(view):
        yield "province"
    if left <= (3 if has_colonies else 4):
        yield from lesser_victories(view)
    if left <= 2:
        yield "estate"
    terminals, others = wanted_terminals(view), wanted_others(view)
    yield from (card for card in terminals if _beats_gold(view, card))
    yield from (card for card in others if traits(card).worth >= BEATS_GOLD)
    yield "gold"
    if left <= (4 if has_colonies else 5):
        yield "duchy"
    yield from terminals
    yield from others
    yield "silver"


def lesser_victories(view: View) -> list[str]:
    """Duchy, and the kingdom's cards that score at least 2 in this deck, the most first."""
    scores = {card: worth(view.me.owned) for card in ("duchy", *view.kingdom) if (worth := CARDS[card].points)}
    return sorted([card for card in scores if scores[card] >= 2], key=lambda card: -scores[card])


def gives_away_last_province(view: View) -> bool:
    """Whether taking the last Province but one would let a narrow leader win with the last."""
    rivals = [seat.score for seat in view.seats if seat.number != view.seat and not seat.resigned]
    return view.supply["province"] == 2 and len(rivals) == 1 and 0 < rivals[0] - view.me.score <= 2


def wanted_terminals(view: View) -> list[str]:
    """The kingdom's best terminal Action and its best cheap one, while the deck has room for another."""
    owned = view.me.owned
    ranked = [card for card in _candidates(view, FAIR) if is_terminal(card)]
    if view.supply["curse"] <= 2:
        ranked = [card for card in ranked if not traits(card).curses]
    if not ranked:
        return []
    best = ranked[0]
    worth, copies = traits(best).worth, owned.get(best, 0)
    terminals = sum([count for card, count in owned.items() if is_terminal(card)])
    # Actions that draw collide sooner than others do.
    room = 2 if (worth >= GOOD and not traits(best).draws) or deck_size(view) >= 16 else 1
    wanted = [best] if terminals < room or copies < (2 if worth >= STRONG else 1) else []
    if copies and (best in ("moneylender", "bureaucrat") or (traits(best).risky and worth < STRONG)):
        wanted = []
    if not terminals:
        wanted += [card for card in ranked if _is_good_opening(card)][:1]
    return wanted


def wanted_others(view: View) -> list[str]:
    """The chaining Actions and the kingdom's Treasures that beat a Silver, and of which the deck has too few."""
    measured = [card for card in _candidates(view, BEATS_SILVER) if not is_terminal(card) and _is_harmless(card)]
    most = {card: MOST_COPIES for card in measured if not traits(card).draws} | BETTER_THAN_SILVER
    return [card for card in most if view.me.owned.get(card, 0) < most[card]]


def _candidates(view: View, least_worth: float) -> list[str]:
    """The best first. A card that does something as it is gained is left out, as that is not measured."""
    cards = [card for card in view.kingdom if view.supply[card] and traits(card).worth >= least_worth]
    return sorted([card for card in cards if not CARDS[card].itself], key=lambda card: -traits(card).worth)


def _beats_gold(view: View, terminal: str) -> bool:
    """One that costs as much as a Gold would otherwise never be bought."""
    is_first_dear_one = CARDS[terminal].cost >= CARDS["gold"].cost and terminal not in view.me.owned
    return traits(terminal).worth >= STRONG or is_first_dear_one


def _is_harmless(card: str) -> bool:
    return not traits(card).risky and traits(card).later >= 0


def _is_good_opening(card: str) -> bool:
    cost = CARDS[card].cost
    return cost == 4 or (cost < 4 and traits(card).worth > FAIR)
