"""Standing orders: answers that a player gives in advance, such as "always reveal Moat".

In a game played by turn, they save an attacker from waiting days for each other player.
"""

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
    """The player's orders, with the defaults filled in."""
    return {
        "react": DEFAULTS | player.orders.get("react", {}),
        "discard_first": player.orders.get("discard_first", []),
        "trash_gains": player.orders.get("trash_gains", []),
    }


def amended(player: Player, changes: Orders) -> Orders:
    """The orders to store after a change. `react` is merged card by card, and the lists are replaced."""
    react = player.orders.get("react", {}) | changes.get("react", {})
    return {**player.orders, **changes, "react": react}


def answer(game: Game, state: engine.Game) -> tuple[int, engine.Move] | None:
    """The seat that is waited on and the move that its orders make, or None if the player has to be asked."""
    if game.practice or (seat := state.waiting_on) is None or (player := game.roster[seat].player) is None:
        return None
    view = state.view(seat)
    if (question := view.question) is None:
        return None
    choice = _choose(orders_of(player), view, question)
    return None if choice is None else (seat, engine.Move.choose(*choice))


def _choose(orders: Orders, view: engine.View, question: engine.Decision) -> list[str] | None:
    """The options that the orders choose, or None if they do not cover this question."""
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
    # A card can be among the options for another of its effects, so check that this is the moment it reacts to.
    reactions = [card for card in question.options if card in REACTIONS and REACTIONS[card].moment == occasion.kind]
    if _is_unwanted(orders, question, occasion):
        for card in reactions:
            if REACTIONS[card].category == CAN_TRASH_GAIN:
                return [card]
    # Harmless Reactions go first. One that stays in the hand could be used without end, so an order uses it only once.
    for card in sorted(reactions, key=lambda card: not REACTIONS[card].harmless):
        if orders["react"][card] == ALWAYS and (card not in occasion.used or REACTIONS[card].category == PLAYS_ITSELF):
            return [card]
    if not reactions or any(orders["react"][card] == ASK for card in reactions):
        return None
    # The orders decline every Reaction. That answers the question only if no real choice is left: the other options
    # are none, or just the one that has to be taken.
    others = sorted(set(question.options).difference(reactions))
    return others if len(others) == question.min else None


def _discard(order: list[str], question: engine.Decision) -> list[str] | None:
    """The listed cards to discard. An order never chooses none, since declining can be worse, as under Mountebank."""
    listed = sorted((card for card in question.options if card in order), key=order.index)
    return listed[: question.max] if listed and len(listed) >= question.min else None
