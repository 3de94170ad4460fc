"""Estimates what a card or a hand will give in this turn."""

from typing import Final

from bots.normal.cards import ACTIONS, TREASURES, traits, without
from bots.normal.traits import COINS_PER_CARD, CURSE_GIVEN
from engine import CARDS, View
from engine.core.card import Bonus

# How many times the cards that repeat an Action play it.
TIMES_PLAYED: Final = {"throne_room": 2, "kings_court": 3}
# The cards that draw up to a size of hand.
DRAWS_UP_TO: Final = {"library": 7, "watchtower": 6}
# The cards that turn any others in the hand into a coin each.
CASHES_IN: Final = frozenset(("secret_chamber", "vault"))
# The cards that give coins for Coppers, or for one card of a kind: which card, and how many coins more than it would.
NEEDS_COPPERS: Final = frozenset(("coppersmith", "counting_house"))
PARTNERS: Final = {"baron": ("estate", 4), "moneylender": ("copper", 2)}

# What to expect of the cards for which the engine's `bonus` is misleading, because they offer a choice or take back.
_USUAL: Final = {
    "adventurer": Bonus(coins=3),
    "courtyard": Bonus(cards=2),
    "courtier": Bonus(coins=3),
    "explorer": Bonus(coins=2),
    "haven": Bonus(actions=1),
    "mine": Bonus(coins=1),
    "minion": Bonus(actions=1, coins=2),
    "nobles": Bonus(cards=3),
    "pawn": Bonus(actions=1, coins=1),
    "secret_passage": Bonus(cards=1, actions=1),
    "steward": Bonus(coins=2),
    "warehouse": Bonus(cards=1, actions=1),
}
USUAL: Final = {card.id: _USUAL.get(card.id, card.bonus) for card in CARDS.values()}
# The Actions whose gift depends on the position.
_VARYING: Final = frozenset((*DRAWS_UP_TO, *CASHES_IN, *NEEDS_COPPERS, *PARTNERS, "pirate_ship"))


def gives(view: View, card: str, hand: list[str]) -> Bonus:
    """What playing the Action would give. `hand` includes the card."""
    usual = USUAL[card]
    if card not in _VARYING:
        return usual
    if card in DRAWS_UP_TO:
        return Bonus(cards=max(0, DRAWS_UP_TO[card] - len(hand) + 1))
    if card in CASHES_IN:
        coins = len([other for other in hand if other not in TREASURES]) - 1
    elif card in PARTNERS:
        partner, reward = PARTNERS[card]
        coins = reward if partner in hand else 0
    elif card in NEEDS_COPPERS:
        coins = (hand if card == "coppersmith" else view.me.discard or []).count("copper")
    else:
        coins = view.me.tokens[card]
    return Bonus(usual.cards, usual.actions, usual.buys, coins)


def cards_to_draw(view: View) -> int:
    return view.me.deck_count + view.me.discard_count


def strength(view: View, card: str, hand: list[str]) -> float:
    """About how many coins playing the Action now is as good as, counting its Attack and its next turn."""
    bonus, measured = gives(view, card, hand), traits(card)
    drawn = min(bonus.cards, cards_to_draw(view))
    if card in _VARYING or (bonus.actions and not measured.worth):
        return bonus.coins + COINS_PER_CARD * drawn
    if card == "tactician":
        return measured.later
    spent = CURSE_GIVEN if measured.curses and not view.supply["curse"] else 0.0
    return measured.worth - spent - COINS_PER_CARD * (bonus.cards - drawn)


def coins_per_draw(view: View, count: int, can_play: bool) -> float:
    """The mean coins of the next `count` cards. Actions among them count only if the seat `can_play` them."""
    deck, discard = view.me.deck or [], view.me.discard or []
    from_deck = min(count, len(deck))
    from_discard = min(count - from_deck, len(discard))
    return (from_deck * _mean_coins(deck, can_play) + from_discard * _mean_coins(discard, can_play)) / max(1, count)


def _mean_coins(cards: list[str], can_play: bool) -> float:
    total = 0.0
    for card in cards:
        if card not in ACTIONS:
            total += CARDS[card].coins
        elif can_play:
            total += USUAL[card].coins + COINS_PER_CARD * USUAL[card].cards
    return total / max(1, len(cards))


def actions_to_use(view: View) -> int:
    """The Actions that the seat has for its hand: those left in its turn, or the one with which its next starts."""
    if view.active != view.seat:
        return 1
    return view.actions if view.phase == "action" else 0


def expected(view: View, hand: list[str], actions: int) -> tuple[float, int]:
    """The coins and the Buys that the seat can expect, if it plays this hand with that many Actions."""
    is_own_turn = view.active == view.seat
    coins, buys = (float(view.coins), view.buys) if is_own_turn else (0.0, 1)
    treasures = [card for card in hand if card in TREASURES]
    coins += sum([len(treasures) if CARDS[card].played_last else CARDS[card].coins for card in treasures])
    if is_own_turn:
        coins += view.me.in_play.count("coppersmith") * treasures.count("copper")
    playable = [card for card in hand if card in ACTIONS and card not in TIMES_PLAYED]
    playable.sort(key=lambda card: (not USUAL[card].actions, -strength(view, card, hand)))
    repeats = sorted([TIMES_PLAYED[card] for card in hand if card in TIMES_PLAYED])
    draws = 0
    for card in playable:
        if not actions:
            break
        bonus, times = gives(view, card, hand), repeats.pop() if repeats else 1
        actions += times * bonus.actions - 1
        coins, buys, draws = coins + times * bonus.coins, buys + times * bonus.buys, draws + times * bonus.cards
    return coins + (draws * coins_per_draw(view, draws, actions > 0) if draws else 0.0), buys


def other_actions(hand: list[str], card: str) -> list[str]:
    return [other for other in without(hand, [card]) if other in ACTIONS]
