"""Which card the normal bot buys or gains. `wish_list` holds its priorities."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from bots.normal.cards import cards_to_end, deck_size, is_a, is_late, is_terminal, money, piles_are_low, traits
from engine import CARDS, View

# The worth from which a terminal Action is bought instead of a Silver, is bought twice, and is bought instead of a
# Gold.
FAIR_TERMINAL: Final = 2.5
GOOD_TERMINAL: Final = 3.5
STRONG_TERMINAL: Final = 4.25
# The worth from which any other card is bought instead of a Silver, and instead of a Gold.
BEATS_SILVER: Final = 2.15
BEATS_GOLD: Final = 3.2
# How many copies of such a card the bot buys at most.
MOST_COPIES: Final = 4
# The Base Actions that are not terminal and are better than a Silver, each with the most copies to buy.
BETTER_THAN_SILVER: Final = {"laboratory": 10, "sentry": 1, "market": 10, "festival": 2, "poacher": 3}
# A deck of this many cards has room for a second terminal Action of any kind.
BIG_DECK: Final = 16
# With this few Curses left, a card that hands them out is no longer worth buying.
FEW_CURSES: Final = 2
# With less money than this in its deck, the bot buys Copper rather than nothing.
TOO_LITTLE_MONEY: Final = 5
# Without Colonies, it buys Provinces once its deck has more money than this.
MONEY_FOR_PROVINCES: Final = 15
# It does not take the last Province but one while it is behind by up to this many points.
NARROW_LEAD: Final = 2
# A Victory card of the kingdom is bought like a Duchy if it scores at least this much.
LEAST_POINTS: Final = 2
# What the bot can usually spend in its first two turns.
OPENING_COINS: Final = 4
# How much more the card that Remodel gains may cost.
REMODEL_EXTRA: Final = 2

# The bot changes what it buys as the cards that end the game run out. These are the numbers left at which it does so.
NO_MORE_PLATINUM_AT: Final = 3
PROVINCE_BESIDE_COLONY_AT: Final = 6
DUCHY_BEFORE_SILVER_AT: Final = 5
DUCHY_BEFORE_GOLD_AT: Final = 4
ESTATE_AT: Final = 2


def best_purchase(view: View) -> str | None:
    offered = on_sale(view, view.coins)
    card = best_gain(view, offered)
    # A deck that has lost its Treasures, such as to Thief, has to start again from Copper.
    if card is None and money(view) < TOO_LITTLE_MONEY and "copper" in offered and view.rank_after("copper") is None:
        return "copper"
    return card


def on_sale(view: View, coins: int) -> list[str]:
    return [card for card in view.supply if view.price(card) <= coins and view.may_buy(card)]


def piles_up_to(view: View, cost: int) -> list[str]:
    return [card for card in view.supply if view.cost(card) <= cost]


def best_gain(view: View, offered: Collection[str]) -> str | None:
    """The card to take of those offered, or None if none is wanted.

    If the game ends with this turn anyway, that is the one with the most points. Otherwise it is a card that ends the
    game with a win, or else the first on the wish list that does not end the game.
    """
    cards = [card for card in offered if view.supply.get(card)]
    by_points = sorted(cards, key=lambda card: points(view, card), reverse=True)
    if view.rank_after() is not None:
        return next((card for card in by_points if points(view, card) > 0), None)
    if winning := next((card for card in by_points if view.rank_after(card) == 1), None):
        return winning
    return next((card for card in wish_list(view) if card in cards and view.rank_after(card) is None), None)


def forced_gain(view: View, offered: Collection[str]) -> str:
    """Like `best_gain`, for when a card must be taken: if none is wanted, the least harmful."""

    def harmlessness(card: str) -> tuple[bool, bool, bool, int]:
        return view.rank_after(card) in (None, 1), card != "curse", not is_a(card, "victory"), view.cost(card)

    return best_gain(view, offered) or max(offered, key=harmlessness)


def to_remodel(view: View, cards: Sequence[str]) -> str | None:
    """The card that is best to trash with Remodel, or None if none is worth it."""
    if "gold" in cards and is_late(view) and best_gain(view, ["province"]):
        return "gold"
    if "curse" in cards:
        return "curse"
    if "estate" in cards and not is_late(view):
        return "estate"
    wanted = [card for card in wish_list(view) if view.supply.get(card)]
    spare = sorted((card for card in cards if not is_a(card, "victory")), key=view.cost)
    for card in spare:
        if any(view.cost(gain) == view.cost(card) + REMODEL_EXTRA for gain in wanted):
            return card
    return None


def points(view: View, card: str) -> int:
    """The points that one more copy of the card would be worth in this deck."""
    worth = CARDS[card].points
    return 0 if worth is None else worth({**view.me.owned, card: view.me.owned.get(card, 0) + 1})


def wish_list(view: View) -> Iterator[str]:
    """The cards that the bot would take now, the best first."""
    # Scaled to a game of two: with more seats, more of the pile goes between two of the bot's turns.
    left = 1.0 if piles_are_low(view) else cards_to_end(view) * 2 / len(view.seats)
    has_colonies = "colony" in view.supply

    if has_colonies:
        yield "colony"
        if left > NO_MORE_PLATINUM_AT:
            yield "platinum"
    if gives_away_last_province(view):
        yield "duchy"
    is_ready_for_provinces = left <= PROVINCE_BESIDE_COLONY_AT if has_colonies else money(view) > MONEY_FOR_PROVINCES
    if is_ready_for_provinces or is_late(view):
        yield "province"
    # With Colonies, a Duchy counts for less, so the bot waits until one more card has gone.
    duchy_delay = 1 if has_colonies else 0
    if left <= DUCHY_BEFORE_GOLD_AT - duchy_delay:
        yield from smaller_victory_cards(view)
    if left <= ESTATE_AT:
        yield "estate"
    terminals, others = wanted_terminals(view), wanted_others(view)
    yield from (card for card in terminals if _beats_gold(view, card))
    yield from (card for card in others if traits(card).worth >= BEATS_GOLD)
    yield "gold"
    if left <= DUCHY_BEFORE_SILVER_AT - duchy_delay:
        yield "duchy"
    yield from terminals
    yield from others
    yield "silver"


def smaller_victory_cards(view: View) -> list[str]:
    """Duchy, and the kingdom's cards that score enough in this deck, the one with most points first."""
    scores = {card: worth(view.me.owned) for card in ("duchy", *view.kingdom) if (worth := CARDS[card].points)}
    return sorted([card for card in scores if scores[card] >= LEAST_POINTS], key=lambda card: -scores[card])


