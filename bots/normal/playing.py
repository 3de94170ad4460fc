"""Which Action the normal bot plays next."""

from collections.abc import Sequence

from bots.normal.buying import best_gain, wishes
from bots.normal.cards import CHAINING, DRAWING, TERMINALS, is_a, is_late, worth_trashing
from engine import View


def best_action(view: View, cards: Sequence[str], actions_left: int) -> str | None:
    """The Action to play of these cards, after which `actions_left` more could be played."""
    useful = [card for card in (*CHAINING, *TERMINALS) if card in cards and is_useful(view, card)]
    if useful and "throne_room" in cards:
        return "throne_room"
    if actions_left:
        # Draw while there is still an Action for what the draw may bring.
        useful.sort(key=lambda card: card in TERMINALS and card not in DRAWING)
    return useful[0] if useful else None


def is_useful(view: View, card: str) -> bool:
    others = view.hand
    others.remove(card)
    match card:
        case "chapel":
            return bool(worth_trashing(view, others))
        case "moneylender":
            return "copper" in others
        case "mine":
            return "copper" in others or "silver" in others
        case "remodel":
            return to_remodel(view, others) is not None
        case "workshop":
            return best_gain(view, piles_up_to(view, 4)) is not None
        case "library":
            return len(others) < 7
    return True


def to_remodel(view: View, cards: Sequence[str]) -> str | None:
    """The card that gains most by being traded for one at most 2 dearer."""
    if "gold" in cards and is_late(view) and best_gain(view, ["province"]):
        return "gold"
    if "curse" in cards:
        return "curse"
    if "estate" in cards and not is_late(view):
        return "estate"
    wanted = [card for card in wishes(view) if view.supply.get(card)]
    spare = sorted((card for card in cards if not is_a(card, "victory")), key=view.cost)
    return next((card for card in spare if any(view.cost(w) == view.cost(card) + 2 for w in wanted)), None)


def piles_up_to(view: View, cost: int) -> list[str]:
    return [card for card in view.supply if view.cost(card) <= cost]
