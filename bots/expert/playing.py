"""Rules of thumb for the order in which to play a hand, by the cards' traits."""

from typing import Final

from bots.expert.decks import without
from bots.expert.hands import Prospects, use_of
from bots.expert.traits import traits_of
from engine import CARDS, Decision, View

# A terminal counts as a card that draws if it makes the hand grow by this much.
DRAWS: Final = 1.5
# A card that sifts at least this many cards does more the later it is played, when the hand is greater.
SIFTS: Final = 0.9


def next_actions(view: View) -> tuple[list[str], bool]:
    """The Actions that may be right to play now, and whether they have to be probed to tell.

    If not, there is at most one, which is safe to play.
    """
    hand = view.hand
    actions = [card for card in dict.fromkeys(hand) if traits_of(card).is_action]
    if not actions:
        return actions, False
    prospects = Prospects(view)
    repeaters = [card for card in actions if traits_of(card).repeats]
    others = [card for card in actions if card not in repeaters]
    safe = [card for card in others if not traits_of(card).risky]
    chaining = sorted(
        [(_chain_order(card, prospects.late), card) for card in safe if use_of(card, prospects.late).chains]
    )
    if repeaters and safe and not _village_comes_first(view, safe):
        return [max([(traits_of(card).repeats, card) for card in repeaters])[1]], False
    if chaining:
        return [chaining[0][1]], False
    terminals = [card for card in others if not use_of(card, prospects.late).chains]
    ranked = [
        card
        for _, card in sorted(
            [
                (prospects.worth_after_playing(card, without(hand, card), view.actions - 1.0), card)
                for card in terminals
            ],
            reverse=True,
        )
    ]
    if view.actions > 1 and (drawing := _to_draw_with(view, [card for card in ranked if card in safe])):
        return [drawing], False
    # What is left are risky cards that chain, and terminals.
    left = [card for card in others if card not in terminals] + ranked
    is_plain = len(left) == 1 or not any(traits_of(card).changes_decks for card in left)
    if left and is_plain and left[0] in safe:
        return left[:1], False
    return left, bool(left)


def _chain_order(card: str, late: bool) -> tuple[bool, bool, float, float]:
    """Cards that sift or offer a choice come after the others. Before them, villages, then those that draw most."""
    use = use_of(card, late)
    effects = use.traits.effects
    is_choice = effects.actions % 1 > 0 or effects.cards % 1 > 0
    return is_choice, effects.sifted >= SIFTS and effects.cards < 1, -use.actions, -use.cards


def _village_comes_first(view: View, safe: list[str]) -> bool:
    """With one Action, play a village before repeating a card that draws, to have Actions for what is drawn."""
    uses = [use_of(card) for card in safe]
    has_village = any(use.actions >= 2 for use in uses)
    return view.actions == 1 and has_village and any(use.is_terminal and use.cards >= DRAWS for use in uses)


def _to_draw_with(view: View, terminals: list[str]) -> str | None:
    """The terminal with which to draw while an Action is left. One that fills the hand does more after the others."""
    me = view.me
    drawing = [card for card in terminals if use_of(card).cards >= DRAWS and me.deck_count + me.discard_count]
    fixed_draw = [card for card in drawing if not traits_of(card).fills_hand_to]
    if fixed_draw or not drawing:
        return fixed_draw[0] if fixed_draw else None
    others = [card for card in terminals if card not in drawing]
    return others[0] if others and view.actions > 2 else drawing[0]


def best_to_repeat(view: View, question: Decision) -> list[str]:
    """The cards that a Throne Room or a card like it could play, the best first, without those that may do harm."""
    options = list(question.options)
    safe = [card for card in dict.fromkeys(options) if not traits_of(card).risky]
    times = max(1, traits_of(question.source).repeats) if question.source else 1
    hand, prospects = view.hand, Prospects(view)
    repeaters = [card for card in safe if traits_of(card).repeats]
    targets = [card for card in safe if card not in repeaters]
    actions_left = float(prospects.actions)
    valued = [(prospects.worth_after_playing(card, without(hand, card), actions_left, times), card) for card in targets]
    ranked = [card for _, card in sorted(valued, reverse=True)]
    # Repeating a repeater pays with two other Actions to play, or with one that may draw another.
    target_count = len([card for card in options if card in targets])
    if repeaters and ranked and (target_count > 1 or use_of(ranked[0]).cards >= 1):
        return repeaters + ranked
    return ranked


def asking_treasures(hand: list[str]) -> list[str]:
    """The Treasures that `play_treasures` leaves in the hand."""
    return [card for card in dict.fromkeys(hand) if CARDS[card].asks]


def plain_treasures(view: View, hand: list[str]) -> list[str]:
    return [card for card in hand if "treasure" in view.types(card) and not CARDS[card].asks]
