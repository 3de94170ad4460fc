"""Standing orders, which answer another seat's Attack so that its turn does not take days."""

from typing import Any

import engine
from games.models import Game, Player

REACTIONS = [card.id for card in engine.CARDS.values() if "reaction" in card.types]
ALWAYS, ASK = "always", "ask"


def orders_of(player: Player) -> dict[str, Any]:
    """With the defaults filled in."""
    return {
        "react": dict.fromkeys(REACTIONS, ALWAYS) | player.orders.get("react", {}),
        "discard_first": player.orders.get("discard_first", []),
    }


def amended(player: Player, changes: dict[str, Any]) -> dict[str, Any]:
    react = player.orders.get("react", {}) | changes.get("react", {})
    return {**player.orders, **changes, "react": react}


def answer(game: Game, state: engine.Game) -> tuple[int, engine.Move] | None:
    """The seat that is asked and its move, if it has orders for the case."""
    if game.practice or (seat := state.waiting_on) is None or (player := game.roster[seat].player) is None:
        return None
    view = state.view(seat)
    if view.active == seat or (question := view.question) is None:
        return None
    choice = _choose(orders_of(player), question)
    return None if choice is None else (seat, engine.Move.choose(*choice))


def _choose(orders: dict[str, Any], question: engine.Decision) -> list[str] | None:
    if question.kind == "react":
        return [card for card in question.options if orders["react"][card] == ALWAYS][:1] or None
    if question.kind == "discard" and question.source and "attack" in engine.CARDS[question.source].types:
        order = orders["discard_first"]
        listed = sorted((card for card in question.options if card in order), key=order.index)
        return listed[: question.min] if len(listed) >= question.min else None
    return None
