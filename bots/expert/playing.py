"""Rules of thumb for the order in which to play Actions, and for which cards of a hand to discard.

They compare cards by their *worth*: about how many coins a play is as good as. The figures are estimates.
"""

from typing import Final

from bots.expert.cards import ACTIONS, COINS, TERMINALS, TRAITS
from bots.normal.cards import DRAWING
from engine import View

# The Actions that give at least +1 Action, in the order in which to play them. Cellar is dealt with separately.
NON_TERMINALS: Final[tuple[str, ...]] = (
    "village", "sentry", "spy", "laboratory", "festival", "market", "merchant", "harbinger", "poacher",
)  # fmt: skip
INCOME: Final = {card: float(traits.coins) for card, traits in TRAITS.items()}
# The worth of a play that is only just better than not playing the card.
BARELY: Final = 0.01
# Added to a card's worth to put it before all others.
PLAY_FIRST: Final = 10
# Library draws up to this many cards, and Militia leaves this many.
LIBRARY_HAND: Final = 7
MILITIA_HAND: Final = 3


def draw_worth(view: View) -> float:
    """The mean coins of the cards in the seat's deck and discard pile, which is what drawing one is worth."""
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
    ranked = [card for card in NON_TERMINALS if card in actions]
    terminals = _ranked_terminals(view, hand, view.actions - 1)
    if "cellar" in actions and to_discard_for_cellar(view, _without(hand, "cellar")):
        # With an Action to spare, draw first, so that Cellar has more to discard. Library is better after Cellar.
        later = view.actions > 1 and bool(terminals) and terminals[0] in DRAWING and terminals[0] != "library"
        terminals.insert(1 if later else 0, "cellar")
    ranked += terminals
    if "throne_room" in actions and ranked:
        # With one Action, play a village first, so that Actions are left for what a doubled Smithy draws.
        after_village = view.actions == 1 and ranked[0] in ("village", "festival") and not DRAWING.isdisjoint(ranked)
        ranked.insert(1 if after_village else 0, "throne_room")
    return ranked


def to_double(view: View, options: list[str]) -> list[str]:
    """The Actions that Throne Room could play, the best first."""
    hand = view.hand
    terminals = _ranked_terminals(view, hand, view.actions)
    non_terminals = [card for card in ("laboratory", "market", "festival", *NON_TERMINALS) if card in options]
    if view.actions:
        ranked = [card for card in terminals if card in DRAWING and card != "library"] + non_terminals + terminals
    else:
        ranked = non_terminals + [card for card in terminals if card != "library"] + terminals
    if "throne_room" in options and ranked:
        # A second Throne Room pays with two Actions to double, or with one that may draw another.
        ranked.insert(0 if len(options) > 2 or ACTIONS[ranked[0]].cards else len(ranked), "throne_room")
    return list(dict.fromkeys(ranked + (["cellar"] if "cellar" in options else [])))


def _ranked_terminals(view: View, hand: list[str], actions_left: int) -> list[str]:
    terminals = [card for card in hand if card in TERMINALS]
    if not terminals:
        return terminals
    me, per_draw = view.me, draw_worth(view)
    unseen = me.deck_count + me.discard_count
    scored: list[tuple[float, str]] = []
    for card in dict.fromkeys(terminals):
        draws = min(unseen, LIBRARY_HAND - (len(hand) - 1) if card == "library" else int(ACTIONS[card].cards))
        worth = max(0, draws) * per_draw + _other_worth(view, card, hand)
        if draws > 0 and actions_left:
            # Draw first, while an Action is left for what is drawn. But Library draws more once the other Actions are
            # played.
            worth += BARELY if card == "library" and actions_left >= len(terminals) else PLAY_FIRST + draws
        if worth > 0:
            scored.append((worth, card))
    return [card for _, card in sorted(scored, reverse=True)]


def _other_worth(view: View, card: str, hand: list[str]) -> float:
    """In coins, what a terminal Action does apart from drawing."""
    late = view.supply["province"] <= 2 * len(view.seats)
    if card == "witch":
        return 5.0 if view.supply["curse"] else 0.0
    if card == "militia":
        opponents = [seat for seat in view.seats if seat.number != view.seat and not seat.resigned]
        return 3.6 if any(seat.hand_count > MILITIA_HAND for seat in opponents) else INCOME[card]
    if card == "chapel":
        junk = 2.0 * hand.count("curse") + (0 if late else 1.7 * hand.count("estate") + 0.8 * hand.count("copper"))
        return junk + BARELY
    if card == "moneylender":
        return (2.1 if late else 3.3) if "copper" in hand else 0.0
    if card == "mine":
        return (1.3 if late else 2.8) if "copper" in hand or "silver" in hand else 0.0
    if card == "remodel":
        if late and "gold" in hand:
            return 3.5
        return 2.3 if "curse" in hand or "estate" in hand else 1.0
    if card == "council_room":
        return BARELY if view.buys == 1 else -BARELY
    return _PLAIN_WORTH.get(card, INCOME[card])


# The terminals whose worth does not depend on the hand, and is more than their coins.
_PLAIN_WORTH: Final = {
    "artisan": 4.0, "bandit": 3.8, "bureaucrat": 1.9, "feast": 3.2, "thief": 1.2, "woodcutter": 2.1, "workshop": 1.8,
}  # fmt: skip


def worth_in_hand(view: View, hand: list[str]) -> list[tuple[float, str]]:
    """Each card of a hand with what it is likely to add to the seat's present or next turn, the least first."""
    actions = view.actions if view.active == view.seat else 1
    per_draw = draw_worth(view)
    terminals = _ranked_terminals(view, hand, 0)
    ranked_copies = [card for kind in terminals for card in hand if card == kind]
    playable_terminals = actions + hand.count("village") + hand.count("festival") if actions else 0
    usable = ranked_copies[:playable_terminals]
    scored: list[tuple[float, str]] = []
    for card in hand:
        worth = float(COINS.get(card, 0))
        if card in usable:
            usable.remove(card)
            worth = ACTIONS[card].cards * per_draw + _other_worth(view, card, hand)
        elif card in TERMINALS or (card in ACTIONS and not actions):
            # There will be no Action left to play it with.
            worth = 0.1
        elif card == "throne_room":
            worth = 2.5 if len([other for other in hand if other in ACTIONS and other != card]) else 0.2
        elif card in ACTIONS:
            needed = card in ("village", "festival") and (
                len(ranked_copies) > 1 or not DRAWING.isdisjoint(ranked_copies)
            )
            worth = ACTIONS[card].cards * (per_draw + 0.3) + INCOME[card]
            if needed or card == "sentry":
                # For the Action that a terminal needs, or for Sentry's trashing.
                worth += 1
        scored.append((worth, card))
    return sorted(scored)


def to_discard_for_cellar(view: View, hand: list[str]) -> list[str]:
    """The cards that are worth no more than a Copper, and clearly less than a newly drawn card."""
    me = view.me
    unseen = me.deck_count + me.discard_count
    if not unseen:
        return []
    # A drawn card may also be an Action, which counts as 1.5 coins.
    actions = sum([copies for card, copies in me.owned.items() if card in ACTIONS])
    actions -= len([card for card in view.hand + me.in_play if card in ACTIONS])
    fresh = draw_worth(view) + 1.5 * actions / unseen
    return [card for worth, card in worth_in_hand(view, hand) if worth <= 1 and worth + 0.15 < fresh]


def _without(cards: list[str], card: str) -> list[str]:
    rest = cards[:]
    rest.remove(card)
    return rest
