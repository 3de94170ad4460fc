"""Chooses among the bonuses of the cards that draw by choice. A trial would judge those by the luck of its guesses."""

from collections.abc import Callable, Mapping
from typing import Final

from bots.normal.cards import ACTIONS, TREASURES
from bots.strategy.measures import gains_to_end
from bots.strategy.plan import Plan
from bots.tactics.deck import Appraisal, junk
from bots.tactics.hand import TIMES_PLAYED, USUAL, cards_to_draw, coins_per_draw, expected
from engine import CARDS, View

MINION_HAND: Final = 4
# What it is worth to make the other seats redraw a hand of four.
MINION_ATTACK: Final = 1.0
# The Native Village mat is taken when that adds this much to the turn's purchases.
WORTH_TAKING: Final = 2.5
# A deck with this many Bridges saves them on the mat for one big turn, which must buy this share of the Provinces.
BRIDGES_FOR_BIG_TURN: Final = 3
BIG_TURN_SHARE: Final = 0.75


def is_worth_a_village(others: list[str]) -> bool:
    """Whether these other Actions in the hand are better played than lost for three more cards (Nobles)."""
    return len(others) > 1 or any(USUAL[card].cards >= 2 or card in TIMES_PLAYED for card in others)


def _turn(appraisal: Appraisal, hand: list[str], actions: int, coins: float = 0, buys: int = 0) -> float:
    """The worth of the turn with this hand and these Actions, and with further coins and Buys."""
    base_coins, base_buys = expected(appraisal.view, hand, actions)
    return appraisal.of_turn(appraisal.view, base_coins + coins, base_buys + buys)


def _nobles(plan: Plan, view: View) -> list[str]:
    others = [card for card in view.hand if card in ACTIONS]
    needs_actions = not view.actions and is_worth_a_village(others)
    return ["actions" if needs_actions or not cards_to_draw(view) else "cards"]


def _pawn(plan: Plan, view: View) -> list[str]:
    appraisal, hand = Appraisal(plan, view), view.hand
    needs_action = not view.actions and not ACTIONS.isdisjoint(hand)
    actions = view.actions + needs_action
    drawn = coins_per_draw(view, 1, actions > 0)
    chosen = ["action"] if needs_action else []
    if _turn(appraisal, hand, actions, 1, buys=1) > _turn(appraisal, hand, actions, 1 if needs_action else 1 + drawn):
        chosen.append("buy")
    return (chosen + (["card", "coin"] if drawn > 1 else ["coin", "card"]))[:2]


def _steward(plan: Plan, view: View) -> list[str]:
    appraisal, hand, actions = Appraisal(plan, view), view.hand, view.actions
    drawn = 2 * coins_per_draw(view, 2, actions > 0)
    worth = {"coins": _turn(appraisal, hand, actions, 2), "cards": _turn(appraisal, hand, actions, drawn)}
    if len(bad := junk(plan, view, hand)[:2]) == min(2, len(hand)) and bad:
        if plan.lists_trash:
            return ["trash"]
        for card in bad:
            hand.remove(card)
        worth["trash"] = appraisal.of_losing(bad) + _turn(appraisal, hand, actions)
    return [max(worth, key=lambda option: worth[option])]


def _minion(plan: Plan, view: View) -> list[str]:
    """Take the coins of all but the last Minion in the hand. That one redraws, unless the hand is good as it is."""
    appraisal, hand = Appraisal(plan, view), view.hand
    if "minion" in hand:
        return ["coins"]
    drawn = MINION_HAND * coins_per_draw(view, MINION_HAND, can_play=True)
    attacks = any(seat.hand_count > MINION_HAND for seat in view.seats if seat.number != view.seat)
    redrawn = _turn(appraisal, [], view.actions, drawn) + (MINION_ATTACK if attacks else 0.0)
    return ["redraw" if redrawn > _turn(appraisal, hand, view.actions, 2) else "coins"]


def _native_village(plan: Plan, view: View) -> list[str]:
    mat, hand = view.me.mats["native_village"] or [], view.hand
    if not mat:
        return ["add"]
    if view.me.owned.get("bridge", 0) >= BRIDGES_FOR_BIG_TURN and view.me.owned["native_village"] > 1:
        return ["take" if _is_time_for_big_turn(view, hand + mat) else "add"]
    if not cards_to_draw(view):
        return ["take"]
    if "native_village" in hand:
        return ["add"]
    appraisal = Appraisal(plan, view)
    gain = _turn(appraisal, hand + mat, view.actions) - _turn(appraisal, hand, view.actions)
    holds_action = any(card in ACTIONS and card != "native_village" for card in mat)
    return ["take" if gain >= WORTH_TAKING * appraisal.share or holds_action else "add"]


def _is_time_for_big_turn(view: View, cards: list[str]) -> bool:
    """Whether these cards can buy most of the Provinces, or the game is about to end without them."""
    actions = view.actions + sum([max(0, USUAL[card].actions - 1) for card in cards])
    bridges = min(actions, cards.count("bridge"))
    coins = view.coins + bridges + sum([CARDS[card].coins for card in cards if card in TREASURES])
    price = view.price("province") - bridges
    provinces = min(view.buys + bridges, coins // price if price > 0 else view.supply["province"])
    return provinces >= BIG_TURN_SHARE * view.supply["province"] or gains_to_end(view) <= 1


CHOOSERS: Final[Mapping[str, Callable[[Plan, View], list[str]]]] = {
    "minion": _minion,
    "native_village": _native_village,
    "nobles": _nobles,
    "pawn": _pawn,
    "steward": _steward,
}
