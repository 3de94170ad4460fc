"""Standing orders, which answer for a player so that a turn does not take days."""

from typing import Any

import engine
from engine.core.triggers import CAN_TRASH_GAIN, GAINED, PLAYS_ITSELF, TRIGGERS
from engine.intents import PLACE_GAIN, USE_EFFECT
from engine.view import Occasion
from games.models import Game, Player

ALWAYS, NEVER, ASK = "always", "never", "ask"
REACTIONS = {card.id: TRIGGERS[card.in_hand[0]] for card in engine.CARDS.values() if card.in_hand}
# Only a Reaction that can do its owner no harm is used without an order.
DEFAULTS = {card: ALWAYS if reaction.harmless else ASK for card, reaction in REACTIONS.items()}

Orders = dict[str, Any]


def orders_of(player: Player) -> Orders:
    """With the defaults filled in."""
    return {
        "react": DEFAULTS | player.orders.get("react", {}),
        "discard_first": player.orders.get("discard_first", []),
        "trash_gains": player.orders.get("trash_gains", []),
    }


def amended(player: Player, changes: Orders) -> Orders:
    react = player.orders.get("react", {}) | changes.get("react", {})
    return {**player.orders, **changes, "react": react}


def answer(game: Game, state: engine.Game) -> tuple[int, engine.Move] | None:
    """The seat that is asked and its move, if it has orders for the case."""
    if game.practice or (seat := state.waiting_on) is None or (player := game.roster[seat].player) is None:
        return None
    view = state.view(seat)
    if (question := view.question) is None:
        return None
    choice = _choose(orders_of(player), view, question)
    return None if choice is None else (seat, engine.Move.choose(*choice))


def _choose(orders: Orders, view: engine.View, question: engine.Decision) -> list[str] | None:
    """None if the player is to be asked."""
    if (occasion := view.occasion) is not None:
        if question.intent == USE_EFFECT:
            return _react(orders, question, occasion)
        if question.intent == PLACE_GAIN and "trash" in question.options and _is_unwanted(orders, question, occasion):
            return ["trash"]
    is_attacked = view.active != question.seat and question.source and "attack" in view.types(question.source)
    return _discard(orders["discard_first"], question) if question.kind == "discard" and is_attacked else None


def _is_unwanted(orders: Orders, question: engine.Decision, occasion: Occasion) -> bool:
    return occasion.kind == GAINED and occasion.seat == question.seat and occasion.card in orders["trash_gains"]


def _react(orders: Orders, question: engine.Decision, occasion: Occasion) -> list[str] | None:
    # At another kind of moment, a Reaction's id stands for something else that the card does.
    reactions = [card for card in question.options if card in REACTIONS and REACTIONS[card].moment == occasion.kind]
    if _is_unwanted(orders, question, occasion):
        for card in reactions:
            if REACTIONS[card].nature == CAN_TRASH_GAIN:
                return [card]
    # One that stays in the hand could react for ever, so an order uses it once for each occasion.
    for card in sorted(reactions, key=lambda card: not REACTIONS[card].harmless):
        if orders["react"][card] == ALWAYS and (card not in occasion.used or REACTIONS[card].nature == PLAYS_ITSELF):
            return [card]
    if not reactions or any(orders["react"][card] == ASK for card in reactions):
        return None
    # All the Reactions are declined. That settles it if nothing else is on offer, or one effect that has to happen.
    others = sorted(set(question.options).difference(reactions))
    return others if len(others) == question.min else None


def _discard(order: list[str], question: engine.Decision) -> list[str] | None:
    """An order never declines a discard, since that may bring something worse."""
    listed = sorted((card for card in question.options if card in order), key=order.index)
    return listed[: question.max] if listed and len(listed) >= question.min else None
