"""In which order to play Actions, and which cards of a hand to part with. These are rules of thumb."""

from typing import Final

from bots.expert.cards import ACTIONS, COINS, TERMINALS, TRAITS
from bots.normal.cards import DRAWING
from engine import View

# Actions that give their Action back, in the order in which to play them.
CHAINING: Final[tuple[str, ...]] = (
    "village", "sentry", "spy", "laboratory", "festival", "market", "merchant", "harbinger", "poacher",
)  # fmt: skip
INCOME: Final = {card: float(traits.coins) for card, traits in TRAITS.items()}


def draw_worth(view: View) -> float:
    """The mean coins of a card that the seat has not yet drawn."""
    me = view.me
    unseen = me.deck_count + me.discard_count
    if not unseen:
        return 0.0
    coins = sum([COINS[card] * me.owned.get(card, 0) for card in COINS])
    coins -= sum([COINS.get(card, 0) for card in view.hand + me.in_play])
    return coins / unseen


def ranked_actions(view: View, hand: list[str]) -> list[str]:
    """The Actions in hand that are worth playing, the one to play next first."""
    actions = [card for card in dict.fromkeys(hand) if card in ACTIONS]
    if not actions:
        return actions
    ranked = [card for card in CHAINING if card in actions]
    terminals = _ranked_terminals(view, hand, view.actions - 1)
    if "cellar" in actions and to_sift(view, _without(hand, "cellar")):
        # With an Action to spare, drawing first gives Cellar more to work on. Library fills the hand afterwards.
        later = view.actions > 1 and bool(terminals) and terminals[0] in DRAWING and terminals[0] != "library"
        terminals.insert(1 if later else 0, "cellar")
    ranked += terminals
    if "throne_room" in actions and ranked:
        # A Village first leaves the Action that a doubled Smithy needs to go on.
        after_village = view.actions == 1 and ranked[0] in ("village", "festival") and not DRAWING.isdisjoint(ranked)
        ranked.insert(1 if after_village else 0, "throne_room")
    return ranked


def to_double(view: View, options: list[str]) -> list[str]:
    """The Actions that Throne Room could play, the best first."""
    hand = view.hand
    terminals = _ranked_terminals(view, hand, view.actions)
    chaining = [card for card in ("laboratory", "market", "festival", *CHAINING) if card in options]
    if view.actions:
        ranked = [card for card in terminals if card in DRAWING and card != "library"] + chaining + terminals
    else:
        ranked = chaining + [card for card in terminals if card != "library"] + terminals
    if "throne_room" in options and ranked:
        # It pays with two Actions to double, or with one that may draw a second.
        ranked.insert(0 if len(options) > 2 or ACTIONS[ranked[0]].cards else len(ranked), "throne_room")
    return list(dict.fromkeys(ranked + (["cellar"] if "cellar" in options else [])))


def _ranked_terminals(view: View, hand: list[str], actions_left: int) -> list[str]:
    terminals = [card for card in hand if card in TERMINALS]
    if not terminals:
        return terminals
    me, each = view.me, draw_worth(view)
    unseen = me.deck_count + me.discard_count
    scored: list[tuple[float, str]] = []
    for card in dict.fromkeys(terminals):
        draws = min(unseen, 8 - len(hand) if card == "library" else int(ACTIONS[card].cards))
        worth = max(0, draws) * each + _other_worth(view, card, hand)
        if draws > 0 and actions_left:
            # Draw while there is an Action for what comes. Library does best in a hand that has been played out.
            worth += 0.01 if card == "library" and actions_left >= len(terminals) else 10 + draws
        if worth > 0:
            scored.append((worth, card))
    return [card for _, card in sorted(scored, reverse=True)]


def _other_worth(view: View, card: str, hand: list[str]) -> float:
    """In coins, what a terminal Action does apart from drawing."""
    late = view.supply["province"] <= 2 * len(view.seats)
    if card == "witch":
        return 5.0 if view.supply["curse"] else 0.0
    if card == "militia":
        return 3.6 if any(s.hand_count > 3 for s in view.seats if s.number != view.seat and not s.resigned) else 2.0
    if card == "chapel":
        junk = 2.0 * hand.count("curse") + (0 if late else 1.7 * hand.count("estate") + 0.8 * hand.count("copper"))
        return junk + 0.01
    if card == "moneylender":
        return (2.1 if late else 3.3) if "copper" in hand else 0.0
    if card == "mine":
        return (1.3 if late else 2.8) if "copper" in hand or "silver" in hand else 0.0
    if card == "remodel":
        return 3.5 if late and "gold" in hand else 2.3 if "curse" in hand or "estate" in hand else 1.0
    if card == "council_room":
        return 0.01 if view.buys == 1 else -0.01
    return _PLAIN_WORTH.get(card, INCOME[card])


_PLAIN_WORTH: Final = {
    "artisan": 4.0, "bandit": 3.8, "bureaucrat": 1.9, "feast": 3.2, "thief": 1.2, "woodcutter": 2.1, "workshop": 1.8,
}  # fmt: skip


def keeping_worth(view: View, hand: list[str]) -> list[tuple[float, str]]:
    """Each card of a hand with the coins that it is likely to add to the seat's present or next turn, least first."""
    actions = view.actions if view.active == view.seat else 1
    each = draw_worth(view)
    terminals = _ranked_terminals(view, hand, 0)
    queue = [card for kind in terminals for card in hand if card == kind]
    slots = actions + hand.count("village") + hand.count("festival") if actions else 0
    usable = queue[:slots]
    scored: list[tuple[float, str]] = []
    for card in hand:
        worth = float(COINS.get(card, 0))
        if card in usable:
            usable.remove(card)
            worth = ACTIONS[card].cards * each + _other_worth(view, card, hand)
        elif card in TERMINALS or (card in ACTIONS and not actions):
            worth = 0.1
        elif card == "throne_room":
            worth = 2.5 if len([other for other in hand if other in ACTIONS and other != card]) else 0.2
        elif card in ACTIONS:
            needed = card in ("village", "festival") and (len(queue) > 1 or not DRAWING.isdisjoint(queue))
            worth = ACTIONS[card].cards * (each + 0.3) + INCOME[card] + needed + (card == "sentry")
        scored.append((worth, card))
    return sorted(scored)


def to_sift(view: View, hand: list[str]) -> list[str]:
    """The cards that Cellar should swap."""
    me = view.me
    unseen = me.deck_count + me.discard_count
    if not unseen:
        return []
    # A deck of Actions gains more from a fresh card than its coins say.
    actions = sum([copies for card, copies in me.owned.items() if card in ACTIONS])
    actions -= len([card for card in view.hand + me.in_play if card in ACTIONS])
    fresh = draw_worth(view) + 1.5 * actions / unseen
    return [card for worth, card in keeping_worth(view, hand) if worth <= 1 and worth + 0.15 < fresh]


def _without(cards: list[str], card: str) -> list[str]:
    rest = cards[:]
    rest.remove(card)
    return rest
