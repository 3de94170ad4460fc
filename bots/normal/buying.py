"""Which card the normal bot wants next."""

from collections.abc import Collection, Iterator
from typing import Final

from bots.normal.cards import TERMINALS, deck_size, is_a, is_late, money, piles_are_low
from engine import CARDS, View

# The terminal Actions that are worth a Silver's place in a deck of money.
WORTH_BUYING: Final = TERMINALS[: TERMINALS.index("moat") + 1]
# Chaining Actions that beat a Silver, and how many of each.
BETTER_THAN_SILVER: Final = {"laboratory": 10, "sentry": 1, "market": 10, "festival": 2, "poacher": 3}


def best_gain(view: View, offered: Collection[str]) -> str | None:
    """The card to take of those offered, or None if none is wanted."""
    cards = [card for card in offered if view.supply[card]]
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


def points(view: View, card: str) -> int:
    worth = CARDS[card].points
    return 0 if worth is None else worth({**view.me.owned, card: view.me.owned.get(card, 0) + 1})


def wishes(view: View) -> Iterator[str]:
    """The cards that the bot would take now, the best first."""
    # With more seats, more Provinces go between two of one's turns.
    provinces = 1.0 if piles_are_low(view) else view.supply["province"] * 2 / len(view.seats)
    gardens = deck_size(view) // 10 if "gardens" in view.supply else 0
    terminal = wanted_terminals(view)

    if gives_away_last_province(view):
        yield "duchy"
    if money(view) > 15 or is_late(view):
        yield "province"
    if provinces <= 4:
        if gardens > 3:
            yield "gardens"
        yield "duchy"
        if gardens >= 2:
            yield "gardens"
    if provinces <= 2:
        yield "estate"
    if "witch" in terminal:
        yield "witch"
    yield "gold"
    if provinces <= 5:
        yield "duchy"
    yield from terminal
    yield from (card for card, most in BETTER_THAN_SILVER.items() if view.me.owned.get(card, 0) < most)
    yield "silver"


def gives_away_last_province(view: View) -> bool:
    """Whether taking the last Province but one would let a narrow leader win with the last."""
    rivals = [seat.score for seat in view.seats if seat.number != view.seat and not seat.resigned]
    return view.supply["province"] == 2 and len(rivals) == 1 and 0 < rivals[0] - view.me.score <= 2


def wanted_terminals(view: View) -> list[str]:
    """The kingdom's best terminal Action and its best cheap one, while the deck has room for another."""
    owned = view.me.owned
    ranked = [card for card in WORTH_BUYING if view.supply.get(card)]
    if view.supply["curse"] <= 2 and "witch" in ranked:
        ranked.remove("witch")
    if not ranked:
        return []
    best = ranked[0]
    terminals = sum(owned.get(card, 0) for card in TERMINALS)
    # Actions that draw collide sooner than others do.
    room = 2 if best in ("witch", "militia") or deck_size(view) >= 16 else 1
    wanted = [best] if terminals < room or not owned.get(best) or (best == "witch" and owned[best] < 2) else []
    if best in ("moneylender", "bureaucrat") and owned.get(best):
        wanted = []
    if not terminals:
        wanted += [card for card in ranked if view.cost(card) == 4][:1]
    return wanted