def gives_away_last_province(view: View) -> bool:
    """Whether taking the last Province but one would let an opponent with a narrow lead win by taking the last."""
    opponents = [seat.score for seat in view.seats if seat.number != view.seat and not seat.resigned]
    return view.supply["province"] == 2 and len(opponents) == 1 and 0 < opponents[0] - view.me.score <= NARROW_LEAD


def wanted_terminals(view: View) -> list[str]:
    """The kingdom's best terminal Action and its best cheap one, while the deck has room for another."""
    owned = view.me.owned
    ranked = [card for card in _candidates(view, FAIR_TERMINAL) if is_terminal(card)]
    if view.supply["curse"] <= FEW_CURSES:
        ranked = [card for card in ranked if not traits(card).curses]
    if not ranked:
        return []
    best = ranked[0]
    worth, copies = traits(best).worth, owned.get(best, 0)
    terminals = sum([count for card, count in owned.items() if is_terminal(card)])
    # A terminal that draws cards is more likely to draw the other terminal, which then cannot be played.
    room = 2 if (worth >= GOOD_TERMINAL and not traits(best).draws) or deck_size(view) >= BIG_DECK else 1
    # It wants this many copies of the best one even if the deck has no room.
    least_copies = 2 if worth >= STRONG_TERMINAL else 1
    wanted = [best] if terminals < room or copies < least_copies else []
    # One copy of these is enough.
    if copies and (best in ("moneylender", "bureaucrat") or (traits(best).risky and worth < STRONG_TERMINAL)):
        wanted = []
    if not terminals:
        wanted += [card for card in ranked if _is_good_opening(card)][:1]
    return wanted


def wanted_others(view: View) -> list[str]:
    """The non-terminal Actions and the kingdom Treasures that beat a Silver, and of which the deck has too few."""
    measured = [card for card in _candidates(view, BEATS_SILVER) if not is_terminal(card) and _is_harmless(card)]
    most = {card: MOST_COPIES for card in measured if not traits(card).draws} | BETTER_THAN_SILVER
    return [card for card in most if view.me.owned.get(card, 0) < most[card]]


def _candidates(view: View, least_worth: float) -> list[str]:
    """The kingdom cards with at least that worth, the best first.

    A card that does something when it is gained (Mint) is left out, because `traits` does not measure that.
    """
    cards = [card for card in view.kingdom if view.supply[card] and traits(card).worth >= least_worth]
    return sorted([card for card in cards if not CARDS[card].itself], key=lambda card: -traits(card).worth)


def _beats_gold(view: View, terminal: str) -> bool:
    """Whether to prefer it to a Gold. That includes a first copy that costs as much, or none would be bought."""
    is_first_costly_one = CARDS[terminal].cost >= CARDS["gold"].cost and terminal not in view.me.owned
    return traits(terminal).worth >= STRONG_TERMINAL or is_first_costly_one


def _is_harmless(card: str) -> bool:
    return not traits(card).risky and traits(card).later >= 0


def _is_good_opening(card: str) -> bool:
    cost = CARDS[card].cost
    return cost == OPENING_COINS or (cost < OPENING_COINS and traits(card).worth > FAIR_TERMINAL)
