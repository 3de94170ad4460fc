"""The environment's actions: one fixed list, from which every move can be put together.

A move of a turn is one action. The answer to a question is *picked* one option at a time, and is given once it has as
many options as it may have, or when the agent finishes it.
"""

from typing import Final

from engine import CARDS, Decision, Move, View

CARD_IDS: Final = tuple(sorted(CARDS))
# The options of all cards' questions that are not cards. Each card's text says what they mean there.
WORDS: Final = (
    "action", "actions", "add", "attack", "buy", "card", "cards", "coin", "coins", "discard", "discard_deck", "gain",
    "gain_curse", "gain_gold", "play", "redraw", "take", "topdeck", "trash",
)  # fmt: skip
OPTIONS: Final[tuple[str, ...]] = (*CARD_IDS, *WORDS)

ACTIONS: Final[tuple[str, ...]] = (
    "end_turn",
    "play_treasures",
    "finish",
    "deeper",
    "bottom",
    *(f"play {card}" for card in CARD_IDS),
    *(f"buy {card}" for card in CARD_IDS),
    *(f"choose {option}" for option in OPTIONS),
)

END_TURN: Final = ACTIONS.index("end_turn")
PLAY_TREASURES: Final = ACTIONS.index("play_treasures")
FINISH: Final = ACTIONS.index("finish")
DEEPER: Final = ACTIONS.index("deeper")
BOTTOM: Final = ACTIONS.index("bottom")
PLAY: Final = {card: ACTIONS.index(f"play {card}") for card in CARD_IDS}
BUY: Final = {card: ACTIONS.index(f"buy {card}") for card in CARD_IDS}
CHOOSE: Final = {option: ACTIONS.index(f"choose {option}") for option in OPTIONS}

_TURN_MOVES: Final = {
    END_TURN: Move.end_turn(),
    PLAY_TREASURES: Move.play_treasures(),
    **{action: Move.play(card) for card, action in PLAY.items()},
    **{action: Move.buy(card) for card, action in BUY.items()},
}
_CHOSEN: Final = {action: option for option, action in CHOOSE.items()}


def asks_for_depth(question: Decision) -> bool:
    """Whether the options are the places in a deck, from the top down (Secret Passage).

    A deck can have any size, so these have no action each. The agent starts at the top, and goes `deeper` one card at a
    time until it finishes. Its picks are then the places that it has passed.
    """
    return question.options[0].startswith("depth_")


def options_left(question: Decision, picks: list[str]) -> list[str]:
    left = list(question.options)
    for option in picks:
        left.remove(option)
    return left


def legal_actions(view: View, decision: Decision, picks: list[str]) -> list[int]:
    """The actions that the deciding seat may take after these picks. One may be listed more than once."""
    if decision.kind == "turn":
        actions = [END_TURN]
        for card in decision.playable:
            actions.append(PLAY[card])
            if "treasure" in view.types(card):
                actions.append(PLAY_TREASURES)
        return actions + [BUY[card] for card in decision.buyable]
    if asks_for_depth(decision):
        return [FINISH, DEEPER, BOTTOM]
    actions = [CHOOSE[option] for option in options_left(decision, picks)]
    if len(picks) >= decision.min:
        actions.append(FINISH)
    return actions


def take_action(action: int, decision: Decision, picks: list[str]) -> Move | None:
    """Add a legal action to the picks. Returns the move once it is complete, and None until then."""
    if decision.kind == "turn":
        return _TURN_MOVES[action]
    if asks_for_depth(decision):
        return _go_down(action, decision.options, picks)
    if action != FINISH:
        picks.append(_CHOSEN[action])
    return Move.choose(*picks) if action == FINISH or len(picks) == decision.max else None


def _go_down(action: int, places: tuple[str, ...], passed: list[str]) -> Move | None:
    if action == FINISH:
        return Move.choose(places[len(passed)])
    passed.append(places[len(passed)])
    return Move.choose(places[-1]) if action == BOTTOM or len(passed) == len(places) - 1 else None
