"""Describes a game as text, as one seat sees it."""

from collections.abc import Sequence

from bots.environment.actions import ACTIONS
from engine import Event, View
from engine.names import plural, title
from engine.narration import listing, narrate


def describe(view: View, names: Sequence[str], events: Sequence[Event], picks: Sequence[str], legal: list[int]) -> str:
    """What has just happened, the table, and what the seat may do."""
    lines = [narrate(event, view.seat, names)["text"] for event in events]
    lines.append("Supply: " + ", ".join(f"{title(card)} {left}" for card, left in view.supply.items()))
    for seat, name in zip(view.seats, names, strict=True):
        zones = {
            "hand": listing(seat.hand or [], seat.hand_count),
            "in play": listing(seat.in_play),
            "set aside": listing(seat.set_aside, seat.set_aside_count),
            "deck": listing([], seat.deck_count),
            "discard pile": listing([], seat.discard_count),
        }
        parts = [plural(seat.score, "point"), *(f"{zone}: {cards}" for zone, cards in zones.items() if cards)]
        lines.append(f"{name}: {'; '.join(parts)}")
    if legal and (decision := view.decision):
        amounts = [plural(view.actions, "Action"), plural(view.buys, "Buy"), plural(view.coins, "coin")]
        lines.append(f"The turn of {names[view.active]}: {', '.join(amounts)}")
        lines.append(f"{names[decision.seat]} is asked: {decision.prompt}")
        if picks:
            lines.append(f"Picked so far: {', '.join(picks)}")
        lines.append("Actions: " + ", ".join(f"{ACTIONS[action]} ({action})" for action in sorted(set(legal))))
    return "\n".join(lines)
