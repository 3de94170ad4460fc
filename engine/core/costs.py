"""What cards cost after reductions (Bridge, Peddler), and which of them the active seat can buy."""

from engine.core.card import COSTS, REGISTRY, Card
from engine.core.state import State
from engine.names import title


def cost_of(state: State, card: str) -> int:
    """What the card costs now. This is what effects such as Remodel go by."""
    return COSTS[card] if state.simple else _reduced_cost(state, card, state.phase != "action")


def price_of(state: State, card: str) -> int:
    """What buying the card would take: its cost in the Buy phase, even if that has not begun."""
    if state.simple or not (state.modifiers.discounts or state.setup.has_discounts):
        return COSTS[card]
    return _reduced_cost(state, card, in_buy_phase=True)


def _reduced_cost(state: State, card: str, in_buy_phase: bool) -> int:
    cost = COSTS[card]
    for card_type, reduction in state.modifiers.discounts:
        if card_type is None or card_type in state.setup.types[card]:
            cost -= reduction
    if in_buy_phase and state.setup.has_discounts and (discount := REGISTRY[card].buy_phase_discount) is not None:
        cost -= discount(_in_play(state))
    return cost if cost > 0 else 0


def buy_ban(state: State, card: str) -> str | None:
    """A sentence that says why the card cannot be bought now at any price, or None if it can."""
    if card in state.modifiers.cannot_buy:
        return f"{title(card)} has been named, and cannot be bought this turn."
    if state.setup.has_buy_bans and (ban := REGISTRY[card].buy_ban) is not None:
        return ban(_in_play(state))
    return None


def buyable(state: State) -> list[str]:
    affordable = [card for card, left in state.supply.items() if left and price_of(state, card) <= state.coins]
    return sorted(affordable if state.simple else [card for card in affordable if buy_ban(state, card) is None])


def _in_play(state: State) -> list[Card]:
    return [REGISTRY[card] for card in state.active.in_play]
